import { expect, it } from "vitest";
import { createRandom } from "./create-random.ts";
import { Xoshiro } from "./xoshiro.ts";

const draw = (seed) => Array.from({ length: 4 }, createRandom(seed).next);

it("gives the reference output of xoshiro128**", () => {
  const generator = new Xoshiro([1, 2, 3, 4]);
  expect(Array.from({ length: 10 }, () => generator.word())).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
  ]);
});

it("takes a number and its text, or two spellings of an accent, as one seed", () => {
  expect(draw("7")).toEqual(draw(7));
  expect(draw("-7")).toEqual(draw(-7));
  expect(draw("cafe\u0301")).toEqual(draw("caf\u00e9"));
});

it("keeps near seeds apart", () => {
  const seeds = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1, "01", "", "a", "A"];
  expect(new Set(seeds.flatMap(draw)).size).toBe(4 * seeds.length);
});

it("picks evenly", () => {
  const random = createRandom("dice");
  const counts = Array(6).fill(0);
  for (let roll = 0; roll < 60_000; roll++) counts[random.pick([0, 1, 2, 3, 4, 5])]++;
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});
