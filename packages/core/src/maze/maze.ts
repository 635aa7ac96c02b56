import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, show } from "../errors/checks.ts";
import { notice } from "../errors/sentences.ts";
import { type Board, FLOOR } from "./board.ts";
import { NONE } from "./directions.ts";
import type { Grid, Point, Wrap } from "./shapes/grid.ts";
import type { ShapeName } from "./shapes/registry.ts";
import type { Tiling } from "./shapes/tilings.ts";

/** A maze or a game map. It changes only by edits, to itself or to its world. To send one to a worker, use `pack`. */
export interface Maze {
  readonly shape: ShapeName;
  /** For a `blocks` map whose tiles are not plain squares. */
  readonly tiling?: Exclude<Tiling, "square">;
  /** For a map whose opposite edges are joined. */
  readonly wrap?: Wrap;
  /** The number of columns of tiles or cells. For a circle, the number of cells in its outermost ring. */
  readonly width: number;
  /** The number of rows. For a circle, the number of rings. */
  readonly height: number;
  readonly start: Point;
  /** There is always at least one goal. */
  readonly goals: readonly Point[];
  /** What `fromCode` needs to make this maze again. Masked, edited and loaded mazes have none. */
  readonly code: string | undefined;
  /**
   * Only a type: it keeps a packed maze, or an object of your own, from passing for one. A symbol would differ between
   * the declarations for ES modules and those for CommonJS.
   */
  readonly "~hasBoard": true;
}

export interface Ends {
  readonly start: number;
  readonly goals: readonly number[];
}

const boards = new WeakMap<Maze, Board>();

/** Wraps a board in a public `Maze`. The default ends are its first and last floor positions. */
export function createMaze(board: Board, ends: Ends = outermostEnds(board), code?: string): Maze {
  const { shape, tiling, grid, revision } = board;
  const frozenPoint = (position: number): Point => Object.freeze(pointOf(grid, position));
  const maze = Object.freeze({
    shape,
    ...(tiling !== "square" && { tiling }),
    ...(grid.wrap && { wrap: grid.wrap }),
    width: grid.width,
    height: grid.height,
    start: frozenPoint(ends.start),
    goals: Object.freeze(ends.goals.map(frozenPoint)),
    get code(): string | undefined {
      return board.revision === revision ? code : undefined;
    },
  }) as Maze;
  boards.set(maze, board);
  return maze;
}

/** The default `start` and `goals` of the maps that were given none. */
const assumedEnds = new WeakSet<object>();

/** Wraps a game's board in a public `Maze`, and remembers which of its ends are only defaults. */
export function mapOn(board: Board, { start, goals }: { start?: Point; goals?: Point | readonly Point[] }): Maze {
  const map = withEnds(createMaze(board), start, goals);
  if (start === undefined) assumedEnds.add(map.start);
  if (goals === undefined) assumedEnds.add(map.goals);
  return map;
}

/**
 * The end that an option names, or else the maze's own. A key with the value undefined usually means that a game has
 * lost its target. That is an error if the maze's own end is only a default.
 */
export function endIn<Options extends object, Key extends keyof Options & string, End extends object>(
  options: Options,
  key: Key,
  own: End,
): Exclude<Options[Key], undefined> | End {
  if (options[key] !== undefined) return options[key] as Exclude<Options[Key], undefined>;
  if (key in options && assumedEnds.has(own))
    throw badArgument(key, "a point, since this map was given none", undefined);
  return own;
}

/**
 * A maze's board. A unit's map first applies its world's edits, so long-lived code must keep the maze and call this
 * again.
 */
export function boardOf(maze: Maze): Board {
  const board = boards.get(maze);
  board?.view?.catchUp();
  if (board !== undefined) return board;
  if (maze?.goals === undefined)
    throw badArgument("maze", "a Maze from generate, fromMatrix, fromCosts, unpack or a world's forUnit", maze);
  throw new BearingsError("bad-argument", "this is a copy of a Maze, which has no walls; carry one by pack and unpack");
}

export function endsOf(maze: Maze): Ends {
  const { grid } = boardOf(maze);
  return { start: positionAt(grid, maze.start, "start"), goals: positionsAt(grid, maze.goals, "goals") };
}

export function outermostEnds({ kinds }: Board): Ends {
  return { start: Math.max(kinds.indexOf(FLOOR), 0), goals: [Math.max(kinds.lastIndexOf(FLOOR), 0)] };
}

/** The same board, shared and not copied, with other ends and so without a code. */
export function withEnds(maze: Maze, start: Point = maze.start, goals: Point | readonly Point[] = maze.goals): Maze {
  const board = boardOf(maze);
  return createMaze(board, {
    start: positionAt(board.grid, start, "start"),
    goals: positionsAt(board.grid, goals, "goal"),
  });
}

export function pointOf(grid: Grid, position: number): Point {
  return { x: grid.xOf(position), y: grid.yOf(position) };
}

/** The position of a caller's point. `name` is the argument's name, for the error. */
export function positionAt(grid: Grid, point: Point, name: string): number {
  const position = positionOrNone(grid, point, name);
  if (position !== NONE) return position;
  const last = pointOf(grid, grid.size - 1);
  const values = { name, option: name, point: `${point.x},${point.y}`, last: `${last.x},${last.y}` };
  throw new BearingsError("bad-argument", notice("outside-maze", values));
}

/** As `positionAt`, but a point off the grid is no error. */
export function positionOrNone(grid: Grid, point: Point, name: string): number {
  if (typeof point !== "object" || point === null || Array.isArray(point)) {
    throw badArgument(name, "a point such as { x: 1, y: 2 }", point);
  }
  const { x, y } = point;
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new BearingsError("bad-argument", `${name} needs whole numbers for x and y, not ${show(x)},${show(y)}`);
  }
  return grid.positionOf(x, y) | 0;
}

/** The positions of one point, or of a list of at least one. */
export function positionsAt(grid: Grid, points: Point | readonly Point[], name: string): number[] {
  if (!Array.isArray(points)) return [positionAt(grid, points as Point, name)];
  if (points.length === 0) throw badArgument(name, "at least one point", points);
  return Array.from(points, (point) => positionAt(grid, point, name));
}
