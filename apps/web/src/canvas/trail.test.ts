import { fromMatrix } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { expect, test } from "vitest";
import { Damage } from "./damage.ts";
import { Trail } from "./trail.ts";

test("a step over a joined edge shows on each side, even if only that side is repainted", () => {
  const trail = new Trail(boardOf(fromMatrix([[0, 0, 1, 0, 0]], { wrap: "x" })), new Damage());
  trail.draw([0, 4]);
  expect([trail.stretchesAmong([0]), trail.stretchesAmong([4])]).toEqual([[[0, 4]], [[4, 0]]]);
});
