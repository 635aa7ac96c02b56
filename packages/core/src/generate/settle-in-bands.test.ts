import { expect, it } from "vitest";
import { DisjointSets } from "../collections/disjoint-sets.ts";
import { IntList } from "../collections/int-list.ts";
import { generate } from "../index.ts";
import { startGenerate } from "../internal/generate.ts";
import { boardOf, EAST, SOUTH } from "../internal/maze.ts";
import { Trace } from "../internal/run.ts";
import { createBoard } from "../maze/create-board.ts";
import { shuffling } from "../random/shuffle.ts";
import { Xoshiro } from "../random/xoshiro.ts";
import { finish } from "../run/run.ts";
import { Carver } from "./carver.ts";
import { MOST_CELLS_IN_CACHE, settleInBands } from "./settle-in-bands.ts";

it.each([
  { shape: "square", width: 70_000, height: 4 },
  {
    shape: "hex",
    width: 520,
    height: 520,
    mask: [
      [1, 1, 1],
      [1, 0, 1],
      [1, 1, 1],
    ],
  },
  { shape: "circle", width: 300, braid: 0.1 },
])("a large $shape maze by kruskal is the one that is carved a wall at a time", (size) => {
  const options = { ...size, generator: "kruskal", seed: 1 };
  const { exits } = boardOf(generate(options));
  const watched = boardOf(startGenerate(options, new Trace()).advance(Infinity));
  expect(exits.length).toBeGreaterThan(MOST_CELLS_IN_CACHE);
  expect(exits.findIndex((each, cell) => each !== watched.exits[cell])).toBe(-1);
});

it("leaves under one wall in fifty to be taken across the whole maze", () => {
  const side = 512;
  const walls = new IntList();
  for (let cell = 0; cell < side * side; cell++) {
    if (cell % side < side - 1) walls.push(cell * 8 + EAST);
    if (cell < side * (side - 1)) walls.push(cell * 8 + SOUTH);
  }
  const all = walls.length;
  finish(function* (budget) {
    const carver = new Carver(createBoard("square", side, side), new Xoshiro([1, 2, 3, 4]), budget);
    yield* shuffling(walls.view(), carver.random, budget);
    yield* settleInBands(carver, walls, new DisjointSets(side * side));
  });
  expect(walls.length).toBeLessThan(all / 50);
});
