import type { Maze, Point } from "@bearings/core";
import { boardOf, isWoven, type Size } from "@bearings/core/internal/maze";
import { type Box, sizeOf } from "@bearings/render";
import type { Book } from "./book.ts";
import { fitMaze } from "./fit-maze.ts";
import { centred, type Page } from "./page.ts";

/** A maze as it stands on a page. */
export interface Panel {
  readonly maze: Maze;
  readonly solution?: readonly Point[];
  /** Above the maze. */
  readonly number?: number;
  /** Beside the number. */
  readonly note?: string;
  /** Small print below the maze, such as its code. An empty one keeps its room, so that mazes side by side line up. */
  readonly footnotes: readonly string[];
}

/** A slot is shared between the caption above, the maze's room, and the rows of footnotes below. */
interface Division {
  readonly captionSize: number;
  readonly above: number;
  readonly room: Size;
  readonly rows: readonly (readonly string[])[];
}

/** A slot wider than this has most of a large page. In points, as are all lengths here. */
const ROOMY = 400;
/** In a slot this wide, the footnotes stand side by side. */
const WIDE_FOR_FOOTNOTES = 310;
const FOOTNOTE = { size: 8, row: 11, gap: 16, clearance: 2 };

/** The share of its cell that a passage of a weave maze takes, walls included. */
const WOVEN_PASSAGE = 0.82;

/** Places a maze as large as fits, between its caption and its footnotes. Returns a passage's width, walls included. */
export function placePanel(book: Book, page: Page, slot: Box, panel: Panel): number {
  const { maze, solution, number, note } = panel;
  const { captionSize, above, room, rows } = divide(sizeOf(slot), panel);
  const { height, scale, drawingsAround } = fitMaze(maze, room, book, solution);

  const x = (slot.left + slot.right) / 2;
  // Captions go round a square, so that those of mazes side by side line up whatever their outlines.
  const frame = Math.max(height, Math.min(1.2 * room.width, room.height));
  const top = slot.top + above + (room.height - frame) / 2;
  const drawings = drawingsAround({ x, y: top + frame / 2 });
  page.drawings.push(...drawings.map((drawing, index) => ({ ...drawing, isMaze: index === 0 })));

  const { type, ink } = book;
  if (number !== undefined) {
    const caption = [{ line: type.line(String(number), "heading"), size: captionSize, colour: ink.text }];
    if (note !== undefined) caption.push({ line: type.line(note, "text"), size: 0.7 * captionSize, colour: ink.note });
    const y = top - above + Math.max(...caption.map(({ line, size }) => line.ascent * size));
    page.labels.push(...centred(caption, { x, y }, room.width, 0.6 * captionSize));
  }
  for (const [index, row] of rows.entries()) {
    const lines = row.filter((text) => text !== "").map((text) => type.line(text, "text"));
    const pieces = lines.map((line) => ({ line, size: FOOTNOTE.size, colour: ink.note }));
    const bottom = top + frame + FOOTNOTE.clearance + (index + 1) * FOOTNOTE.row;
    const y = bottom - FOOTNOTE.size * Math.max(0, ...lines.map(({ descent }) => descent));
    page.labels.push(...centred(pieces, { x, y }, room.width, FOOTNOTE.gap));
  }
  return isWoven(boardOf(maze)) ? WOVEN_PASSAGE * scale : scale;
}

/** The width of a cell, if the panel were placed in a slot of this size. */
export const cellWidthIn = (book: Book, slot: Size, panel: Panel): number =>
  fitMaze(panel.maze, divide(slot, panel).room, book, panel.solution).scale;

function divide({ width, height }: Size, { number, footnotes }: Panel): Division {
  const captionSize = number === undefined ? 0 : Math.min(width, height) > ROOMY ? 20 : 13;
  const rows = width >= WIDE_FOR_FOOTNOTES && footnotes.length > 0 ? [footnotes] : footnotes.map((text) => [text]);
  const above = 1.4 * captionSize;
  const below = rows.length === 0 ? 0 : FOOTNOTE.clearance + rows.length * FOOTNOTE.row;
  return { captionSize, above, room: { width, height: height - above - below }, rows };
}
