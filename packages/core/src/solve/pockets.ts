import { openDistance } from "../movement/movement.ts";
import type { Search } from "./search.ts";

/** A walk that gets this far from where it began, or visits this many positions, is not in a small pocket. */
const WIDEST_POCKET = 24;
export const LARGEST_POCKET = 1600;

/**
 * Finds small pockets that are enclosed by something other than walls, such as a ring of `blocked` units. Regions
 * cannot find these, because they know only walls.
 *
 * It walks depth first, forwards from the start or backwards from the target's ends, so on open ground it gives up
 * after a few dozen steps. Returns the positions of the pocket, or null if the walk was not enclosed.
 */
export function pocketAround(search: Search, origins: readonly number[], isBackward: boolean): Set<number> | null {
  const { moves, grid, labels, budget } = search;
  if (labels.visited + LARGEST_POCKET >= search.query.maxVisited) return null;
  const pocket = new Set<number>();
  for (const origin of origins) {
    for (const stack = [origin]; stack.length > 0; ) {
      const position = stack.pop() as number;
      if (pocket.has(position)) continue;
      const isFar = openDistance(grid, moves.movement, origin, position) > WIDEST_POCKET;
      if (isFar || pocket.size === LARGEST_POCKET || (isBackward && position === search.start)) return null;
      pocket.add(position);
      labels.visited++;
      budget.spend();
      const { count, nodes } = isBackward ? moves.predecessors(position) : moves.successors(position);
      for (let move = 0; move < count; move++) stack.push(nodes[move]);
    }
  }
  return pocket;
}
