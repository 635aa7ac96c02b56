import type { Board, Ends } from "@bearings/core/internal/maze";
import { rimOf } from "../reading/rim.ts";

/** Whether there is wall all round, and something inside it. */
export function hasBorder(board: Board): boolean {
  const { grid } = board;
  return Math.min(grid.width, grid.height) >= 3 && !rimOf(grid).some((tile) => board.isFloor(tile));
}

/** The ends of a file that does not state them: top left and bottom right, inside any border. */
export function cornersOf(board: Board): Ends {
  const inset = hasBorder(board) ? board.grid.width + 1 : 0;
  return { start: inset, goals: [board.grid.size - 1 - inset] };
}
