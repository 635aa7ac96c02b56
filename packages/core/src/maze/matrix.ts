import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions } from "../errors/checks.ts";
import { Board, WALL } from "./board.ts";
import { badCost, isCost } from "./edit.ts";
import { linkTiles } from "./link-tiles.ts";
import { boardOf, createMaze, type Maze, withEnds } from "./maze.ts";
import type { Point } from "./shapes/grid.ts";
import { toBlocks } from "./widen.ts";

/** `rows[y][x]`. A row may be an array or a typed array. */
export type Rows<Value> = readonly ArrayLike<Value>[];

export interface MapOptions {
  /** By default the first floor tile. */
  readonly start?: Point;
  /** By default the last floor tile. */
  readonly goals?: Point | readonly Point[];
}

export interface MatrixOptions extends MapOptions {
  /** The cost of entering each of a game's tile ids. Ids that are not listed are walls. */
  readonly costs?: Readonly<Record<string | number, number>>;
}

/** A `blocks` map in which 1 or true is a wall and 0 or false is floor, or, with `costs`, a map of tile ids. */
export function fromMatrix(rows: Rows<number | boolean | string>, options: MatrixOptions = {}): Maze {
  checkOptions(options, ["costs", "start", "goals"]);
  const board = options.costs === undefined ? readRows(rows, wallOrFloor) : readRows(rows, costOfId(options.costs));
  return withEnds(createMaze(board), options.start, options.goals);
}

/** A `blocks` map from the cost of entering each tile. Infinity is a wall. */
export function fromCosts(rows: Rows<number>, options: MapOptions = {}): Maze {
  checkOptions(options, ["start", "goals"]);
  const board = readRows(rows, (cost, x, y) => {
    if (cost === Infinity || isCost(cost)) return cost;
    throw badCost(`rows[${y}][${x}]`, cost);
  });
  return withEnds(createMaze(board), options.start, options.goals);
}

/** 1 for a wall and 0 for floor. A `square` maze is widened first: cell x,y becomes tile 2x + 1,2y + 1. */
export function toMatrix(maze: Maze): number[][] {
  const board = boardOf(toBlocks(maze));
  const { width, height } = board.grid;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (board.isFloor(y * width + x) ? 0 : 1)),
  );
}

type CostReader = (value: unknown, x: number, y: number) => number;

function wallOrFloor(value: unknown, x: number, y: number): number {
  if (value === 0 || value === false) return 1;
  if (value === 1 || value === true) return Infinity;
  throw badArgument(`rows[${y}][${x}]`, "0, 1, false or true (for tile ids, pass the costs option)", value);
}

function costOfId(costs: Readonly<Record<string, number>>): CostReader {
  const listed = typeof costs === "object" && costs !== null ? Object.entries(costs) : [];
  if (listed.length === 0) throw badArgument("costs", "a plain object from tile id to cost, such as { 0: 1 }", costs);
  for (const [id, cost] of listed) if (cost !== Infinity && !isCost(cost)) throw badCost(`costs[${id}]`, cost);
  return (id: unknown, x: number, y: number): number => {
    if (id === undefined || typeof id === "object") throw badArgument(`rows[${y}][${x}]`, "a tile id", id);
    return Object.hasOwn(costs, id as string) ? costs[id as string] : Infinity;
  };
}

/** A `blocks` board with the cost that `costOf` gives for each value. */
export function readRows(rows: Rows<unknown>, costOf: CostReader): Board {
  if (!Array.isArray(rows) || !(rows[0]?.length > 0)) throw badArgument("rows", "an array of non-empty rows", rows);
  const width: number = rows[0].length;
  const board = new Board("blocks", width, rows.length);
  for (let y = 0; y < rows.length; y++) {
    const row: ArrayLike<unknown> | undefined = rows[y];
    if (row?.length !== width) {
      throw new BearingsError("bad-argument", `rows[${y}] has ${row?.length ?? 0} values, but rows[0] has ${width}`);
    }
    for (let x = 0; x < width; x++) {
      const cost = costOf(row[x], x, y);
      if (cost === Infinity) board.kinds[y * width + x] = WALL;
      else board.setCost(y * width + x, cost);
    }
  }
  linkTiles(board);
  return board;
}
