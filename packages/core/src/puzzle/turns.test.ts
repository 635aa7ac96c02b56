import { expect, it } from "vitest";
import { generate, keysOf } from "../index.ts";
import { kindsInTurn } from "./turns.ts";

const recipesOf = (options, count) => kindsInTurn(options, count).map((kind) => kind(0));
const turnsOf = (options, count) => recipesOf(options, count).map(({ shape, generator }) => `${shape} ${generator}`);
const CROSS = [
  [0, 1, 0],
  [1, 1, 1],
  [0, 1, 0],
];

it("lets generators take turns, each with its usual shape", () => {
  expect(turnsOf({ generators: ["prim", "caves"], weave: 0.5 }, 3)).toEqual([
    "square prim",
    "blocks caves",
    "square prim",
  ]);
});

it("passes a turn on from a generator that cannot take it", () => {
  const shapes = ["square", "hex", "circle"];
  expect(turnsOf({ shapes, generators: ["eller", "prim"] }, 3)).toEqual(["square eller", "hex prim", "circle prim"]);
  expect(() => turnsOf({ shapes, generators: ["eller", "division"] }, 3)).toThrow(/whole rows/);
});

// People keep seeds to print a book again, so these sizes must never change.
it.each([
  [{ floors: 3 }, "11x11"],
  [{ floors: 3, aspect: 1.4 }, "11x14"],
  [{ floors: 4, aspect: 1.4 }, "10x13"],
  [{ floors: 2, keys: 1 }, "11x11"],
  [{ floors: 16 }, "5x5"],
  [{ floors: 2, mask: CROSS }, "19x19"],
])("shares the cells of a medium maze among %j, with %s on each floor", (options, size) => {
  const { width, height } = kindsInTurn(options, 1)[0](0.5);
  expect(`${width}x${height}`).toBe(size);
});

it("makes an easy maze large enough for eight keys", () => {
  for (const recipe of recipesOf({ shapes: ["square", "circle", "blocks"], keys: 8 }, 3)) {
    expect(keysOf(generate(recipe))).toHaveLength(8);
  }
});

it("leaves circles with one floor among other shapes, and refuses floors for circles alone", () => {
  expect(recipesOf({ shapes: ["hex", "circle"], floors: 2 }, 2).map(({ floors }) => floors)).toEqual([2, undefined]);
  expect(() => recipesOf({ shape: "circle", floors: 2 }, 1)).toThrow(/circle cannot have several floors/);
});

it.each([
  [1, 12, [6]],
  [3, 12, [2, 6, 10]],
  [3, 2, [0, 1]],
])("uses each of %i masks once among %i mazes", (masks, count, places) => {
  const recipes = recipesOf({ masks: Array(masks).fill(CROSS), maskOnce: true }, count);
  expect(recipes.flatMap(({ mask }, index) => (mask ? [index] : []))).toEqual(places);
});
