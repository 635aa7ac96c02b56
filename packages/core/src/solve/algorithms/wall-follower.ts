import { firstDirection, includes, NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { WALK } from "../../run/trace.ts";
import { GAVE_UP, type Outcome, type Search, UNREACHABLE } from "../search.ts";

/**
 * The wall follower: keep your left hand on the wall. The route returned is the walk with its detours cut out.
 *
 * Always solves a perfect maze. With loops, the goal may not touch the wall that the hand is on: the walk then returns
 * to where it began, and the solver gives up. Linear time.
 */
export function* wallFollower(search: Search): Steps<Outcome> {
  const { grid, labels, budget } = search;
  let position = search.start;

  const walk = (direction: number): void => {
    const next = grid.step(position, direction);
    if (labels.has(next)) labels.trace?.record(WALK, next, position);
    else labels.stepOnto(next, position);
    position = next;
  };

  /** Returns the first exit clockwise after a direction. Starting from the way back, that is the leftmost exit. */
  const nextExit = (after: number): number => {
    const { clockwise } = grid;
    const moves = search.moves.stepsFrom(position);
    let index = clockwise.indexOf(after);
    do index = (index + 1) % clockwise.length;
    while (!includes(moves, clockwise[index]));
    return clockwise[index];
  };

  const walls = (): number => grid.sides(position) & ~search.moves.stepsFrom(position);

  labels.stepOnto(position, NONE);
  if (search.moves.stepsFrom(position) === 0 && !search.endsAt(position)) return UNREACHABLE;

  // A start in the middle of a room has no wall to follow, so walk until there is one.
  while (walls() === 0 && !search.endsAt(position)) {
    walk(firstDirection(search.moves.stepsFrom(position)));
    if (budget.spend()) yield;
  }
  if (search.endsAt(position)) return search.outcome();

  const firstPosition = position;
  const firstHeading = nextExit(firstDirection(walls()));
  let heading = firstHeading;
  do {
    const wayBack = grid.back(position, heading);
    walk(heading);
    if (search.endsAt(position)) return search.outcome();
    heading = nextExit(wayBack);
    if (budget.spend()) yield;
  } while (position !== firstPosition || heading !== firstHeading);
  return GAVE_UP;
}
