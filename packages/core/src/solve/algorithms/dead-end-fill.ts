import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Outcome, Search } from "../search.ts";
import { breadthFirst } from "./breadth-first.ts";

const SEVERAL = -2;

/**
 * Dead-end filling, for a person who sees the whole maze: shade in every dead end, back to its junction. In a perfect
 * maze only the solution is left. Loops are left too, and a breadth-first search picks the way through them.
 * A dead end that holds a key is not filled.
 *
 * Finds a route with the fewest moves, in linear time, but always looks at the whole maze.
 */
export function* deadEndFill(search: Search): Steps<Outcome> {
  const { board, grid, target, labels, budget } = search;

  /** Returns a position's only unfilled neighbour. NONE means that it has none, and SEVERAL that it has more. */
  const wayOut = (position: number): number => {
    let way = NONE;
    const moves = search.moves.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      if (!labels.has(next)) way = way === NONE ? next : SEVERAL;
    }
    return way;
  };

  const canFill = (position: number): boolean =>
    position !== NONE &&
    board.isFloor(position) &&
    !labels.has(position) &&
    position !== search.start &&
    !target.has(position) &&
    !board.keys?.foundAt(position);

  search.scanned = { has: () => true };
  for (let scanned = 0; scanned < grid.size; scanned++) {
    for (let position = scanned; canFill(position) && wayOut(position) !== SEVERAL; position = wayOut(position)) {
      labels.fill(position);
      if (budget.spend()) yield;
    }
    if (budget.spend()) yield;
  }
  // With keys a position has several nodes, and only its first has been filled.
  const isFilled = (position: number): boolean =>
    position !== search.start && labels.has(position) && labels.parentOf(position) === NONE;
  return yield* breadthFirst(search, (node) => isFilled(search.positionOf(node)));
}
