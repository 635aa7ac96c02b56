import type { DiagonalRule, Maze } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import {
  type Board,
  boardOf,
  checkPositionCount,
  createBoard,
  createGrid,
  createMaze,
  type Grid,
  innerSides,
  isCost,
  linkTiles,
  listDirections,
  MASKED,
  NONE,
  positionAt,
  positionsAt,
  SHAPE_NAMES,
  WALL,
} from "@bearings/core/internal/maze";
import * as v from "valibot";
import { refusal } from "../facts/fact.ts";
import { textAt } from "../reading/ends.ts";
import { parseDocument } from "./parse-document.ts";
import { MovementSchema, PointSchema, restoreMovement, storedMovement } from "./stored-movement.ts";

/*
 * `rows` has a string for each row, and in it a character for each position. `-` is masked out. A tile is `#` or `.`.
 * A cell is a digit of SIDE_DIGITS whose bit n is set when the nth of its sides is open, counting in the order of the
 * direction numbers.
 */
const SIDE_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";

const MazeSchema = v.object({
  shape: v.picklist(SHAPE_NAMES),
  width: v.number(),
  height: v.number(),
  start: PointSchema,
  goals: v.array(PointSchema),
  /** For people to read. The rows alone decide the maze. */
  code: v.optional(v.string()),
  openings: v.optional(v.boolean()),
  rows: v.array(v.string()),
  costs: v.optional(v.array(v.array(v.number()))),
  /** The doors and the unit size of the playground's sandbox, as a link has them. They do not change the maze. */
  sandbox: v.optional(v.string()),
  ...MovementSchema.entries,
});

const HEADER = { format: "bearings-maze", version: 3 } as const;

/** Bearings' own form of a maze, as plain data. It holds all that a maze can have. */
export type MazeDocument = { format: typeof HEADER.format; version: 1 | 2 | 3 } & v.InferOutput<typeof MazeSchema>;

export function toMazeDocument(maze: Maze, diagonals?: DiagonalRule): MazeDocument {
  const board = boardOf(maze);
  const { shape, width, height, start, goals, code } = maze;
  const byRow = <Value>(valueAt: (position: number) => Value, y: number): Value[] => {
    const first = board.grid.positionOf(0, y);
    return Array.from({ length: rowLength(board.grid, y) }, (_, x) => valueAt(first + x));
  };
  const { version, oneWays, links, keys, ...rules } = storedMovement(maze, diagonals);
  return {
    ...{ format: HEADER.format, version },
    ...{ shape, width, height, start, goals: [...goals], code },
    ...rules,
    openings: board.hasOpenings || undefined,
    rows: Array.from({ length: height }, (_, y) => byRow((position) => characterAt(board, position), y).join("")),
    costs: board.hasCosts ? Array.from({ length: height }, (_, y) => byRow((at) => board.costOf(at), y)) : undefined,
    ...{ oneWays, links, keys },
  };
}

/** `data` is parsed JSON from anywhere. `maxPositions` is a limit below core's own. */
export function fromMazeDocument(data: unknown, maxPositions?: number): Maze {
  return openMazeDocument(data, maxPositions).maze;
}

/** `fromMazeDocument`, with the rules that were saved beside the maze. */
export function openMazeDocument(
  data: unknown,
  maxPositions?: number,
): { maze: Maze; diagonals?: DiagonalRule; sandbox?: string } {
  const stored = parseDocument(data, HEADER, MazeSchema);
  const { shape, width, height, start, goals, openings = false, rows, costs, tiling = "square", diagonals } = stored;
  if (tiling !== "square" && shape !== "blocks") throw refusal("stored-movement", { field: "tiling" });
  if (stored.wrap !== undefined && shape !== "blocks") throw refusal("stored-movement", { field: "wrap" });
  const grid = createGrid(shape, width, height);
  checkPositionCount(grid.size, `a ${width}x${height} maze`, maxPositions);
  checkRows("rows", rows, grid);
  if (costs !== undefined) checkRows("costs", costs, grid);

  const board = createBoard(shape, width, height, tiling, stored.wrap);
  const characters = rows.join("");
  board.hasOpenings = openings;
  if (shape === "blocks") readTiles(board, characters);
  else readCells(board, characters);
  let position = 0;
  for (const row of costs ?? []) {
    for (const cost of row) {
      if (!isCost(cost)) throw refusal("stored-cost", { point: textAt(grid, position), cost });
      board.setCost(position++, cost);
    }
  }
  restoreMovement(board, stored);
  const ends = { start: positionAt(grid, start, "start"), goals: positionsAt(grid, goals, "goals") };
  return { maze: createMaze(board, ends), diagonals, sandbox: stored.sandbox };
}

function characterAt({ shape, grid, kinds, exits }: Board, position: number): string {
  if (kinds[position] === MASKED) return "-";
  if (shape === "blocks") return kinds[position] === WALL ? "#" : ".";
  const sides = listDirections(grid.sides(position));
  return SIDE_DIGITS[sides.reduce((bits, side, n) => bits | (((exits[position] >> side) & 1) << n), 0)];
}

function readTiles(board: Board, characters: string): void {
  for (let tile = 0; tile < characters.length; tile++) {
    // The three characters stand in the order of FLOOR, WALL and MASKED.
    const kind = ".#-".indexOf(characters[tile]);
    if (kind === -1) throw refusal("stored-tile", { symbol: show(characters[tile]), point: textAt(board.grid, tile) });
    board.kinds[tile] = kind;
  }
  linkTiles(board);
}

function readCells(board: Board, characters: string): void {
  const { grid } = board;
  for (let cell = 0; cell < grid.size; cell++) if (characters[cell] === "-") board.kinds[cell] = MASKED;
  for (let cell = 0; cell < grid.size; cell++) {
    const bits = Math.max(SIDE_DIGITS.indexOf(characters[cell]), 0);
    const inner = innerSides(board, cell);
    for (const [n, side] of listDirections(grid.sides(cell)).entries()) {
      if ((bits >> n) & (inner >> side) & 1) board.setPassage(cell, side, true);
    }
  }
  // Writing each cell again finds unknown digits, ways out of the maze and walls that only one side has.
  for (let cell = 0; cell < grid.size; cell++) {
    if (characterAt(board, cell) === characters[cell]) continue;
    throw refusal("stored-cell", { symbol: show(characters[cell]), point: textAt(grid, cell) });
  }
}

function rowLength(grid: Grid, y: number): number {
  const next = grid.positionOf(0, y + 1);
  return (next === NONE ? grid.size : next) - grid.positionOf(0, y);
}

function checkRows(name: string, rows: readonly ArrayLike<unknown>[], grid: Grid): void {
  if (rows.length !== grid.height)
    throw refusal("stored-length", { field: name, length: rows.length, expected: grid.height });
  const y = rows.findIndex((row, index) => row.length !== rowLength(grid, index));
  if (y !== -1)
    throw refusal("stored-length", { field: `${name}[${y}]`, length: rows[y].length, expected: rowLength(grid, y) });
}
