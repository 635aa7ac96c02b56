import { EAST, NORTH } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Carver } from "../carver.ts";

/**
 * Sidewinder: along each row, toss a coin between extending a run of cells eastwards and ending it with one passage
 * north from a random cell of the run.
 *
 * Gives a perfect maze whose top row is one corridor, and which has no dead end on the way up. Linear time, no extra
 * memory.
 */
export function* sidewinder(carver: Carver): Steps {
  const { grid, random } = carver;
  let runStart = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    const isTopRow = grid.yOf(cell) === 0;
    const canGoEast = grid.xOf(cell) < grid.width - 1;
    if (canGoEast && (isTopRow || random.coin())) {
      carver.carve(cell, EAST);
    } else {
      if (!isTopRow) carver.carve(runStart + random.below(cell + 1 - runStart), NORTH);
      runStart = cell + 1;
    }
    if (carver.budget.spend()) yield;
  }
}
