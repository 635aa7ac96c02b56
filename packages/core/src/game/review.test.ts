import { expect, test } from "vitest";
import { formatEfficiency } from "./review.ts";

test.each([
  [29, 50, "58%"],
  [999, 1000, "99%"],
  [6, 6, "100%"],
  [0, 0, "100%"],
])("%i moves needed and %i made is %s", (fewest, moves, text) => {
  expect(formatEfficiency({ moves, shortest: new Array(fewest + 1).fill(0) })).toBe(text);
});
