import type { Maze } from "@bearings/core";
import { boardOf, sizedCopy } from "@bearings/core/internal/maze";
import { badOption } from "../facts/fact.ts";

/** The map of a unit that covers `size` by `size` tiles of a maze, with the same ends. */
export function forUnitSize(maze: Maze, size: number = 1): Maze {
  const board = boardOf(maze);
  if (size === 1) return maze;
  if (!board.hasWallTiles) throw badOption("size-needs-tiles", { shape: maze.shape });
  return sizedCopy(maze, size);
}
