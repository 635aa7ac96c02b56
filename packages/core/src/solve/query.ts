import { checkBoolean, checkChoice, checkOptions, checkRange } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { MAX_COST } from "../maze/edit.ts";
import { boardOf, type Maze, positionAt, positionOrNone } from "../maze/maze.ts";
import type { Grid, Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { type DiagonalRule, type Movement, movementOn } from "../movement/movement.ts";
import { type ObstacleSet, type Obstacles, obstaclesOn } from "../movement/obstacles.ts";
import type { Opaque } from "../navigate/sight/opacity.ts";
import { Shadowcaster } from "../navigate/sight/shadowcaster.ts";

/** `steps`: every position. `waypoints`: the ends, the turns and both ends of each link. `none`: only the cost matters. */
export type PathForm = "steps" | "waypoints" | "none";

const PATH_FORMS: readonly PathForm[] = ["steps", "waypoints", "none"];

export interface QueryOptions {
  /** Default: the maze's start. */
  readonly from?: Point;
  /** One goal or several, of which the cheapest to reach wins. Walls among them are ignored unless all are walls. */
  readonly to?: Point | readonly Point[];
  /** Default: `never`. For square and staggered tiles. */
  readonly diagonals?: DiagonalRule;
  /** A diagonal step costs this times the tile entered: from 1 to 2. Default: √2. */
  readonly diagonalCost?: number;
  /** Added for each change of direction. The first step, and the first after a link, are no turn. Default: 0. */
  readonly turnCost?: number;
  /** Default: `steps`. */
  readonly path?: PathForm;
  /** If no goal can be reached, give the route to the reachable position closest to one. A goal may then be off the map. */
  readonly partial?: boolean;
  /** Stop this close to a goal, which may then be a wall. Measured in steps across open ground, ignoring costs. */
  readonly within?: number;
  /** Stop only where the goal is in sight, as `lineOfSight` says. `within` then has no limit unless it is given. */
  readonly needsSight?: boolean;
  /** For `needsSight`: what blocks sight. Default: the map's walls. */
  readonly opaque?: Opaque;
  /** Consider no route that costs more. If that rules out the goal, the status is `gave-up`. */
  readonly maxCost?: number;
  /** Allow a route that is up to this share dearer than the cheapest, such as 0.05, to find one sooner. Default: 0. */
  readonly tolerance?: number;
  /** More walls, for this query alone. */
  readonly blocked?: Obstacles;
  /** A start inside a wall leaves it by the fewest wall tiles, in place of `start-blocked`. */
  readonly escape?: boolean;
}

/** Checked options. */
export interface Query {
  readonly board: Board;
  readonly movement: Movement;
  readonly turnCost: number;
  readonly start: number;
  readonly goals: readonly Point[];
  readonly path: PathForm;
  readonly partial: boolean;
  readonly within: number;
  readonly sight: Shadowcaster | null;
  readonly maxCost: number;
  readonly tolerance: number;
  readonly blocked: ObstacleSet | null;
  readonly escape: boolean;
}

export const QUERY_OPTIONS: readonly string[] = [
  ...["from", "to", "diagonals", "path", "partial", "within", "maxCost", "blocked"],
  ...["diagonalCost", "turnCost", "escape", "tolerance", "needsSight", "opaque"],
];

/** `keys` lists every option that the caller takes. `usual` stands in for diagonal options that are not given. */
export function queryFor(maze: Maze, options: QueryOptions, keys: readonly string[], usual?: QueryOptions): Query {
  const board = boardOf(maze);
  checkOptions(options, keys);
  const { from = maze.start, to = maze.goals, path = "steps", partial = false } = options;
  const { needsSight = false, within = needsSight ? Infinity : 0 } = options;
  const { maxCost = Infinity, turnCost = 0 } = options;
  return {
    board,
    movement: movementOn(board, options.diagonals ?? usual?.diagonals, options.diagonalCost ?? usual?.diagonalCost),
    turnCost: checkRange("turnCost", turnCost, 0, MAX_COST),
    start: positionAt(board.grid, from, "from"),
    goals: Array.isArray(to)
      ? Array.from(to, (goal) => goalAt(board.grid, goal, partial))
      : [goalAt(board.grid, to as Point, partial)],
    path: checkChoice("path form", path, PATH_FORMS),
    partial: checkBoolean("partial", partial),
    within: checkRange("within", within, 0, Infinity),
    sight: checkBoolean("needsSight", needsSight) ? new Shadowcaster(board, options.opaque) : null,
    maxCost: checkRange("maxCost", maxCost, 0, Infinity),
    tolerance: checkRange("tolerance", options.tolerance ?? 0, 0, 1000),
    blocked: obstaclesOn(board, options.blocked),
    escape: checkBoolean("escape", options.escape ?? false),
  };
}

/** A copy, since a game may move the point that it passed while the search waits. */
function goalAt(grid: Grid, point: Point, mayBeOffMap: boolean): Point {
  if (mayBeOffMap) positionOrNone(grid, point, "to");
  else positionAt(grid, point, "to");
  return { x: point.x, y: point.y };
}

/** The moves of the unit that asks. */
export const movesFor = ({ board, movement, blocked, start }: Query): MoveGraph =>
  new MoveGraph(board, movement, blocked, start);

/** Whether the query may end short of its goals, by `partial`, `within` or `maxCost`. */
export function mayStopShort({ partial, within, maxCost }: Query): boolean {
  return partial || within > 0 || maxCost < Infinity;
}
