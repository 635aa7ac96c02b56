import { checkOptions } from "../errors/checks.ts";
import type { Maze } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { type Holding, MOVE_OPTIONS, type MoveOptions } from "../movement/rules.ts";
import type { Area } from "../search/goals.ts";
import { missingKeys, QUERY_OPTIONS, queryFor } from "../search/query.ts";
import { settledRegions } from "../search/regions.ts";
import { Target } from "../search/target.ts";
import { answer } from "./solve.ts";

/**
 * Whether a route leads from `from` to `to`, or to one of several. False if an end is a wall. Regions are kept through
 * edits, so this needs no search, unless one-way moves, doors, `blocked` or `extraCost` could be in the way.
 */
export function connected(
  map: Maze,
  from: Point,
  to: Area | readonly Area[],
  options: MoveOptions & Holding = {},
): boolean {
  checkOptions(options, [...MOVE_OPTIONS, "holding"]);
  // A missing `from` or `to` must be an error here. It must not default to the map's own start or goals.
  const query = queryFor(map, { ...options, from: from ?? null, to: to ?? null, path: "none" }, QUERY_OPTIONS);
  const { board, movement, start, goals } = query;
  if (!board.isFloor(start) || goals.length === 0) return false;
  const regions = settledRegions(board, movement);
  if (!board.isReversible || query.blocked || query.extraCost || missingKeys(query) !== 0)
    return answer({ ...query, turnCost: 0 }).status === "found";
  const target = new Target(new MoveGraph(board, query, start), goals);
  return target.has(start) || (target.ends ?? []).some((end) => regions.regionOf(end) === regions.regionOf(start));
}
