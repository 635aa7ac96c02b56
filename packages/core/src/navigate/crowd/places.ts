import type { MoveGraph } from "../../movement/move-graph.ts";
import type { GoalTable } from "./goal-table.ts";

/**
 * Places for `count` units around a destination: first its ends, then the rest of its range, and then the positions
 * that are the fewest moves away. `seeds` are positions in range. Every place has a route to the destination.
 */
export function placesRound(
  graph: MoveGraph,
  goal: GoalTable,
  seeds: readonly number[],
  count: number,
  isFree: (position: number) => boolean,
): Set<number> {
  const inside = new Set(seeds);
  const outside = new Set<number>();
  const places = new Set(seeds.filter(isFree));
  const isOneWay = !graph.board.isReversible || graph.extraCost !== null;
  for (const positions of [inside, outside]) {
    for (const position of positions) {
      if (places.size >= count) return places;
      if (isOneWay && goal.costFrom(position) === Infinity) continue;
      if (isFree(position)) places.add(position);
      for (const next of graph.successors(position).list()) {
        if (!inside.has(next)) (positions === inside && goal.isEnd(next) ? inside : outside).add(next);
      }
    }
  }
  return places;
}
