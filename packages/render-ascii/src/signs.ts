import { arrowHeadings, type Board, LinkSigns, STEP_X, STEP_Y } from "@bearings/core/internal/maze";
import { MARKS } from "./glyphs.ts";

/** The character for the end of a link or for a one-way position, or undefined for any other. */
export function signAt(board: Board, position: number): string | undefined {
  const letter = board.links?.isEnd[position] ? LinkSigns.of(board).letterAt(position) : undefined;
  if (letter !== undefined) return letter;
  const headings = arrowHeadings(board, position);
  if (headings === undefined) return undefined;
  const [across, down] = [STEP_X, STEP_Y].map((steps) => headings.reduce((sum, heading) => sum + steps[heading], 0));
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? "v" : "^";
  return across > 0 ? ">" : across < 0 ? "<" : MARKS.sign;
}
