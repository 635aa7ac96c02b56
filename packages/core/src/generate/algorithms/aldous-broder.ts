import { FLOOR } from "../../maze/board.ts";
import type { Steps } from "../../run/run.ts";
import { BEGIN, WALK } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * The Aldous-Broder algorithm: walk at random, and carve whenever the walk enters a cell for the first time.
 *
 * Every perfect maze is equally likely. It runs until the walk has covered the grid, which takes n log² n steps on a
 * grid of about equal sides, and n² on a strip.
 */
export function* aldousBroder(carver: Carver): Steps {
  let cell = carver.origin;
  let unvisited = carver.board.count(FLOOR) - 1;
  carver.visit(cell);
  carver.note(BEGIN, cell);

  while (unvisited > 0) {
    const direction = carver.pick(carver.neighbours(cell));
    const next = carver.grid.step(cell, direction);
    if (carver.isVisited(next)) {
      carver.note(WALK, next, cell);
    } else {
      carver.carve(cell, direction);
      carver.visit(next);
      unvisited--;
    }
    cell = next;
    if (carver.budget.spend()) yield;
  }
}
