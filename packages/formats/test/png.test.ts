import { readFileSync } from "node:fs";
import { BearingsError, createRandom, fromMatrix, generate, solve, toMatrix } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { decodeImage } from "@bearings/pictures";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readMaze } from "../src/index.ts";
import { brief, bytesOf, errorOf, messagesOf, wallsOf } from "./helpers.ts";
import { BLACK, drawingOf, imageOf, WHITE } from "./pictures.ts";

const runs = (count) => ({ numRuns: count });
const side = fc.integer({ min: 4, max: 12 });
const recipes = fc.record({
  width: side,
  height: side,
  seed: fc.nat(),
  generator: fc.constantFrom("backtracker", "prim", "division"),
});
const tilesOf = ({ width, height, ...rest }) => generate({ ...rest, width: 2 * width + 1, height: 2 * height + 1 });
const cellsOf = (recipe) => generate({ ...recipe, shape: "square" });
const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((value) => value / 10);

const colours = fc.constantFrom(
  {},
  { floor: [0, 0, 0, 0] },
  { wall: [200, 200, 200, 255] },
  { wall: [30, 58, 138, 255] },
  { wall: [44, 62, 80, 255], floor: [250, 246, 232, 255] },
);

describe("finds the grid of", () => {
  const check = (make, looks, count) =>
    fc.assert(
      fc.property(recipes, looks, colours, (recipe, look, colour) => {
        const maze = make(recipe);
        expect(wallsOf(readMaze(drawingOf(maze, { ...look, ...colour })).maze)).toEqual(wallsOf(maze));
      }),
      runs(count),
    );

  it("tiles of whole pixels, from one up", () => {
    check(tilesOf, fc.record({ pitch: fc.integer({ min: 1, max: 9 }).map((tile) => 2 * tile), margin: fc.nat(9) }), 60);
  });

  it("tiles scaled by any factor, sharp or blended", () => {
    check(tilesOf, fc.record({ pitch: tenths(8, 24), margin: tenths(0, 6), samples: fc.constantFrom(1, 3) }), 30);
  });

  it("thin walls of whole pixels", () => {
    const looks = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(14), fc.nat(9));
    check(
      cellsOf,
      looks.map(([thickness, more, margin]) => ({ thickness, pitch: 3 * thickness + more, margin })),
      60,
    );
  });

  it("thin walls scaled by any factor, sharp or blended", () => {
    const look = {
      pitch: tenths(10, 24),
      thickness: tenths(1.5, 3),
      margin: tenths(0, 6),
      samples: fc.constantFrom(1, 3),
    };
    check(cellsOf, fc.record(look), 30);
  });

  it("thin walls inside a heavier outer wall", () => {
    const look = {
      pitch: fc.integer({ min: 12, max: 24 }),
      thickness: fc.integer({ min: 1, max: 3 }),
      heavier: fc.integer({ min: 1, max: 4 }),
    };
    check(cellsOf, fc.record({ ...look, margin: fc.constant(5) }), 20);
  });
});

describe("a picture", () => {
  const maze = cellsOf({ width: 8, height: 6, seed: 3 });
  const look = { pitch: 20, thickness: 2, margin: 20 };

  it("may have a label in a cell and a caption below", () => {
    const isLetter = (x, y) => (x * 7 + y * 3) % 5 < 2;
    const over = (x, y) =>
      ((x > 27 && x < 35 && y > 26 && y < 36) || (y > 148 && y < 158 && x > 40 && x < 150)) && isLetter(x, y)
        ? BLACK
        : undefined;
    expect(wallsOf(readMaze(drawingOf(maze, { ...look, over })).maze)).toEqual(wallsOf(maze));
  });

  it("may have an arrow that enters through a gap", () => {
    const isArrow = (x, y) => y > 4 && y < 28 && Math.abs(x - 31) <= (y > 22 ? 27 - y : 0);
    const over = (x, y) => (isArrow(x, y) ? BLACK : x > 21 && x < 40 && y < 22 ? WHITE : undefined);
    const { maze: read } = readMaze(drawingOf(maze, { ...look, over }));
    expect([wallsOf(read), boardOf(read).hasOpenings]).toEqual([wallsOf(maze), true]);
  });

  it("may have thin white walls, and says so", () => {
    const png = drawingOf(maze, { ...look, wall: WHITE, floor: BLACK });
    expect(wallsOf(readMaze(png).maze)).toEqual(wallsOf(maze));
    expect(messagesOf(readMaze(png))).toContainEqual(expect.stringContaining("colour white"));
    expect(wallsOf(readMaze(png, { wall: "white" }).maze)).toEqual(wallsOf(maze));
  });

  it("keeps its walls where a program drew corridors two tiles wide, or walled the way up", () => {
    const tiles = toMatrix(tilesOf({ width: 5, height: 4, seed: 2 }));
    const widen = (line) => line.flatMap((part, at) => (at % 2 === 1 ? [part, part] : [part]));
    const cut = tiles.map((row) => row.with(4, 1).with(6, 1));
    const reread = (rows) => toMatrix(readMaze(drawingOf(fromMatrix(rows), { pitch: 16 })).maze);
    expect([widen(tiles.map(widen)), cut].map(reread)).toEqual([tiles, cut]);
  });

  it("keeps the floor around a map that has no outer wall", () => {
    const map = fromMatrix(["00000", "01010", "00010", "01100", "00000"].map((row) => [...row].map(Number)));
    for (const pitch of [2, 16]) expect(brief(readMaze(drawingOf(map, { pitch })).maze)).toBe(brief(map));
  });

  it.each([
    ["thin walls", maze, look],
    ["red walls", maze, { ...look, wall: [220, 20, 30, 255] }],
    ["a pixel a tile", tilesOf({ width: 9, height: 5, seed: 1 }), { pitch: 2, margin: 3 }],
  ])("of %s takes the route on its floor, and then reads as before", (_, drawn, how) => {
    const png = drawingOf(drawn, how);
    const { maze: read, picture } = readMaze(png, { from: { x: 3, y: 3 } });
    const solved = bytesOf(read, "png", { picture, path: solve(read).path });
    const [before, after] = [png, solved].map((bytes) => new Uint32Array(decodeImage(bytes).data.buffer));
    const changed = before.filter((colour, pixel) => colour !== after[pixel]);
    expect(after.length).toBe(before.length);
    expect(changed.length).toBeGreaterThan(solve(read).moves);
    expect(new Set(changed)).toEqual(new Set([0xffffffff]));
    expect(brief(readMaze(solved).maze)).toBe(brief(read));
  });
});

const random = createRandom(1);
const grey = (level) => [level, level, level, 255];

it.each([
  ["rings", (x, y) => (Math.hypot(x - 60, y - 60) % 10 < 2 ? BLACK : WHITE)],
  ["a disc", (x, y) => (Math.hypot(x - 60, y - 60) < 40 ? BLACK : WHITE)],
  ["a square", (x, y) => (Math.max(Math.abs(x - 60), Math.abs(y - 60)) < 40 ? BLACK : WHITE)],
  ["slanted lines", (x, y) => ((x + y) % 12 < 2 ? BLACK : WHITE)],
  ["a gradient", (x, y) => grey(x + y)],
  ["a rainbow", (x, y) => [2 * x, 2 * y, 128, 255]],
  ["black and white noise", () => (random.int(2) === 0 ? BLACK : WHITE)],
  ["grey noise", () => grey(random.int(256))],
  ["coloured noise", () => [random.int(256), random.int(256), random.int(256), 255]],
  ["plain white", () => WHITE],
  ["plain black", () => BLACK],
])("finds no maze in %s", (_, colourAt) => {
  for (const [width, height] of [
    [120, 120],
    [64, 48],
    [200, 31],
  ]) {
    expect(
      errorOf(() => readMaze(imageOf(width, height, colourAt))),
      `${width}x${height}`,
    ).toBeInstanceOf(BearingsError);
  }
});

it("takes dark walls before a broad red route, and says which colour it took", () => {
  const maze = generate({ shape: "square", width: 8, seed: 1 });
  const over = (x, y) => (x % 16 > 5 && x % 16 < 13 && y % 16 > 5 && y % 16 < 13 ? [255, 0, 0, 255] : undefined);
  const reading = readMaze(drawingOf(maze, { pitch: 16, thickness: 2, wall: [0, 0, 136, 255], over }));
  expect(wallsOf(reading.maze)).toEqual(wallsOf(maze));
  expect(messagesOf(reading)).toContainEqual(expect.stringContaining("colour 000088"));
});

it("takes each pixel as a tile when told to", () => {
  const disc = imageOf(90, 80, (x, y) => (Math.hypot(x - 40, y - 40) < 30 ? BLACK : WHITE));
  expect(readMaze(disc, { inputFormat: "pixels" }).maze).toMatchObject({ width: 90, height: 80 });
});

// ImageMagick wrote these from one picture.
it.each([
  "grey-1",
  "grey-1-interlaced",
  "grey-4",
  "grey-16",
  "grey-alpha",
  "indexed-2-interlaced",
  "indexed-clear",
  "rgb-keyed",
  "rgb-16-interlaced",
])("decodes the colour type %s", (name) => {
  const { maze } = readMaze(readFileSync(new URL(`fixtures/colour-types/${name}.png`, import.meta.url)));
  expect(brief(maze)).toBe("blocks 1,0 5,4 #.#####/#...#.#/###.#.#/#.....#/#####.#");
});
