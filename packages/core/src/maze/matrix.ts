import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions } from "../errors/checks.ts";
import { Board, WALL } from "./board.ts";
import { badCost, isCost } from "./edit.ts";
import { linkTiles } from "./link-tiles.ts";
import { boardOf, type Maze, mapOn } from "./maze.ts";
import type { Point, Size, Wrap } from "./shapes/grid.ts";
import { type Tiling, tileGrid } from "./shapes/tilings.ts";
import { costOfId, isTileId, type TileCosts, type TileId } from "./tile-ids.ts";
import { toBlocks } from "./widen.ts";

/** `rows[y][x]`. A row may be an array or a typed array. */
export type Rows<Value> = readonly ArrayLike<Value>[];

/** The options of `fromCosts`. */
export interface MapOptions {
  /** Default: `square`. */
  readonly tiling?: Tiling;
  /** Joins opposite edges, as in Pac-Man or round a globe. Default: none. */
  readonly wrap?: Wrap;
  /** By default the first floor tile. */
  readonly start?: Point;
  /** By default the last floor tile. */
  readonly goals?: Point | readonly Point[];
}

/** The options of `fromMatrix`. */
export interface MatrixOptions extends MapOptions {
  /** The cost of entering each of a game's tile ids. Ids that are not listed are walls. */
  readonly costs?: TileCosts;
}

/**
 * Makes a map of tiles from `rows[y][x]`. 1 or true is a wall, and 0 or false is floor. With `costs`, the rows hold
 * tile ids.
 */
export function fromMatrix(rows: Rows<TileId>, options: MatrixOptions = {}): Maze {
  checkOptions(options, ["costs", "tiling", "wrap", "start", "goals"]);
  const board = readRows(rows, options.costs === undefined ? wallOrFloor : idReader(options.costs), options);
  return mapOn(board, options);
}

/** Makes a map of tiles from the cost of entering each one. Infinity is a wall. */
export function fromCosts(rows: Rows<number>, options: MapOptions = {}): Maze {
  checkOptions(options, ["tiling", "wrap", "start", "goals"]);
  const board = readRows(rows, costAsGiven, options);
  return mapOn(board, options);
}

/**
 * Gives `rows[y][x]`, with 1 for a wall and 0 for floor. A `square` maze is widened first: cell x,y becomes tile 2x +
 * 1,2y + 1.
 */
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

function costAsGiven(cost: unknown, x: number, y: number): number {
  if (cost === Infinity || isCost(cost)) return cost;
  throw badCost(`rows[${y}][${x}]`, cost);
}

function idReader(costs: TileCosts): CostReader {
  const costOf = costOfId(costs);
  return (id: unknown, x: number, y: number): number => {
    if (isTileId(id)) return costOf(id);
    throw badArgument(`rows[${y}][${x}]`, "a tile id", id);
  };
}

/** The size of a matrix, whose rows must be equally long. */
export function checkRows(rows: Rows<unknown>): Size {
  if (!Array.isArray(rows) || !(rows[0]?.length > 0)) throw badArgument("rows", "an array of non-empty rows", rows);
  const width: number = rows[0].length;
  const y = rows.findIndex((row) => row?.length !== width);
  if (y === -1) return { width, height: rows.length };
  throw new BearingsError("bad-argument", `rows[${y}] has ${rows[y]?.length ?? 0} values, but rows[0] has ${width}`);
}

/** A board of tiles with the cost that `costOf` gives for each value. */
export function readRows(rows: Rows<unknown>, costOf: CostReader, { tiling = "square", wrap }: MapOptions = {}): Board {
  const { width, height } = checkRows(rows);
  const board = new Board("blocks", tileGrid(tiling, width, height, wrap), tiling);
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    for (let x = 0; x < width; x++) {
      const cost = costOf(row[x], x, y);
      if (cost === Infinity) board.kinds[y * width + x] = WALL;
      else board.setCost(y * width + x, cost);
    }
  }
  linkTiles(board);
  return board;
}
