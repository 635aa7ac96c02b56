import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkBoolean } from "../errors/checks.ts";
import { type Board, FLOOR, MASKED, WALL } from "./board.ts";
import { NONE } from "./directions.ts";
import { boardOf, type Maze, positionAt, positionOrNone } from "./maze.ts";
import type { Point } from "./shapes/grid.ts";

/** Large enough for any game, and small enough that the most expensive route still adds up to a finite number. */
export const MAX_COST = 1e290;

/**
 * Builds or removes a wall, in constant time. In a `blocks` maze `at` is a tile, which keeps its cost for when it
 * opens again. In the other shapes it is the two cells that the wall separates.
 */
export function setWall(maze: Maze, at: Point | readonly [Point, Point], isWall: boolean = true): void {
  const board = boardOf(maze);
  if (board.hasWallTiles) {
    const tile = editablePosition(board, at as Point);
    board.setTile(tile, checkBoolean("isWall", isWall) ? WALL : FLOOR);
    board.view?.keepEdit(tile);
    return;
  }
  if (!Array.isArray(at) || at.length !== 2) {
    throw badArgument(`a wall in a ${board.shape} maze`, "the two cells that it parts, as [a, b]", at);
  }
  const [a, b] = at as readonly [Point, Point];
  const cell = editablePosition(board, a);
  const direction = board.directionTo(cell, editablePosition(board, b));
  if (direction === NONE) throw new BearingsError("bad-argument", `${a.x},${a.y} and ${b.x},${b.y} share no wall`);
  board.setPassage(cell, direction, !checkBoolean("isWall", isWall));
}

/** Sets the cost of entering a position. As in `fromCosts`, Infinity makes a tile a wall and any other cost opens it. */
export function setCost(maze: Maze, at: Point, cost: number): void {
  const board = boardOf(maze);
  const position = editablePosition(board, at);
  const isWall = board.hasWallTiles && cost === Infinity;
  if (!isWall && !isCost(cost)) throw badCost("cost", cost);
  if (!isWall) board.setCost(position, cost);
  if (board.hasWallTiles) board.setTile(position, isWall ? WALL : FLOOR);
  board.view?.keepEdit(position);
}

/** The cost of entering a position. Infinity for a wall, and for a point that is masked out or off the map. */
export function costAt(maze: Maze, at: Point): number {
  const board = boardOf(maze);
  const position = positionOrNone(board.grid, at, "the position");
  return position !== NONE && board.isFloor(position) ? board.costOf(position) : Infinity;
}

export function isCost(value: unknown): value is number {
  return typeof value === "number" && value > 0 && value <= MAX_COST;
}

export function badCost(name: string, value: unknown): BearingsError {
  return badArgument(name, `a number above 0 and up to ${MAX_COST} (or Infinity for a wall tile)`, value);
}

function editablePosition(board: Board, point: Point): number {
  const position = positionAt(board.grid, point, "the position");
  if (board.kinds[position] !== MASKED && board.fitsUnit(position)) return position;
  const cause = board.unitSize > 1 ? "puts the unit's footprint off the map" : "is outside the maze's mask";
  throw new BearingsError("bad-argument", `${point.x},${point.y} ${cause}`);
}
