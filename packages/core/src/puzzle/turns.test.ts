import { expect, it } from "vitest";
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

it.each([
  [1, 12, [6]],
  [3, 12, [2, 6, 10]],
  [3, 2, [0, 1]],
])("uses each of %i masks once among %i mazes", (masks, count, places) => {
  const recipes = recipesOf({ masks: Array(masks).fill(CROSS), maskOnce: true }, count);
  expect(recipes.flatMap(({ mask }, index) => (mask ? [index] : []))).toEqual(places);
});
