import type { Maze, Point } from "@bearings/core";
import { boardOf, isWoven, type Size } from "@bearings/core/internal/maze";
import { type Box, boundsOf, type Figure, type Picture, pictureOf, sizeOf } from "@bearings/render";
import type { Book } from "./book.ts";
import { centred, type Page } from "./page.ts";

/** A maze as it stands on a page. */
export interface Panel {
  readonly maze: Maze;
  readonly solution?: readonly Point[];
  /** Above the maze. */
  readonly number?: number;
  /** Beside the number. */
  readonly note?: string;
  /** Below the maze. An empty one keeps its room, so that mazes side by side line up. */
  readonly code?: string;
}

/** In points, as are all lengths here: 2 cm. */
const WIDEST_CELL = 57;
/** A slot wider than this has most of a large page. */
const ROOMY = 400;
const CODE_SIZE = 8;
/** The ends' arrows are at least this long, however fine the maze: 6 mm. */
const SHORTEST_ARROW = 17;
/** What print-on-demand services ask of a line. */
const THINNEST_LINE = 0.75;
/** In a maze too fine for that, lines stop at this share of a cell, or there would be no passages left. */
const MOST_OF_A_CELL = 0.26;
/** Lines stop thickening once a cell is this wide, or a small maze would be all wall. */
const BOLDEST_SCALE = 26;

/** The share of its cell that a passage of a weave maze takes, walls included. */
const WOVEN_PASSAGE = 0.82;

/** Places a maze as large as fits, with its caption above and its code below. Returns a passage's width, walls included. */
export function placePanel(book: Book, page: Page, slot: Box, panel: Panel): number {
  const { number, note, code } = panel;
  const { captionSize, above, room } = divide(sizeOf(slot), panel);
  const { bounds, layers, scale } = fitted(book, room, panel);
  const drawn = sizeOf(bounds);

  const middle = (slot.left + slot.right) / 2;
  // Captions go round a square, so that those of mazes side by side line up whatever their outlines.
  const frame = Math.max(drawn.height * scale, Math.min(1.2 * room.width, room.height));
  const top = slot.top + above + (room.height - frame) / 2;
  page.drawings.push({
    figures: layers.flatMap(({ figures }) => figures.map((figure) => weighted(figure, scale))),
    origin: {
      x: middle - (bounds.left + drawn.width / 2) * scale,
      y: top + frame / 2 - (bounds.top + drawn.height / 2) * scale,
    },
    scale,
    isMaze: true,
  });

  const { type, ink } = book;
  if (number !== undefined) {
    const caption = [{ line: type.line(String(number), "heading"), size: captionSize, colour: ink.text }];
    if (note !== undefined) caption.push({ line: type.line(note, "text"), size: 0.7 * captionSize, colour: ink.note });
    const y = top - above + Math.max(...caption.map(({ line, size }) => line.ascent * size));
    page.labels.push(...centred(caption, { x: middle, y }, room.width, 0.6 * captionSize));
  }
  if (code) {
    const line = type.line(code, "text");
    const y = top + frame + (1.6 - line.descent) * CODE_SIZE;
    page.labels.push(...centred([{ line, size: CODE_SIZE, colour: ink.note }], { x: middle, y }, room.width));
  }
  return isWoven(boardOf(panel.maze)) ? WOVEN_PASSAGE * scale : scale;
}

/** The width of a cell, if the panel were placed in a slot of this size. */
export const cellWidthIn = (book: Book, slot: Size, panel: Panel): number =>
  fitted(book, divide(slot, panel).room, panel).scale;

/** Shares a slot between the caption, the maze and the code. */
function divide({ width, height }: Size, { number, code }: Panel): { captionSize: number; above: number; room: Size } {
  const captionSize = number === undefined ? 0 : Math.min(width, height) > ROOMY ? 20 : 13;
  const [above, below] = [1.4 * captionSize, code === undefined ? 0 : 1.6 * CODE_SIZE];
  return { captionSize, above, room: { width, height: height - above - below } };
}

/** The arrows take room from the maze, and their length in cells follows from what is left, so this takes two rounds. */
function fitted({ ink }: Book, room: Size, { maze, solution }: Panel): Picture & { readonly scale: number } {
  const scaleFor = (bounds: Box): number =>
    Math.min(room.width / sizeOf(bounds).width, room.height / sizeOf(bounds).height, WIDEST_CELL);
  const arrow = Math.min(SHORTEST_ARROW, room.width / 6, room.height / 6);
  const pictureFor = (bounds: Box): Picture => pictureOf(maze, { solution, ink, markSize: arrow / scaleFor(bounds) });
  const picture = pictureFor(pictureFor(boundsOf(maze)).bounds);
  return { ...picture, scale: scaleFor(picture.bounds) };
}

function weighted(figure: Figure, scale: number): Figure {
  if (figure.lineWidth === undefined) return figure;
  const thinnest = Math.min(THINNEST_LINE / scale, MOST_OF_A_CELL);
  return { ...figure, lineWidth: Math.max(figure.lineWidth * Math.min(1, BOLDEST_SCALE / scale), thinnest) };
}
