import { expect, test } from "vitest";
import { count, number, percent } from "./words.ts";

test("numbers are written for people", () => {
  expect([number(1234), number(Math.SQRT2), number(2, 1), number(2.6, 0)]).toEqual(["1,234", "1.41", "2.0", "3"]);
  expect([count(1, "move"), count(1000, "move"), percent(0.256, 1)]).toEqual(["1 move", "1,000 moves", "25.6%"]);
});
