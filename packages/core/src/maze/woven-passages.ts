import type { Board } from "./board.ts";
import { underpassesFrom } from "./crossings.ts";
import { includes, NONE, STEP_X, STEP_Y } from "./directions.ts";
import type { Edge, Point } from "./shapes/grid.ts";

/** In a weave maze every passage is narrower than its cell, by this much on each side, so that one can be seen to go under. */
const INSET = 0.13;

const HALF_WIDTH = 0.5 - INSET;

/**
 * One side of a cell's floor, clockwise. It is a wall, or an arm that leads out and is open from point 1 to point 2.
 */
type Side = readonly Point[];

/** An arm ends at the edge of its cell, or runs on to the wall of the passage that it goes under. */
function sidesOf(board: Board, cell: number, opening: number): Side[] {
  const { x, y } = board.grid.centre(cell);
  const underpasses = underpassesFrom(board, cell);
  return [0, 1, 2, 3].map((side) => {
    const at = (out: number, right: number): Point => ({
      x: x + out * STEP_X[side] - right * STEP_Y[side],
      y: y + out * STEP_Y[side] + right * STEP_X[side],
    });
    const [first, last] = [at(HALF_WIDTH, -HALF_WIDTH), at(HALF_WIDTH, HALF_WIDTH)];
    const isOpen = includes(board.exits[cell], side) || side === opening;
    if (!isOpen && !includes(underpasses, side)) return [first, last];
    const reach = isOpen ? 0.5 : 0.5 + INSET;
    return [first, at(reach, -HALF_WIDTH), at(reach, HALF_WIDTH), last];
  });
}

/** The walls of the passage through one cell of a weave maze. `opening` is the side of a gap in the outer wall. */
export function passageWalls(board: Board, cell: number, opening: number = NONE): Edge[] {
  return sidesOf(board, cell, opening).flatMap(([from, to, ...arm]) =>
    arm.length === 0
      ? [{ from, to }]
      : [
          { from, to },
          { from: arm[0], to: arm[1] },
        ],
  );
}

/** The corners of the floor between those walls. */
export function passageCorners(board: Board, cell: number, opening: number = NONE): Point[] {
  return sidesOf(board, cell, opening).flatMap((side) => side.slice(1));
}
