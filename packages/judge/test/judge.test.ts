import { solve } from "@bearings/core";
import { EXERCISE_NAMES, EXERCISES, readMaze } from "@bearings/formats";
import { describe, expect, it } from "vitest";
import { judge, makeCases, taskOf } from "../src/index.ts";
import { drawn, mazeIn, outcomeOf, printing, search, sides } from "./programs.ts";

const upTo40 = (exercise) => sides(EXERCISES[exercise].sides[0], Math.min(EXERCISES[exercise].sides[1], 40));

function expectLegal(input, exercise) {
  const { least, most } = upTo40(exercise);
  const { maze } = readMaze(input, { exercise });
  expect(input).toMatch(/[^\n]\n$/);
  expect(Math.min(maze.width, maze.height)).toBeGreaterThanOrEqual(least.width);
  expect(Math.max(maze.width, maze.height)).toBeLessThanOrEqual(most.width);
  expect(solve(maze).status).toMatch(EXERCISES[exercise].none ? /found|unreachable/ : /found/);
}

describe.each(EXERCISE_NAMES)("%s", (exercise) => {
  const task = taskOf({ exercise, size: upTo40(exercise) });
  const cases = makeCases(task);

  it("has different legal cases, smallest first, and the same ones for a seed", () => {
    const inputs = cases.map(({ input }) => input);
    expect(new Set(inputs).size).toBe(80);
    for (const input of inputs) expectLegal(input, exercise);
    const areas = cases.map(({ maze }) => maze.width * maze.height);
    expect(areas).toEqual(areas.toSorted((a, b) => a - b));
    expect(areas.at(-1)).toBe(upTo40(exercise).most.width ** 2);
    const few = (seed) => makeCases(task, 12, seed).map(({ input }) => input);
    expect(inputs).toEqual(expect.arrayContaining(few(1)));
    expect(inputs).not.toEqual(expect.arrayContaining(few("other")));
  });

  it("shrinks through legal inputs alone", async () => {
    const inputs = [];
    const { failure } = await judge(
      printing((input) => inputs.push(input) && "?"),
      cases.slice(-8, -7),
      task,
    );
    for (const input of inputs) expectLegal(input, exercise);
    expect(failure.trial.case.plan.tiles.length).toBeLessThanOrEqual(Math.max(upTo40(exercise).least.width ** 2, 3));
  });
});

it("has every kind of edge case, and routes that turn back both ways", () => {
  const cases = makeCases(taskOf({ answer: "moves", none: "-1" }));
  expect(new Set(cases.map(({ edge }) => edge))).toEqual(
    new Set([undefined, "one-tile", "one-row", "one-column", "no-route", "largest"]),
  );
  for (const axis of ["x", "y"]) {
    expect(cases.some(({ route }) => route?.some((point, step) => point[axis] < route[step - 1]?.[axis]))).toBe(true);
  }
});

it("stops making cases when a tiny task has no more", () => {
  expect(makeCases(taskOf({ answer: "moves", size: sides(1, 1) })).map(({ input }) => input)).toEqual([".\n"]);
});

describe.each(["moves", "path"])("a right program that prints its %s", (answer) => {
  const task = taskOf({ exercise: "acwing-844", answer, size: sides(1, 6) });
  const cases = makeCases(task, 40);

  it.each([
    "{input}{answer}",
    "{answer}\n{marked}",
    "{marked}\n{answer}",
    "Maze:\n{grid}\nResult: {answer}\n{marked}",
    "{input}{answer}\n{marked}",
  ])("as %j passes, however narrow the maze", async (form) => {
    const program = printing((input) => {
      const { path, moves } = solve(readMaze(input, { exercise: "acwing-844" }).maze);
      const grid = input.trim().split("\n").slice(1);
      const marked = grid.map((row) => row.split(" "));
      for (const { x, y } of path) marked[y][x] = "2";
      const parts = {
        input,
        grid: grid.join("\n"),
        marked: marked.map((row) => row.join(" ")).join("\n"),
        answer: answer === "moves" ? moves : path.map(({ x, y }) => `${y} ${x}`).join("\n"),
      };
      return form.replace(/\{(\w+)\}/g, (_, name) => parts[name]);
    });
    const { failure } = await judge(program, cases, task);
    expect(failure?.trial.outcome.stdout).toBeUndefined();
  });
});

describe("hints", () => {
  const pairs = (path) => path.map(({ x, y }) => `${y} ${x}`).join("\n");
  const layout = { layout: "{h} {w}\n{grid}", tiles: "#." };
  const cases = makeCases(taskOf({ ...layout, answer: "moves", size: sides(2, 40) }));
  const hasDetour = ({ moves }, { width, height }) => moves > width + height - 2;

  it.each([
    ["cells-for-moves", "moves", ({ moves }) => moves + 1],
    ["moves-for-cells", "cells", ({ moves }) => moves],
    ["swapped-answer", "path", ({ path }) => pairs(path.map(({ x, y }) => ({ x: y, y: x })))],
    ["backwards", "path", ({ path }) => pairs(path.toReversed())],
    ["other-base", "path", ({ path }) => pairs(path.map(({ x, y }) => ({ x: x + 1, y: y + 1 })))],
    ["missing-end", "path", ({ path }) => pairs(path.slice(1))],
    ["swapped-sides", "moves", ({ moves }, { width, height }) => (width === height ? moves : 0)],
    ["never-turns-back", "moves", (result, maze) => (hasDetour(result, maze) ? -1 : result.moves)],
    ["ignores-input", "moves", () => "Cannot open the file"],
    ["too-large", "moves", ({ moves }, { width }) => (width > 25 ? 0 : moves)],
    [undefined, "moves", ({ moves }) => (moves % 3 === 1 ? moves + 1 : moves)],
  ])("%s", async (hint, answer, print) => {
    const task = taskOf({ ...layout, answer, size: sides(2, 40) });
    const program = printing((input) => {
      const { maze } = readMaze(input, layout);
      return print(solve(maze), maze);
    });
    expect(await judge(program, cases, task)).toMatchObject({
      verdict: hint === "ignores-input" ? "unreadable" : "wrong",
      hint,
    });
  });
});

it("shrinks an overflow to the least size, and keeps the kind of failure", async () => {
  const task = taskOf({ exercise: "openjudge-3752" });
  const program = async (input) => {
    const { maze } = readMaze(input, { exercise: "openjudge-3752" });
    const outcome = await printing(() => (maze.height === 1 ? 0 : solve(maze).moves + 1))(input);
    return maze.width > 33 ? { ...outcome, ending: { kind: "signal", signal: "SIGSEGV" } } : outcome;
  };
  const { verdict, failure } = await judge(program, makeCases(task).slice(-1), task);
  expect([verdict, failure.isMinimal, failure.trial.case.input]).toEqual(["crash", true, `1 34\n${".".repeat(34)}\n`]);
});

it("keeps poj-3984's promise of one shortest route, and still catches a depth-first search in any order", async () => {
  const task = taskOf({ exercise: "poj-3984" });
  const inputs = new Set();
  const orders = ["RDLU", "DLUR", "LURD", "URDL"];
  const cases = makeCases(task);
  for (const order of orders) {
    const program = printing((input) => {
      inputs.add(input);
      return search(mazeIn(input, task.layout.exercise), { order, isDepthFirst: true }).route.join("\n");
    });
    expect(await judge(program, cases, task)).toMatchObject({ verdict: "wrong", hint: "not-shortest" });
  }
  for (const input of inputs) {
    const routes = orders.map((order) => search(mazeIn(input, task.layout.exercise), { order }).letters);
    expect(new Set(routes).size).toBe(1);
  }
});

it("gives abc007-c sides from 3, but never the one tile whose start is its goal", () => {
  const sizes = makeCases(taskOf({ exercise: "abc007-c" }), 12).map(({ maze }) => `${maze.height}x${maze.width}`);
  expect(sizes.slice(0, 2).sort()).toEqual(["3x4", "4x3"]);
});

describe("the place of the answer", () => {
  const options = { layout: "{h} {w}\n{grid}", tiles: "1 0", size: sides(1, 12) };
  const lines = (tiles) => tiles.map((tile) => tile.join(" ")).join("\n");
  const pairs = (tiles) => tiles.map((tile) => `(${tile})`).join(" ");

  function judged(print, more) {
    const task = taskOf({ ...options, ...more });
    const program = printing((input) => print(search(mazeIn(input, options)), mazeIn(input, options)));
    return judge(program, makeCases(task, 30), task);
  }
  const takenIn = ({ failure: { trial } }) => trial.outcome.stdout.slice(trial.span.start, trial.span.end);

  it.each([
    ["path", ({ route }, maze) => drawn(maze, { wall: 1, floor: 0, separator: " ", isFramed: true }) + pairs(route)],
    ["path", ({ route }, maze) => drawn(maze, { wall: 1, floor: 0, separator: " ", isFramed: true }) + lines(route)],
    ["path", ({ route, visited }) => `${visited.length}\n${lines(visited)}\n${route.length}\n${lines(route)}`],
    ["path", ({ route, visited }) => `${lines(visited)}\n${lines(route)}`],
    ["path", ({ route }) => `${route.length} ${route.flat().join(" ")}`],
    ["path", ({ route }, { goal }) => `Found at position: ${goal.join(" ")}\nPath: [${route.join("] [")}]`],
    [
      "moves",
      ({ route, visited }) =>
        `Shortest path: ${route.length - 1} steps (visited ${visited.length} cells)\nPress 0 to exit`,
    ],
    ["moves", ({ route, visited }) => `${route.length} ${route.length - 1} ${visited.length}`],
  ])("is found in a right %s, among remarks of kind %#", async (answer, print) => {
    expect((await judged(print, { answer })).failure?.trial.outcome.stdout).toBeUndefined();
  });

  it.each([
    ["{w} {h}\n{grid}", "pass"],
    ["{h} {w}\n{grid}", "wrong"],
  ])("with the column first and the layout %j gets %s", async (layout, verdict) => {
    const task = taskOf({ ...options, layout, answer: "path" });
    const program = printing((input) =>
      pairs(search(mazeIn(input, { ...options, layout })).route.map(([r, c]) => [c, r])),
    );
    expect(await judge(program, makeCases(task, 20), task)).toMatchObject({ verdict });
  });

  it("is held in every case, though another number is right where the answer is wrong", async () => {
    const judgement = await judged(
      ({ route, visited }, { height }) =>
        `Steps: ${height === 1 ? 99 : route.length - 1}, visited: ${visited.length - 1}`,
      { answer: "moves" },
    );
    expect([judgement.verdict, takenIn(judgement)]).toEqual(["wrong", "99"]);
  });

  it("is that of a count that is always one too many, and not that of the visits, which are right in corridors", async () => {
    const judgement = await judged(({ route, visited }) => `${route.length} steps, ${visited.length - 1} visits`, {
      answer: "moves",
    });
    expect([judgement.verdict, judgement.hint, takenIn(judgement)]).toEqual(["wrong", "cells-for-moves", "1"]);
  });

  it("is not the number of the last step in a list", async () => {
    const steps = (route) => route.map((tile, step) => `Step ${step}: (${tile})\n`).join("");
    expect(await judged(({ route }) => `Moves: ${route.length}\n${steps(route)}`, { answer: "moves" })).toMatchObject({
      verdict: "wrong",
    });
  });

  it("is unknown where no number fits, until it is named", async () => {
    const print = ({ route, visited }) =>
      `Cost: ${2 * route.length}, queue: ${2 * visited.length + (route.length % 3)}`;
    expect(await judged(print, { answer: "moves" })).toMatchObject({ verdict: "unreadable" });
    expect(takenIn(await judged(print, { answer: "moves", answerAfter: "Cost:" }))).toBe("2");
  });

  it("does not outlast a last line that takes the answer back", async () => {
    const judgement = await judged(({ route }) => `${route ? route.length - 1 : ""}\n-1\n`, {
      answer: "moves",
      none: "-1",
    });
    expect(judgement.failure.trial.fault).toEqual({ kind: "missed-route" });
  });

  it.each(["yesno", "moves"])("of a %s in another encoding is unreadable, and not wrong", async (answer) => {
    const misread = (bytes) => new TextDecoder().decode(Uint8Array.from(bytes));
    const [yes, no] = [misread([0xd3, 0xd0, 0xbd, 0xe2]), misread([0xce, 0xde, 0xbd, 0xe2])];
    const judgement = await judged(({ route }) => (route ? `${yes} ${route.length - 1}` : `${no} 0`), {
      answer,
      none: "无解",
    });
    expect(judgement).toMatchObject({ verdict: "unreadable", hint: "other-encoding" });
  });
});

it.each([
  ["only in company", (limits) => !limits.isAlone, "pass"],
  ["when alone too", () => true, "timeout"],
])("a program that is too slow %s gets the verdict on its run alone", async (_, isSlow, verdict) => {
  const task = taskOf({ answer: "moves", size: sides(1, 1) });
  const program = async (_, limits) => ({
    ...outcomeOf("0"),
    ...(isSlow(limits) && { ending: { kind: "time-limit" } }),
  });
  expect(await judge(program, makeCases(task), task)).toMatchObject({ verdict });
});
