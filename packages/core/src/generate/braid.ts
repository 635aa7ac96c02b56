import { IntList } from "../collections/int-list.ts";
import { countDirections, firstDirection, only, withoutFirst } from "../maze/directions.ts";
import type { Steps } from "../run/run.ts";
import { BRAID } from "../run/trace.ts";
import type { Carver } from "./carver.ts";

/**
 * Opens a share of a maze's dead ends, chosen at random, into loops. A cell with a single neighbour, such as the tip of
 * a mask, has no other wall to open and stays a dead end.
 */
export function* braid(carver: Carver, percent: number): Steps {
  const { grid, random, budget, board } = carver;
  const isDeadEnd = (cell: number): boolean =>
    countDirections(board.exits[cell]) + (board.links?.at(cell).length ?? 0) === 1;

  const deadEnds = new IntList();
  for (let cell = 0; cell < grid.size; cell++) {
    if (isDeadEnd(cell)) deadEnds.push(cell);
    if (budget.spend()) yield;
  }

  let toOpen = Math.round((deadEnds.length * percent) / 100);
  while (toOpen > 0 && deadEnds.length > 0) {
    const cell = deadEnds.take(random.below(deadEnds.length));
    const walls = carver.neighbours(cell) & ~board.exits[cell];
    if (isDeadEnd(cell) && walls !== 0) {
      // Prefer a wall between two dead ends: opening it removes both, so fewer walls are opened.
      let toDeadEnds = 0;
      for (let rest = walls; rest !== 0; rest = withoutFirst(rest)) {
        if (isDeadEnd(grid.step(cell, firstDirection(rest)))) toDeadEnds |= only(firstDirection(rest));
      }
      carver.carve(cell, carver.pick(toDeadEnds === 0 ? walls : toDeadEnds), BRAID);
      toOpen -= toDeadEnds === 0 ? 1 : 2;
    }
    if (budget.spend()) yield;
  }
}
