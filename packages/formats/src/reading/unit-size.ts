import type { Maze } from "@bearings/core";
import { addWays, boardOf, TileWorld, waysOf } from "@bearings/core/internal/maze";
import { badOption } from "../facts/fact.ts";

/** The map of a unit that covers `size` by `size` tiles of a maze, with the same ends. */
export function forUnitSize(maze: Maze, size: number = 1): Maze {
  const board = boardOf(maze);
  if (size === 1) return maze;
  if (!board.hasWallTiles) throw badOption("size-needs-tiles", { shape: maze.shape });
  const { width, height, start, goals } = maze;
  const costs = Float64Array.from(board.kinds, (_, tile) => (board.isFloor(tile) ? board.costOf(tile) : Infinity));
  const rows = Array.from({ length: height }, (_, y) => costs.subarray(y * width, (y + 1) * width));
  const sized = new TileWorld(rows, board.tiling).viewWith(Number, { size, start, goals });
  addWays(sized, waysOf(board));
  return sized;
}
