import { firstDirection, NONE, only } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BACKTRACK, WALK } from "../../run/trace.ts";
import { type Outcome, type Search, UNREACHABLE } from "../search.ts";

/**
 * Trémaux's method, for a person with a piece of chalk: mark each passage that you take, and prefer unmarked ones. If a
 * new passage leads to a place you have been, turn round. If no unmarked passage is left, go back the way you first
 * came.
 *
 * Finds a route if there is one, though not always the shortest, and walks no passage more than twice. `choose` picks
 * among the unmarked directions.
 */
export function* tremaux(
  search: Search,
  choose: (unmarked: number, position: number) => number = firstDirection,
): Steps<Outcome> {
  const { grid, labels, budget } = search;
  /** The marked directions of each position. */
  const chalk = new Uint8Array(grid.size);

  let position = search.start;
  labels.stepOnto(position, NONE);

  while (!search.endsAt(position)) {
    const unmarked = search.moves.stepsFrom(position) & ~chalk[position];
    if (unmarked === 0) {
      const entrance = labels.parentOf(position);
      if (entrance === NONE) return UNREACHABLE;
      labels.trace?.record(BACKTRACK, position, entrance);
      position = entrance;
    } else {
      const direction = choose(unmarked, position);
      const next = grid.step(position, direction);
      chalk[position] |= only(direction);
      chalk[next] |= only(grid.back(position, direction));
      if (labels.has(next)) {
        labels.trace?.record(WALK, next, position);
        labels.trace?.record(WALK, position, next);
      } else {
        labels.stepOnto(next, position);
        position = next;
      }
    }
    if (budget.spend()) yield;
  }
  return search.outcome();
}
