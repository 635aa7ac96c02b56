import type { Board } from "../maze/board.ts";
import { keysOn, setKeys } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { addWays, waysOf } from "./ways.ts";
import { TileWorld } from "./world.ts";

/** A board of tiles in the form that `fromCosts` takes. */
export function costRows(board: Board): Float64Array[] {
  const { width, height } = board.grid;
  const costs = Float64Array.from(board.kinds, (_, tile) => (board.isFloor(tile) ? board.costOf(tile) : Infinity));
  return Array.from({ length: height }, (_, y) => costs.subarray(y * width, (y + 1) * width));
}

/** A copy of a map of tiles for a unit that covers `size` by `size` of them, with the same ends. */
export function sizedCopy(map: Maze, size: number): Maze {
  const board = boardOf(map);
  const sized = new TileWorld(costRows(board), board.tiling, map.wrap).viewWith(Number, {
    size,
    start: map.start,
    goals: map.goals,
  });
  addWays(sized, waysOf(board));
  setKeys(boardOf(sized), keysOn(board));
  return sized;
}
