import { NONE } from "../maze/directions.ts";
import { apart, type RowGrid } from "../maze/shapes/row-grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { plainRules } from "../movement/rules.ts";
import type { ShortestPathTree } from "./shortest-path-tree.ts";

export interface Step {
  /** The first step of the best way that is free now, or NONE. */
  readonly next: number;
  /** The distance by the best way, even if it is not free now. An occupied goal still counts. */
  readonly distance: number;
}

/**
 * The next step for a unit, in a field that treats all units as obstacles, including this one. The positions that its
 * own footprint overlaps have no distance, so a small search crosses them to those that have one.
 */
export function stepAmongUnits(tree: ShortestPathTree, unit: number): Step {
  const { board, movement, blocked, extraCost } = tree.moves;
  const grid = board.grid as RowGrid;
  const empty = new MoveGraph(board, plainRules(movement));
  const own = new MoveGraph(board, { movement, blocked, extraCost, turnCost: 0 }, unit);
  const overlapsUnit = (position: number): boolean =>
    apart(grid.xOf(position) - grid.xOf(unit), grid.periodX ?? 0) < board.unitSize &&
    apart(grid.yOf(position) - grid.yOf(unit), grid.periodY ?? 0) < board.unitSize;

  let [next, throughNext, distance] = [NONE, Infinity, Infinity];
  const ways = [{ position: unit, cost: 0, first: NONE }];
  for (const way of ways) {
    for (const position of empty.successors(way.position).list()) {
      // Use `predecessors`, which lists the move even if its far end is occupied.
      const cost = way.cost + own.predecessors(position).costOf(way.position);
      const first = way.first === NONE ? position : way.first;
      const rest = tree.distanceOf(position);
      if (rest === Infinity && cost < Infinity && overlapsUnit(position) && own.canStand(position)) {
        if (!ways.some((known) => known.position === position && known.cost <= cost))
          ways.push({ position, cost, first });
      }
      if (cost + rest > tree.limit || rest >= tree.distanceOf(unit)) continue;
      distance = Math.min(distance, cost + rest);
      if (cost + rest < throughNext && own.canStand(first)) [next, throughNext] = [first, cost + rest];
    }
  }
  return { next, distance };
}
