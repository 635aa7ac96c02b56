import { bearings } from "./bearings.ts";
import type { Contender } from "./contender.ts";
import { easystar } from "./easystar.ts";
import { javascriptAstar } from "./javascript-astar.ts";
import { l1PathFinder } from "./l1-path-finder.ts";
import { ngraph } from "./ngraph.ts";
import { pathfinding } from "./pathfinding.ts";

const TOLERANCE = 0.05;

export const CONTENDERS = {
  "Bearings default": bearings(null),
  "Bearings astar": bearings(null, { solver: "astar" }),
  "Bearings tolerance": bearings(null, { tolerance: TOLERANCE }),
  "Bearings prepared": bearings({}),
  "Bearings prepared, tolerance": bearings({}, { tolerance: TOLERANCE }),
  "Bearings prepared, waypoints": bearings({}, { path: "waypoints" }),
  "Bearings approximate": bearings({ approximate: true }),
  "PathFinding.js A*": pathfinding("AStarFinder"),
  "PathFinding.js JPS": pathfinding("JumpPointFinder"),
  "PathFinding.js BFS": pathfinding("BreadthFirstFinder"),
  EasyStar: easystar,
  "javascript-astar": javascriptAstar,
  "ngraph.path A*": ngraph("aStar"),
  "ngraph.path NBA*": ngraph("nba"),
  "l1-path-finder": l1PathFinder,
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof CONTENDERS;

/**
 * How much more than the cheapest a contender's route may cost before the benchmark fails. Only Bearings has a limit.
 */
export function mostExcessOf(contender: ContenderName): number {
  if (!contender.startsWith("Bearings")) return Infinity;
  return contender.includes("approximate") ? 0.25 : contender.includes("tolerance") ? TOLERANCE : 0;
}
