import { checkBoolean, checkChoice, checkOptions, checkRange } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { boardOf, type Maze, positionAt, positionsAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { type DiagonalRule, type Movement, movementOn } from "../movement/movement.ts";
import { type ObstacleSet, type Obstacles, obstaclesOn } from "../movement/obstacles.ts";

/** `steps`: every position. `waypoints`: the ends and the turns. `none`: no path, when only the cost matters. */
export type PathForm = "steps" | "waypoints" | "none";

const PATH_FORMS: readonly PathForm[] = ["steps", "waypoints", "none"];

export interface QueryOptions {
  /** Default: the maze's start. */
  readonly from?: Point;
  /** One goal or several, of which the cheapest to reach wins. Walls among them are ignored unless all are walls. */
  readonly to?: Point | readonly Point[];
  /** Default: `never`. For `blocks` mazes. A diagonal step costs √2 times the tile entered. */
  readonly diagonals?: DiagonalRule;
  /** Default: `steps`. */
  readonly path?: PathForm;
  /** If no goal can be reached, give the route to the reachable position closest to one. */
  readonly partial?: boolean;
  /** Stop this close to a goal, which may then be a wall. Measured in steps across open ground, ignoring costs. */
  readonly within?: number;
  /** Consider no route that costs more. If that rules out the goal, the status is `gave-up`. */
  readonly maxCost?: number;
  /** More walls, for this query alone. */
  readonly blocked?: Obstacles;
}

/** Checked options, with points as positions. */
export interface Query {
  readonly board: Board;
  readonly movement: Movement;
  readonly start: number;
  readonly goals: readonly number[];
  readonly path: PathForm;
  readonly partial: boolean;
  readonly within: number;
  readonly maxCost: number;
  readonly blocked: ObstacleSet | null;
}

export const QUERY_OPTIONS: readonly string[] = [
  "from",
  "to",
  "diagonals",
  "path",
  "partial",
  "within",
  "maxCost",
  "blocked",
];

/** `keys` lists every option that the caller takes. */
export function queryFor(maze: Maze, options: QueryOptions, keys: readonly string[], usualRule?: DiagonalRule): Query {
  const board = boardOf(maze);
  checkOptions(options, keys);
  const {
    from = maze.start,
    to = maze.goals,
    path = "steps",
    partial = false,
    within = 0,
    maxCost = Infinity,
  } = options;
  return {
    board,
    movement: movementOn(board, options.diagonals ?? usualRule),
    start: positionAt(board.grid, from, "from"),
    goals: positionsAt(board.grid, to, "to"),
    path: checkChoice("path form", path, PATH_FORMS),
    partial: checkBoolean("partial", partial),
    within: checkRange("within", within, 0, Infinity),
    maxCost: checkRange("maxCost", maxCost, 0, Infinity),
    blocked: obstaclesOn(board, options.blocked),
  };
}

/** Whether the query's walker could stand on a position. */
export function canStand({ board, blocked, start }: Query, position: number): boolean {
  return board.isFloor(position) && (position === start || !blocked?.positions.has(position));
}

/** Whether the query may end short of its goals, by `partial`, `within` or `maxCost`. */
export function mayStopShort({ partial, within, maxCost }: Query): boolean {
  return partial || within > 0 || maxCost < Infinity;
}
