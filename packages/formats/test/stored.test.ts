import { readdirSync, readFileSync } from "node:fs";
import { floorsOf, keysOf, solve } from "@bearings/core";
import { boardOf, waysOf } from "@bearings/core/internal/maze";
import { expect, it } from "vitest";
import { decompressMaze, FORMATS, OUTPUT_FORMATS, readLink, readMaze } from "../src/index.ts";
import { brief, costsOf } from "./helpers.ts";

// Release 1.0 wrote these files. Every later release must open them, so add to them and change none.
const folder = new URL("fixtures/written/", import.meta.url);
const open = (name) => readMaze(readFileSync(new URL(name, folder))).maze;

const ROWS = "#######/#...#.#/###.#.#/#.....#/#######";
const TILES = `blocks 5,3 1,1 ${ROWS}`;
const WITHOUT_ENDS = `blocks 1,1 5,3 ${ROWS}`;
const CELLS = "square 0,0 2,1 6c4/139";

const SAMPLES = {
  "tiles.txt": TILES,
  "tiles.json": TILES,
  "tiles.h": TILES,
  "tiles.png": TILES,
  "tiles.svg": TILES,
  "tiles-solved.txt": TILES,
  "tiles-solved.png": TILES,
  "tiles.csv": WITHOUT_ENDS,
  "tiles.map": WITHOUT_ENDS,
  "tiles-matrix.json": WITHOUT_ENDS,
  "cells.txt": CELLS,
  "cells.json": CELLS,
  "cells.png": CELLS,
  "cells-solved.txt": CELLS,
  "costs.json": "blocks 0,1 2,1 ..#/...",
  "hex.json": "hex 0,0 3,3 42ac/xyE5/6EMN/3oi8",
  "triangle.json": "triangle 0,0 3,3 2274/3636/2375/3574",
  "circle.json": "circle 0,3 0,0 w/5kh5ko/b35icg97g5ki/c6c6ea86aaaac2c6aaeaaa86",
};

it.each(readdirSync(folder))("opens %s", (name) => {
  expect(brief(open(name))).toBe(SAMPLES[name]);
});

it.each(OUTPUT_FORMATS.filter((format) => format !== "layout"))("has a sample of %s", (format) => {
  const name = format === "matrix" ? "tiles-matrix.json" : `tiles.${FORMATS[format].extension}`;
  expect(readdirSync(folder)).toContain(name);
});

it("gives stored sides and costs their meaning", () => {
  expect(["hex", "triangle", "circle"].map((shape) => solve(open(`${shape}.json`)).moves)).toEqual([11, 6, 19]);
  expect(costsOf(open("costs.json"))).toEqual([1, 2.5, 1, 1, 9, 1]);
});

it("tells a document of a later release from a damaged one", () => {
  const text = readFileSync(new URL("tiles.json", folder), "utf8");
  expect(() => readMaze(text.replace('"version": 1', '"version": 4'))).toThrow("later release");
  expect(() => readMaze(text.replace("#...#.#", "#...#"))).toThrow("damaged");
  expect(brief(readMaze(`My maze\n\`\`\`json\n${text}\`\`\`\n`).maze)).toBe(TILES);
});

it.each(["ways.json", "ways.png", "link.txt"])("opens version 2: %s", async (name) => {
  const file = readFileSync(new URL(`../written-v2/${name}`, folder));
  const link = name === "link.txt" && readLink(String(file).trim());
  const { maze, diagonals } = link ? { ...link, maze: await decompressMaze(link.maze) } : readMaze(file);
  expect([brief(maze), maze.tiling, diagonals]).toEqual([
    "blocks 0,0 4,3 ..#../..#../..#../..#..",
    "staggered-odd-r",
    "no-corners",
  ]);
  expect(waysOf(boardOf(maze))).toEqual({
    oneWays: [{ at: { x: 0, y: 1 }, leave: ["south-west"] }],
    links: [{ from: { x: 1, y: 2 }, to: { x: 3, y: 1 }, cost: 2.5, oneWay: true }],
  });
});

const openVersion3 = async (name) => {
  const file = readFileSync(new URL(`../written-v3/${name}`, folder));
  return name.endsWith("link.txt") ? decompressMaze(readLink(String(file).trim()).maze) : readMaze(file).maze;
};

it.each(["wrap.json", "wrap-link.txt"])("opens version 3: %s", async (name) => {
  const maze = await openVersion3(name);
  expect([brief(maze), maze.wrap, solve(maze).moves]).toEqual(["blocks 0,0 4,2 ..#../..#../..#..", "x", 3]);
});

it.each(["floors.json", "floors-link.txt"])("opens version 3: %s", async (name) => {
  const maze = await openVersion3(name);
  expect([brief(maze), solve(maze).moves]).toEqual(["blocks 0,0 6,1 ...-.../.#.-.#.", 6]);
  expect(floorsOf(maze).map(({ x, width }) => [x, width])).toEqual([
    [0, 3],
    [4, 3],
  ]);
  expect(keysOf(maze)).toMatchObject([{ letter: "B", at: { x: 0, y: 1 }, doors: [{ x: 1, y: 0 }] }]);
});
