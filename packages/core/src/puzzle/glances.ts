import type { Board } from "../maze/board.ts";
import { underpassesFrom } from "../maze/crossings.ts";
import { countDirections, firstDirection, opposite, withoutFirst } from "../maze/directions.ts";
import { passages } from "../movement/movement.ts";

/** The cosine of about 40 degrees. A ring of a circle curves by less from cell to cell, and a honeycomb bends by more. */
const LEAST_STRAIGHTNESS = 0.77;

/** The eye runs down a straight corridor at one glance. It stops at each bend, fork, dead end and link, but follows an underpass. */
export function stopsTheEye(board: Board, position: number): boolean {
  const underpasses = underpassesFrom(board, position);
  const ways = passages(board, position) | underpasses;
  const hasOtherLinks = board.links !== null && board.links.at(position).length > countDirections(underpasses);
  if (hasOtherLinks || countDirections(ways) !== 2) return true;
  const [one, other] = [firstDirection(ways), firstDirection(withoutFirst(ways))];
  if (board.grid.isSquare) return other !== opposite(one);

  const { grid } = board;
  const a = grid.centre(grid.step(position, one));
  const b = grid.centre(position);
  const c = grid.centre(grid.step(position, other));
  const alignment = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  return alignment < LEAST_STRAIGHTNESS * Math.hypot(b.x - a.x, b.y - a.y) * Math.hypot(c.x - b.x, c.y - b.y);
}
