import { readFileSync } from "node:fs";
import { fromMatrix, generate } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generatorTaskOf, makeCases } from "../src/index.ts";
import {
  assignmentOf,
  caseOfMaze,
  MOST_STEPS,
  readRun,
  reviewCarving,
  reviewSearch,
  SolverWatcher,
  watchGenerator,
  writeRun,
} from "../src/steps/index.ts";
import { drawn, mazeIn, outcomeOf, printing, search, sides } from "./programs.ts";

const EXERCISE = { exercise: "acwing-844" };
const mazeOfRows = (rows) => fromMatrix(rows.split("/").map((row) => [...row].map((tile) => Number(tile === "#"))));
const ROOM = mazeOfRows(".../.#./...");

async function watched(program, maze = ROOM, options = EXERCISE, model = undefined) {
  const assignment = assignmentOf(options);
  const given = caseOfMaze(maze, assignment);
  const run = await new SolverWatcher(program, assignment, { name: "test" }).watch(given);
  return { run, ...reviewSearch(run, given.maze, model) };
}

/** A program that prints these lines for every maze. `v` is short for `@visit`. */
const reciting = (lines) => printing(() => lines.replace(/\bv /g, "@visit ").replaceAll("; ", "\n"));
const reviewOf = (lines, model) => watched(reciting(lines), ROOM, { layout: "{h} {w}\n{grid}" }, model);
const tilesOf = (steps) => steps.map(({ x, y }) => [y, x]);

describe("reports", () => {
  it.each([
    ["v 0 0; v 0 1; v 1 1", { kind: "wall", index: 2 }],
    ["v 0 0; @add -1 0", { kind: "outside", index: 1 }],
    ["v 0 0; v 0 99999999999999999999999", { kind: "outside", index: 1 }],
    ["v 0 0; v 0 1; v 2 0", { kind: "stray", index: 2 }],
    ["v 0 0; v 0 1; v 0 1", { kind: "again", index: 2 }],
    ["v 0 0; v 0 1; v 0 0", { kind: "again", index: 2 }],
    ["v 0 1; v 1 0; @add 0 2; @add 0 2; @add 0 1", undefined],
    ["v 2 2; v 2 1; v 1 2; v 2 0", undefined],
    ["v 0 0; v 2 2; v 0 1; v 2 1", undefined],
    ["v 0 0; v 0 1; v 2 2; v 2 1", { kind: "stray", index: 2 }],
  ])("the first step of %s that cannot be right is %j", async (lines, misstep) => {
    expect((await reviewOf(lines)).misstep).toEqual(misstep && expect.objectContaining(misstep));
  });

  it("takes a tile that is reported on the way back from a dead end for backing out", async () => {
    const { run, misstep } = await watched(reciting("v 0 0; v 0 1; v 0 0; v 1 0"), mazeOfRows("..#/.##/..."));
    expect(run.steps.map(({ kind }) => kind)).toEqual(["visit", "visit", "leave", "visit"]);
    expect(misstep).toBeUndefined();
  });

  it("allows any order among ties, and says which nearer tile was passed over", async () => {
    expect((await reviewOf("v 0 0; v 1 0; v 0 1; v 0 2; v 2 0", "bfs")).departure).toBeUndefined();
    expect((await reviewOf("v 0 0; v 1 0; v 2 0; v 0 1", "bfs")).departure).toEqual({
      ...{ kind: "out-of-order", index: 2, moves: 2 },
      ...{ skipped: { x: 1, y: 0 }, skippedMoves: 1 },
    });
    expect((await reviewOf("v 0 0; v 1 0; v 2 0; v 0 1", "dfs")).departure).toBeUndefined();
  });

  it("reads reports in brackets, after a prompt and without line ends, with their captions", async () => {
    const { run } = await reviewOf("@say go; Size? @visit (0, 0)@visit: 0,1 depth 1; @say and on; @add 0 2; done");
    expect(run.steps).toEqual([
      { kind: "visit", x: 0, y: 0, caption: "go" },
      { kind: "visit", x: 1, y: 0, caption: "depth 1 and on" },
      { kind: "add", x: 2, y: 0 },
    ]);
    expect(run.output).toBe("Size? done");
  });

  it("notices the other base, and rows swapped with columns", async () => {
    expect(await reviewOf("v 1 1; v 1 2; v 1 3")).toMatchObject({ run: { base: 1 }, misstep: undefined });
    const { misstep } = await watched(reciting("v 0 0; v 1 0; v 2 0"), mazeOfRows(".../#../..."));
    expect(misstep).toMatchObject({ kind: "wall", isSwapped: true });
  });

  it.each([
    ["@path 2 2; @path 2 1; @path 2 0; @path 1 0", { found: { moves: 4 }, fault: undefined }],
    ["@path 0 0; @path 0 1; @path 1 1; @path 2 1; @path 2 2", { fault: { kind: "wall", step: 2 }, route: [0, 1] }],
    ["@path 0 0; @path 0 1", { fault: { kind: "wrong-end" } }],
  ])("walks the route %s", async (lines, review) => {
    expect(await reviewOf(lines)).toMatchObject(review);
  });

  it("keeps the first steps of an endless loop, and no half line", async () => {
    const stdout = `${"@visit 0 0\n@visit 0 1\n".repeat(5000)}@visit 2`;
    const { run, misstep } = await watched(async () => ({ ...outcomeOf(stdout), ending: { kind: "output-limit" } }));
    expect(run).toMatchObject({ isTruncated: true, output: "", steps: { length: 272 } });
    expect(misstep).toMatchObject({ kind: "again", index: 2 });
    const long = await watched(
      printing(() => "@visit 0 0\n".repeat(MOST_STEPS + 5)),
      ROOM,
      { layout: "{grid}" },
    );
    expect(long.run).toMatchObject({ isTruncated: true, steps: { length: MOST_STEPS } });
  });
});

const CASES = makeCases(assignmentOf({ ...EXERCISE, size: sides(2, 9) }).task, 30).filter(
  ({ route }) => route.length > 3,
);
const searches = fc.record({
  given: fc.constantFrom(...CASES),
  order: fc.shuffledSubarray([..."RDLU"], { minLength: 4 }).map((letters) => letters.join("")),
  isDepthFirst: fc.boolean(),
});

it("finds nothing wrong in a right search, and reads its answer among its other numbers", async () => {
  await fc.assert(
    fc.asyncProperty(searches, fc.constantFrom("@visit", "@add"), fc.constantFrom(0, 1), async (how, word, base) => {
      const program = printing((input) => {
        const { visited, route } = search(mazeIn(input, EXERCISE), how);
        const lines = visited.map(([r, c]) => `${word} ${r + base} ${c + base}`);
        return `${lines.join("\n")}\nShortest: ${route.length - 1} (visited ${visited.length})\n`;
      });
      const { visited, route } = search(mazeIn(how.given.input, EXERCISE), how);
      const review = await watched(
        program,
        how.given.maze,
        { ...EXERCISE, border: false },
        how.isDepthFirst ? "dfs" : "bfs",
      );
      expect(review).toMatchObject({ misstep: undefined, departure: undefined, found: { moves: route.length - 1 } });
      expect(tilesOf(review.run.steps)).toEqual(visited);
    }),
    { numRuns: 25 },
  );
});

describe("a program that prints its grid after each step", () => {
  const looks = fc.record({
    symbols: fc.constantFrom(["#", " ", ".", "*"], ["1", "0", "2", "3"], ["■", "□", "○", "●"], ["#", ".", "o", "*"]),
    separator: fc.constantFrom("", " "),
    isFramed: fc.boolean(),
    between: fc.constantFrom("\n", "\x1b[H\x1b[2J", "Step 7:\n", ""),
    hasCursor: fc.boolean(),
    echoes: fc.boolean(),
  });

  const animated = (how, { symbols: [wall, floor, seen, onRoute], between, hasCursor, echoes, ...look }) =>
    printing((input) => {
      const maze = mazeIn(input, EXERCISE);
      const { visited, route = [] } = search(maze, how);
      const draw = (marks) => between + drawn(maze, { wall, floor, ...look }, marks);
      const frames = visited.map((tile, step) =>
        draw([
          [visited.slice(0, step + 1), seen],
          [hasCursor ? [tile] : [], "@"],
        ]),
      );
      return [
        echoes ? input : "",
        ...frames,
        draw([
          [visited, seen],
          [route, onRoute],
        ]),
        "Done\n",
      ].join("");
    });

  it("is animated in any style, on mazes with and without walls", async () => {
    await fc.assert(
      fc.asyncProperty(searches, looks, async (how, look) => {
        const { visited, route } = search(mazeIn(how.given.input, EXERCISE), how);
        const review = await watched(animated(how, look), how.given.maze, EXERCISE, how.isDepthFirst ? "dfs" : "bfs");
        expect(review).toMatchObject({ misstep: undefined, departure: undefined, found: { moves: route.length - 1 } });
        // A goal that keeps one symbol until the end shows no visit.
        expect(tilesOf(review.run.steps).slice(0, visited.length - 1)).toEqual(visited.slice(0, -1));
      }),
      { numRuns: 30 },
    );
  });

  const maze = mazeOfRows("..#.../.##.#./....#./.####./...#..");
  const look = { symbols: ["#", " ", ".", "*"], separator: "", between: "\n" };

  it("shows a mark on a wall", async () => {
    const program = printing((input) => {
      const given = mazeIn(input, EXERCISE);
      const tiles = [
        [0, 0],
        [0, 1],
        [1, 1],
        [2, 1],
      ];
      return tiles
        .map((_, step) => drawn(given, { wall: "#", floor: "." }, [[tiles.slice(0, step + 1), "o"]]))
        .join("\n");
    });
    expect((await watched(program, maze, { layout: "{h} {w}\n{grid}", tiles: "1 0" })).misstep).toMatchObject({
      kind: "wall",
      index: 2,
    });
  });

  it("leaves breadth-first order where a depth-first one does", async () => {
    expect((await watched(animated({ isDepthFirst: true }, look), maze, EXERCISE, "bfs")).departure).toMatchObject({
      index: 2,
    });
  });

  it("has no steps if it prints only the maze and then its route", async () => {
    const program = printing((input) => {
      const given = mazeIn(input, EXERCISE);
      return [[], search(given).route]
        .map((route) => drawn(given, { wall: "#", floor: "." }, [[route, "*"]]))
        .join("\n");
    });
    expect(await watched(program, maze)).toMatchObject({ run: { steps: [] }, found: { moves: 13 } });
  });
});

describe("a generator", () => {
  const made = generate({ width: 9, height: 7, seed: 5 });
  const floor = [...boardOf(made).kinds.keys()]
    .filter((tile) => boardOf(made).isFloor(tile))
    .map((tile) => [Math.floor(tile / 9), tile % 9]);
  const rock = { walls: Array.from({ length: 7 }, () => Array(9).fill(true)) };
  const picture = (open) => drawn(rock, { wall: "#", floor: "" }, [[open, " "]]);
  const carves = (tiles) => tiles.map(([r, c]) => `@carve ${r} ${c}\n`).join("");
  const cells = floor.filter(([r, c]) => r % 2 && c % 2);

  async function carved(text, size = { width: 9, height: 7 }, options = {}) {
    const { run, maze } = await watchGenerator(
      printing(() => text),
      generatorTaskOf(options),
      size,
      { name: "test", seed: 1 },
    );
    return { run, ...reviewCarving(run, maze) };
  }

  it.each([
    ["reports its tiles", carves(floor), undefined],
    ["counts its size in cells", carves(floor), { width: 4, height: 3 }],
    ["reports only its cells, and prints its maze", carves(cells) + picture(floor), undefined],
    [
      "prints its grid after each step",
      floor.map((_, step) => picture(floor.slice(0, step + 1))).join("\n"),
      undefined,
    ],
    [
      "prints its grids with nothing between",
      floor.map((_, step) => picture(floor.slice(0, step + 1))).join(""),
      undefined,
    ],
  ])("that %s makes its maze", async (_, text, size) => {
    const { misstep, fault, product, run } = await carved(text, size);
    expect({ misstep, fault }).toEqual({ misstep: undefined, fault: undefined });
    expect(boardOf(product).kinds).toEqual(boardOf(made).kinds);
    expect(run.steps.length).toBeGreaterThanOrEqual(floor.length - 1);
  });

  it("is told of the step that makes a loop or leaves the map, and of cells that it missed", async () => {
    const wall = [
      [1, 2],
      [2, 1],
      [2, 3],
      [3, 2],
    ].find(([r, c]) => !boardOf(made).isFloor(r * 9 + c));
    const looped = carves([...floor, wall]);
    expect((await carved(looped)).misstep).toEqual({ kind: "loop", index: floor.length });
    expect(await carved(looped, undefined, { loops: true })).toMatchObject({ misstep: undefined, fault: undefined });
    expect((await carved(carves([...floor, [7, 1]]))).misstep).toEqual({ kind: "outside", index: floor.length });
    expect((await carved(carves(floor.slice(0, 5)))).fault).toMatchObject({ kind: "uncarved" });
  });
});

describe("a saved run", () => {
  const bytesOf = (text) => new TextEncoder().encode(text);
  const sample = readFileSync(new URL("fixtures/run-v1.json", import.meta.url));

  it("of version 1 opens whole, and is written again as it was", () => {
    const saved = readRun(sample);
    expect(saved.run.steps[1]).toEqual({ kind: "add", x: 1, y: 0, line: 12, caption: "right first" });
    expect(reviewSearch(saved.run, saved.maze, saved.solvers[0])).toMatchObject({
      departure: { index: 3 },
      found: { moves: 6 },
    });
    expect(JSON.parse(writeRun(saved))).toEqual(JSON.parse(sample));
  });

  it.each([
    [{ version: 2 }, /later release/],
    [{ steps: [["fly", 0, 0]] }, /steps.0.0/],
    [{ steps: [["visit", 0.5, 0]] }, /steps.0.1/],
    [{ answer: { kind: "path", points: [] } }, /answer.points/],
    [{ task: "generate", maze: { shape: "hex" } }, /task/],
  ])("with %j is refused", (change, message) => {
    expect(() => readRun(bytesOf(JSON.stringify({ ...JSON.parse(sample), ...change })))).toThrow(message);
  });
});
