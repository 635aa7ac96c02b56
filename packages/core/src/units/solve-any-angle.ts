import { checkOptions, checkRange } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, endIn, type Maze, pointOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MOVE_OPTIONS, type MoveOptions } from "../movement/rules.ts";
import { type AnyAngleResult, anyAngleRoute } from "../navigate/any-angle/any-angle-route.ts";
import { checkFreeMovement, freePoint, LARGEST_RADIUS } from "../navigate/any-angle/ground.ts";
import type { Planner } from "../prepare/prepare.ts";
import { type Area, goalsIn, isArea, tilesOf } from "../search/goals.ts";
import { routerOf } from "../solve/router.ts";
import { tileRoutes } from "./tile-routes.ts";

/**
 * The options of `solveAnyAngle`. `diagonals`, `diagonalCost` and `turnCost` have no effect, since a line has no
 * steps.
 */
export interface AnyAngleOptions extends MoveOptions {
  /** The middle of tile x,y is at x,y, and the tile reaches half a unit each way. Default: the maze's start. */
  readonly from?: Point;
  /** One goal or several, of which the cheapest to reach wins. An area stands for the centres of its tiles. Default: the maze's goals. */
  readonly to?: Area | readonly Area[];
  /** The body's radius, in tiles. It keeps this far from walls, `blocked` tiles and the edge of the map. Default: 0. */
  readonly radius?: number;
}

/**
 * Finds a route of straight lines at any angle, between points that may have fractions. On walls and floor, with no
 * radius, it is the shortest line: it may touch a corner, but never passes between two walls that touch. Otherwise it costs
 * no more than a smoothed route over tiles, which a planner finds sooner.
 */
export function solveAnyAngle(map: Maze | Planner, options: AnyAngleOptions = {}): AnyAngleResult {
  const router = routerOf(map);
  const { maze } = router;
  checkOptions(options, ["from", "to", "radius", ...MOVE_OPTIONS]);
  const board = boardOf(maze);
  checkFreeMovement(board);
  refuseKeys(board, "solveAnyAngle");
  const { from: _from, to: _to, radius = 0, ...moveOptions } = options;
  const query = router.ask(moveOptions);
  const from = freePoint(board, endIn(options, "from", maze.start), "from");
  const goals = [endIn(options, "to", maze.goals)]
    .flat()
    .flatMap((goal, index) => pointsOf(board, goal).map((to) => ({ to, index })));
  checkRange("radius", radius, 0, LARGEST_RADIUS);
  return anyAngleRoute({ board, rules: query, from, goals, radius }, tileRoutes(router, query));
}

function pointsOf(board: Board, goal: Area): Point[] {
  const { grid } = board;
  if (!isArea(goal)) return [freePoint(board, goal, "to")];
  return goalsIn(grid, goal, "to").flatMap((part) => tilesOf(grid, part).map((tile) => pointOf(grid, tile)));
}
