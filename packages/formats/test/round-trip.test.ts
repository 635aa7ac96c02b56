import { fromCosts, fromMatrix, generate, generators, setWall, solve } from "@bearings/core";
import { toBlocks, withEnds } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { OUTPUT_FORMATS, readMaze, writeMaze } from "../src/index.ts";
import { brief, bytesOf, costsOf, endsOf, reasonsOf, wallsOf } from "./helpers.ts";

const side = fc.integer({ min: 1, max: 9 });

const generated = fc
  .record({
    shape: fc.constantFrom("blocks", "square"),
    width: side,
    height: side,
    generator: fc.constantFrom(...generators.map(({ name }) => name)),
    seed: fc.nat(),
    braid: fc.constantFrom(0, 0, 0.5, 1),
    ends: fc.constantFrom("corners", "farthest"),
  })
  .filter(({ width, height }) => width * height > 1)
  .map(({ width, height, ...rest }) =>
    generate(
      rest.shape === "blocks" ? { ...rest, width: 2 * width + 1, height: 2 * height + 1 } : { ...rest, width, height },
    ),
  );

/** Any pattern of walls at all, from none to nearly all, with or without an outer wall. */
const maps = fc
  .tuple(side, side, fc.integer({ min: 0, max: 8 }), fc.infiniteStream(fc.noBias(fc.nat(9))))
  .map(([width, height, density, dice]) =>
    Array.from({ length: height }, () => Array.from({ length: width }, () => Number(dice.next().value < density))),
  )
  .filter((rows) => rows.flat().filter((tile) => tile === 0).length >= 2)
  .map((rows) => fromMatrix(rows));

const floorOf = (maze) =>
  wallsOf(maze).rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === "#" ? [] : [{ x, y }])));

const mazes = fc.oneof(generated, maps).chain((maze) =>
  fc.oneof(
    fc.constant(maze),
    fc
      .shuffledSubarray(floorOf(maze), { minLength: 2, maxLength: Math.min(3, floorOf(maze).length) })
      .map(([start, ...goals]) =>
        withEnds(
          maze,
          start,
          goals.sort((a, b) => a.y - b.y || a.x - b.x),
        ),
      ),
  ),
);

const looks = fc.record({
  charset: fc.constantFrom("utf8", "ascii"),
  tileWidth: fc.constantFrom(1, 2),
  isSolved: fc.boolean(),
  isSearched: fc.boolean(),
});

describe.each(OUTPUT_FORMATS.filter((format) => format !== "layout"))("%s", (format) => {
  it("reads back as the same walls, and as the same ends unless the writer says otherwise", () => {
    fc.assert(
      fc.property(mazes, looks, (maze, { isSolved, isSearched, ...look }) => {
        const searched = isSearched
          ? Uint8Array.from({ length: maze.width * maze.height }, (_, at) => at % 3)
          : undefined;
        const options = { ...look, path: isSolved ? solve(maze).path : [], searched };
        const bytes = bytesOf(maze, format, options);
        const note = format === "png" ? brief(maze) : `\n${bytes}`;
        const expected = ["text", "json", "png", "svg"].includes(format) ? maze : toBlocks(maze);
        const back = attempt(() => readMaze(bytes, ["matrix", "csv"].includes(format) ? { wall: "1" } : {}).maze, note);
        expect(wallsOf(back), note).toEqual(wallsOf(expected));
        const losesEnds = reasonsOf(writeMaze(maze, format)).includes("lost-ends");
        expect(endsOf(back) === endsOf(expected), note).toBe(!losesEnds);
      }),
      { numRuns: format === "text" ? 600 : format === "svg" ? 30 : 80 },
    );
  });

  it("keeps costs, or says that it cannot", () => {
    const maze = fromCosts([
      [1, 2.5, Infinity],
      [1, 9, 1],
    ]);
    const back = readMaze(bytesOf(maze, format)).maze;
    expect(wallsOf(back)).toEqual(wallsOf(maze));
    if (format === "json" || format === "svg") expect(costsOf(back)).toEqual(costsOf(maze));
    else expect(reasonsOf(writeMaze(maze, format))).toContain("lost-costs");
  });
});

function attempt(action, note) {
  try {
    return action();
  } catch (error) {
    throw new Error(`${error.message}${note}`);
  }
}

it("reads back thin walls that were edited at random", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean(), fc.boolean()), { maxLength: 30 });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), fc.nat(), edits, looks, (size, seed, changes, look) => {
      const maze = generate({ shape: "square", width: size, height: size, seed });
      for (const [a, b, isUpright, isWall] of changes) {
        const [along, across] = [a % (size - 1), b % size];
        const cells = [along, along + 1].map((at) => (isUpright ? { x: at, y: across } : { x: across, y: at }));
        setWall(maze, cells, isWall);
      }
      const bytes = bytesOf(maze, "text", look);
      expect(brief(attempt(() => readMaze(bytes).maze, `\n${bytes}`)), `\n${bytes}`).toBe(brief(maze));
    }),
    { numRuns: 300 },
  );
});

describe("a maze in a mask", () => {
  const mask = ["..###..", ".#####.", "#######", "#######", ".#####.", "..###.."].map((row) =>
    [...row].map((pixel) => pixel === "#"),
  );

  it.each([
    ["blocks", 29, 25],
    ["square", 14, 12],
  ])("keeps its route as %s text, and its outline as a PNG", (shape, width, height) => {
    for (let seed = 0; seed < 20; seed++) {
      const maze = generate({ shape, width, height, mask, seed });
      for (const charset of ["utf8", "ascii"]) {
        const text = bytesOf(maze, "text", { charset });
        expect(solve(attempt(() => readMaze(text).maze, `\n${text}`)).moves, `\n${text}`).toBe(solve(maze).moves);
      }
      expect(brief(readMaze(bytesOf(maze, "png")).maze)).toBe(brief(maze));
    }
  });
});

it.each(["hex", "triangle", "circle"])("keeps a %s maze as JSON, and names the formats that work", (shape) => {
  const maze = generate({ shape, width: 5, height: 5, seed: 1 });
  expect(brief(readMaze(bytesOf(maze, "json")).maze)).toBe(brief(maze));
  expect(() => writeMaze(maze, "text")).toThrow("SVG, PDF or a Bearings file");
});
