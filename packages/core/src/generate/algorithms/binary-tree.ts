import { NORTH, setOf, WEST } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Carver } from "../carver.ts";

const NORTH_OR_WEST = setOf(NORTH, WEST);

/**
 * The binary tree: from every cell, carve north or west.
 *
 * Gives a perfect maze with a strong diagonal bias and corridors along two sides. Linear time, no extra memory.
 */
export function* binaryTree(carver: Carver): Steps {
  for (let cell = 1; cell < carver.grid.size; cell++) {
    carver.carve(cell, carver.pick(carver.neighbours(cell) & NORTH_OR_WEST));
    if (carver.budget.spend()) yield;
  }
}
