import { checkBoolean, checkChoice, checkOptions, checkRange, checkWhole } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import type { HeldKey, KeySet } from "../maze/keys.ts";
import { boardOf, endIn, type Maze, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { type Holding, holdingIn, MOVE_OPTIONS, type MoveOptions, type Rules, rulesFor } from "../movement/rules.ts";
import type { Opaque } from "../world/sight/opacity.ts";
import { Shadowcaster } from "../world/sight/shadowcaster.ts";
import { type Area, type Goal, goalsIn } from "./goals.ts";

/** `steps`: every position. `waypoints`: the ends, the turns and both ends of each link. `none`: only the cost matters. */
export type PathForm = "steps" | "waypoints" | "none";

const PATH_FORMS: readonly PathForm[] = ["steps", "waypoints", "none"];

/** What a query asks for. `solve` and planners take these. */
export interface QueryOptions extends MoveOptions, Holding {
  /** A function is called when the search starts, which in a queue may be frames later. Default: the maze's start. */
  readonly from?: Point | (() => Point);
  /** One goal or several, of which the cheapest to reach wins. Walls among them are ignored unless all are walls. */
  readonly to?: Area | readonly Area[];
  /** Default: `steps`. */
  readonly path?: PathForm;
  /** If no goal can be reached, give the route to the reachable position closest to one. A goal may then be off the map. */
  readonly partial?: boolean;
  /**
   * Stop this close to a goal, which may then be a wall. It is measured in steps across open ground, from the nearest
   * tile of the unit to the nearest tile of the goal.
   */
  readonly within?: number;
  /** Stop only where the goal is in sight, as `lineOfSight` says. `within` then has no limit unless it is given. */
  readonly needsSight?: boolean;
  /** For `needsSight`: what blocks sight. Default: the map's walls. */
  readonly opaque?: Opaque;
  /** Consider no route that costs more. If that rules out the goal, the status is `gave-up`. */
  readonly maxCost?: number;
  /** Give up after expanding so many positions. With `partial`, the result is then the best route so far. */
  readonly maxVisited?: number;
  /** Allow a route that costs up to this share more than the cheapest, such as 0.05, to find one sooner. Default: 0. */
  readonly tolerance?: number;
  /** A start inside a wall leaves it by the fewest wall tiles, in place of `start-blocked`. */
  readonly escape?: boolean;
}

/** Checked options. */
export interface Query extends Rules {
  readonly board: Board;
  readonly start: number;
  readonly goals: readonly Goal[];
  readonly path: PathForm;
  readonly partial: boolean;
  readonly within: number;
  readonly sight: Shadowcaster | null;
  readonly maxCost: number;
  readonly maxVisited: number;
  readonly tolerance: number;
  readonly escape: boolean;
  readonly holding: readonly HeldKey[];
  /** The doors of these keys count as open. */
  readonly ignoredKeys: KeySet;
}

export const QUERY_OPTIONS: readonly string[] = [
  ...["from", "to", ...MOVE_OPTIONS, "path", "partial", "within", "maxCost", "maxVisited"],
  ...["escape", "tolerance", "needsSight", "opaque", "holding"],
];

/**
 * Checks options and builds a query. `keys` lists every option that the caller takes. `usual` gives defaults for the
 * movement options.
 */
export function queryFor(maze: Maze, options: QueryOptions, keys: readonly string[], usual?: MoveOptions): Query {
  const board = boardOf(maze);
  checkOptions(options, keys);
  const { path = "steps", partial = false, maxCost = Infinity, maxVisited = Infinity } = options;
  const { needsSight = false, within = needsSight ? Infinity : 0 } = options;
  const { movement, turnCost, blocked, extraCost } = rulesFor(board, options, usual);
  return {
    board,
    movement,
    turnCost,
    blocked,
    extraCost,
    start: startAt(board, endIn(options, "from", maze.start)),
    goals: goalsIn(board.grid, endIn(options, "to", maze.goals), "to", partial),
    path: checkChoice("path form", path, PATH_FORMS),
    partial: checkBoolean("partial", partial),
    within: checkRange("within", within, 0, Infinity),
    sight: checkBoolean("needsSight", needsSight) ? new Shadowcaster(board, options.opaque) : null,
    maxCost: checkRange("maxCost", maxCost, 0, Infinity),
    maxVisited: maxVisited === Infinity ? maxVisited : checkWhole("maxVisited", maxVisited, 1),
    tolerance: checkRange("tolerance", options.tolerance ?? 0, 0, 1000),
    escape: checkBoolean("escape", options.escape ?? false),
    holding: holdingIn(options),
    ignoredKeys: 0,
  };
}

/** The keys whose doors are shut to a query at its start. */
export const missingKeys = ({ board, start, holding, ignoredKeys }: Query): KeySet =>
  board.keys === null ? 0 : board.keys.missingAt(start, holding) & ~ignoredKeys;

export const startAt = ({ grid }: Board, from: Point | (() => Point)): number =>
  positionAt(grid, typeof from === "function" ? from() : from, "from");
