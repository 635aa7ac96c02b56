import { type Box, sizeOf } from "@bearings/render";
import type { Label } from "../page/page.ts";
import type { Role } from "../text/face.ts";
import { SMALLEST_SIZE } from "../text/fit-block.ts";
import type { Line, Typesetter } from "../text/typesetter.ts";
import { COLOURS } from "./sides.ts";

/** A stretch of the spine's text. Its measures are in ems. */
interface Piece {
  readonly line: Line;
  readonly runsDown: boolean;
  /** Along the spine, and across it. */
  readonly length: number;
  readonly breadth: number;
}

/** In points. */
const LARGEST_SIZE = 20;
/** Between the title and the author. It is made of em spaces. */
const GAP = "\u2003".repeat(3);

/** The title and the author from the top down. If they would be too small to print, the title alone, or nothing. */
export function spineLabels(type: Typesetter, area: Box, title: string, author: string): Label[] {
  const { width, height } = sizeOf(area);
  const titlePieces = piecesOf(type, title, "heading");
  for (const pieces of [[...titlePieces, ...piecesOf(type, author && GAP + author, "text")], titlePieces]) {
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const size = Math.min(LARGEST_SIZE, width / Math.max(...pieces.map(({ breadth }) => breadth)), height / length);
    if (size < SMALLEST_SIZE) continue;

    const middle = area.left + width / 2;
    let top = area.top + (height - length * size) / 2;
    return pieces.map(({ line, runsDown, length, breadth }) => {
      const origin = runsDown
        ? { x: middle + (line.descent - breadth / 2) * size, y: top }
        : { x: middle - (breadth / 2) * size, y: top + line.ascent * size };
      top += length * size;
      return { line, origin, size, runsDown, colour: COLOURS.text };
    });
  }
  return [];
}

/** Chinese characters stand upright, one under the other. All other text lies on its side. */
function piecesOf(type: Typesetter, text: string, role: Role): Piece[] {
  return (text.match(/\p{sc=Han}|\P{sc=Han}+/gu) ?? []).map((part) => {
    const line = type.line(part, role);
    const tall = line.ascent + line.descent;
    return /\p{sc=Han}/u.test(part)
      ? { line, runsDown: false, length: tall, breadth: line.width }
      : { line, runsDown: true, length: line.width, breadth: tall };
  });
}
