import { readFileSync } from "node:fs";
import { addKey, addLink, createRandom, fromMatrix, generate, setOneWay, solve } from "@bearings/core";
import { boardOf, TILINGS, WRAPS } from "@bearings/core/internal/maze";
import { middleOfEdge } from "@bearings/render";
import fc from "fast-check";
import { decode, encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { readMaze, toMazeDocument, writeMaze } from "../src/index.ts";
import { brief, bytesOf, errorOf, reasonsOf } from "./helpers.ts";

const allOf = (maze) => ({ ...toMazeDocument(maze), code: undefined });
const sometimes = (values) => fc.option(values, { nil: undefined, freq: 2 });

const RING = ["1111", "1011", "1111", "0111"].map((row) => [...row].map(Number));

/** The long ones get the fewest pixels that a position can have. */
const generated = fc
  .record({
    shape: fc.constantFrom("blocks", "square", "hex", "triangle", "circle"),
    more: fc.constantFrom(
      {},
      { mask: RING },
      { keys: 3 },
      { floors: 3, keys: 2 },
      { width: 181, height: 5 },
      { width: 611, height: 5, keys: 8 },
    ),
    ends: fc.constantFrom("corners", "farthest"),
    seed: fc.nat(),
  })
  .filter(({ shape, more }) => shape !== "circle" || !(more.floors || more.width))
  .map(({ more, ...rest }) => generate({ width: rest.shape === "circle" ? 6 : 13, ...rest, ...more }));

const woven = fc.nat().map((seed) => generate({ width: 8, height: 6, weave: 1, keys: seed % 2, seed }));

const maps = fc
  .tuple(fc.constantFrom("square", ...TILINGS), sometimes(fc.constantFrom(...WRAPS)), fc.constantFrom(8, 400), fc.nat())
  .map(([tiling, wrap, width, seed]) => {
    const random = createRandom(seed);
    const rows = Array.from({ length: 6 }, (_, y) =>
      Array.from({ length: width }, () => Number(y > 0 && random.int(3) === 0)),
    );
    const map = fromMatrix(rows, { tiling, wrap });
    addLink(map, { from: { x: 1, y: 0 }, to: { x: 7, y: 0 }, cost: 2, oneWay: seed % 2 === 0 });
    setOneWay(map, { x: 2, y: 0 }, { leave: ["south-east"] });
    if (seed % 3 === 0) addKey(map, { at: { x: 3, y: 0 }, doors: [{ x: 5, y: 0 }] });
    return map;
  });

describe.each(["png", "svg"])("%s", (format) => {
  it("reads back with its shape, mask, seams, links, keys and floors, at any wall width, and again once it is solved", () => {
    const widths = sometimes(fc.constantFrom(0.02, 0.25, 0.4));
    fc.assert(
      fc.property(
        fc.oneof(generated, generated, maps, maps, woven),
        widths,
        fc.boolean(),
        (maze, wallWidth, isSolved) => {
          const { path } = solve(maze);
          const { maze: read, picture } = readMaze(bytesOf(maze, format, { wallWidth, path: isSolved ? path : [] }));
          expect(allOf(read)).toEqual(allOf(maze));
          if (picture) expect(allOf(readMaze(bytesOf(read, format, { picture, path })).maze)).toEqual(allOf(maze));
        },
      ),
      { numRuns: format === "png" ? 40 : 12 },
    );
  });

  it("refuses a wall width out of range, and says when tiles have no use for one", () => {
    expect(errorOf(() => writeMaze(generate({ shape: "hex" }), format, { wallWidth: 0.5 })).message).toContain("0.4");
    expect(reasonsOf(writeMaze(generate(), format, { wallWidth: 0.2 }))).toEqual(["no-thin-walls"]);
  });
});

it.each(["blocks", "square"])("finds the walls and the ends of %s in a PNG that has lost its stamp", (shape) => {
  for (const [seed, isSolved] of [false, true, false, true].entries()) {
    const maze = generate({ shape, width: 9 + 4 * seed, ends: "farthest", seed });
    const { data, width, height, palette } = decode(bytesOf(maze, "png", { path: isSolved ? solve(maze).path : [] }));
    expect(brief(readMaze(encode({ data, width, height, palette, channels: 1 })).maze)).toBe(brief(maze));
  }
});

// These have the black walls, the square marks and the transparent outside of stamp versions 1 and 2.
it.each([
  ["masked.png", { shape: "square", width: 8, mask: RING, seed: 1 }],
  ["woven.png", { width: 6, weave: 1, seed: 1 }],
])("reads the older picture %s, also with a new route on it", (name, recipe) => {
  const { maze, picture } = readMaze(readFileSync(new URL(`fixtures/written-v2/${name}`, import.meta.url)));
  const solved = readMaze(bytesOf(maze, "png", { picture, path: solve(maze).path })).maze;
  expect([allOf(maze), allOf(solved)]).toEqual(Array(2).fill(allOf(generate(recipe))));
});

it("reads a wall that was painted into a PNG of hexagons", () => {
  const maze = generate({ shape: "hex", width: 5, seed: 1 });
  const { grid, exits } = boardOf(maze);
  const side = Math.log2(exits[12] & -exits[12]);
  const { data, width, height, palette, text } = decode(bytesOf(maze, "png"));
  const { origin, scale } = JSON.parse(text.bearings).drawing;
  const { x, y } = middleOfEdge(grid.edge(12, side));
  data[Math.floor(origin.y + y * scale) * width + Math.floor(origin.x + x * scale)] = palette.push([0, 0, 0]) - 1;
  const read = readMaze(encode({ data, width, height, palette, text, channels: 1 })).maze;
  expect(boardOf(read).exits[12]).toBe(exits[12] & ~(1 << side));
});
