import { type Board, STRAIGHT_DIRECTIONS, WALL } from "@bearings/core/internal/maze";
import { rimOf } from "../reading/rim.ts";
import type { Mark } from "../reading/sketch.ts";

/** A maze's outer wall has up to two gaps: an entrance and an exit. */
const DOORS = 2;

/** With fewer inner tiles than this, any few walls would look like a maze's corridors. */
const FEWEST_INNER = 6;

/**
 * Whether wall and floor seem swapped. The maze then has a ring of floor around it, except at its doors, and mostly
 * wall inside.
 */
export function looksInverted(board: Board, marks: readonly Mark[]): boolean {
  const { width, height } = board.grid;
  if (Math.min(width, height) < 4 || (width - 2) * (height - 2) < FEWEST_INNER) return false;
  const onRim = wallsAtDepth(board, 0);
  const inner = marks.filter(({ position }) => board.grid.neighbours(position) === STRAIGHT_DIRECTIONS).length;
  const doors = onRim + marks.length - inner;
  return doors <= DOORS && 2 * (board.count(WALL) - onRim) > (width - 2) * (height - 2) - inner;
}

/** Whether an unbroken wall stands just inside a margin of floor. */
export function hasMargin(board: Board): boolean {
  const { width, height } = board.grid;
  return Math.min(width, height) >= 5 && wallsAtDepth(board, 1) === 2 * (width + height) - 12;
}

function wallsAtDepth({ grid: { width, height }, kinds }: Board, depth: number): number {
  const inner = width - 2 * depth;
  const ring = rimOf({ width: inner, height: height - 2 * depth });
  return ring.filter((at) => kinds[(Math.floor(at / inner) + depth) * width + (at % inner) + depth] === WALL).length;
}
