import { expect, test } from "vitest";
import { excessOver } from "./excess.ts";

test("a longer route's excess is given as a cost and as a share", () => {
  expect(excessOver(8, 10)).toEqual({ cost: 2, share: 0.25 });
});

test("a sum in another order, or a route of no moves, has no excess", () => {
  for (const [least, cost] of [
    [0.3, 0.1 + 0.2],
    [0.1 + 0.2, 0.3],
    [0, 0],
  ]) {
    expect(excessOver(least, cost)).toEqual({ cost: 0, share: 0 });
  }
});
