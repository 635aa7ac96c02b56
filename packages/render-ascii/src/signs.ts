import {
  arrowHeadings,
  type Board,
  doorAt,
  hasArrows,
  holds,
  type KeySet,
  keyAt,
  LinkSigns,
  STEP_X,
  STEP_Y,
  stairsAt,
} from "@bearings/core/internal/maze";
import { MARKS, OPEN_DOOR, STAIRS } from "./glyphs.ts";

/** What stands on a floor position, apart from any overlay. */
export interface Sign {
  readonly style: "sign" | "stairs" | "key" | "door";
  readonly glyph: string;
}

export const hasSigns = (board: Board): boolean => board.hasLinks || board.hasKeys || hasArrows(board);

/** A key is its letter in lower case, until it is held. Its doors are that letter in upper case. */
export function signAt(board: Board, position: number, held: KeySet): Sign | undefined {
  const [door, key, stairs] = [doorAt(board, position), keyAt(board, position), stairsAt(board, position)];
  if (door !== undefined && !holds(held, door)) return { style: "door", glyph: door.letter };
  if (key !== undefined && !holds(held, key)) return { style: "key", glyph: key.letter.toLowerCase() };
  if (stairs !== 0) return { style: "stairs", glyph: STAIRS[stairs] };
  const glyph = wayGlyphAt(board, position) ?? (door && OPEN_DOOR);
  return glyph === undefined ? undefined : { style: "sign", glyph };
}

/** The character for the end of a link or for a one-way position, or undefined for any other. */
function wayGlyphAt(board: Board, position: number): string | undefined {
  const letter = board.links?.isEnd[position] ? LinkSigns.of(board).letterAt(position) : undefined;
  if (letter !== undefined) return letter;
  const headings = arrowHeadings(board, position);
  if (headings === undefined) return undefined;
  const [across, down] = [STEP_X, STEP_Y].map((steps) => headings.reduce((sum, heading) => sum + steps[heading], 0));
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? "v" : "^";
  return across > 0 ? ">" : across < 0 ? "<" : MARKS.sign;
}
