import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BACKTRACK, OPEN } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * Randomised depth-first search: carve onwards to a random unvisited neighbour, and back up when there is none.
 *
 * Gives a perfect maze with long, winding corridors. Linear time; the stack can grow to hold most of the cells.
 */
export function* backtracker(carver: Carver): Steps {
  const stack = new IntList();
  carver.visit(carver.origin);
  carver.note(OPEN, carver.origin);
  stack.push(carver.origin);

  while (stack.length > 0) {
    const cell = stack.last();
    const choices = carver.unvisitedNeighbours(cell);
    if (choices === 0) {
      stack.pop();
      carver.note(BACKTRACK, cell, stack.length > 0 ? stack.last() : NONE);
    } else {
      const next = carver.carve(cell, carver.pick(choices));
      carver.visit(next);
      carver.note(OPEN, next, cell);
      stack.push(next);
    }
    if (carver.budget.spend()) yield;
  }
}
