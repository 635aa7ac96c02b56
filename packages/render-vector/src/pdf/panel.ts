import type { Maze, Point } from "@bearings/core";
import type { Box } from "../outline/positions.ts";
import { pictureOf } from "../picture/picture.ts";
import type { Fonts } from "./book.ts";
import type { ReportShare, Sheet } from "./sheet.ts";

/** A maze as it stands on a page. */
export interface Panel {
  readonly maze: Maze;
  readonly solution?: readonly Point[];
  /** Above the maze. */
  readonly number?: number;
  /** Beside the number. */
  readonly note?: string;
}

/** In points: 2 cm. */
const WIDEST_CELL = 57;
/** A slot wider than this has the page's whole width. */
const ROOMY = 400;
const CODE_SIZE = 9;

/** Draws a maze as large as fits, with its caption above and its code below. Returns a cell's width in points. */
export async function drawPanel(
  sheet: Sheet,
  fonts: Fonts,
  slot: Box,
  { maze, solution, number, note }: Panel,
  report?: ReportShare,
): Promise<number> {
  const { bounds, layers } = pictureOf(maze, solution);
  const [slotWidth, slotHeight] = [slot.right - slot.left, slot.bottom - slot.top];
  const captionSize = number === undefined ? 0 : Math.min(slotWidth, slotHeight) > ROOMY ? 20 : 14;
  const [above, below] = [1.3 * captionSize, 1.5 * CODE_SIZE];
  const [across, down] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const scale = Math.min(slotWidth / across, (slotHeight - above - below) / down, WIDEST_CELL);

  const middle = (slot.left + slot.right) / 2;
  // Captions go round a square, so that those of mazes side by side line up whatever their outlines.
  const frame = Math.max(down * scale, slotWidth < ROOMY ? Math.min(slotWidth, slotHeight - above - below) : 0);
  const top = slot.top + above + (slotHeight - above - below - frame) / 2;
  const origin = {
    x: middle - (bounds.left + across / 2) * scale,
    y: top + frame / 2 - (bounds.top + down / 2) * scale,
  };
  await sheet.draw(
    layers.flatMap(({ figures }) => figures),
    origin,
    scale,
    report,
  );

  if (number !== undefined) {
    const y = top - 0.4 * captionSize;
    const numberStyle = { font: fonts.bold, size: captionSize };
    const noteStyle = { font: fonts.plain, size: 0.7 * captionSize, grey: 0.35 };
    const aside = note === undefined ? "" : `   ${note}`;
    const numberWidth = fonts.bold.widthOfTextAtSize(String(number), captionSize);
    const x = middle - (numberWidth + fonts.plain.widthOfTextAtSize(aside, noteStyle.size)) / 2;
    sheet.write(String(number), { x, y }, numberStyle);
    if (aside !== "") sheet.write(aside, { x: x + numberWidth, y }, noteStyle);
  }
  if (maze.code !== undefined) {
    const style = { font: fonts.code, size: CODE_SIZE, grey: 0.3, anchor: 0.5, maxWidth: slotWidth };
    sheet.write(maze.code, { x: middle, y: top + frame + 1.3 * CODE_SIZE }, style);
  }
  return scale;
}
