import { bearings } from "./bearings.ts";
import type { Contender } from "./contender.ts";
import { easystar } from "./easystar.ts";
import { javascriptAstar } from "./javascript-astar.ts";
import { l1PathFinder } from "./l1-path-finder.ts";
import { ngraph } from "./ngraph.ts";
import { pathfinding } from "./pathfinding.ts";

export const TOLERANCE = 0.05;

export const CONTENDERS = {
  "Bearings default": bearings(false),
  "Bearings astar": bearings(false, { solver: "astar" }),
  "Bearings tolerance": bearings(false, { tolerance: TOLERANCE }),
  "Bearings prepared": bearings(true),
  "Bearings prepared, tolerance": bearings(true, { tolerance: TOLERANCE }),
  "Bearings prepared, waypoints": bearings(true, { path: "waypoints" }),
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
