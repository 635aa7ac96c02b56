import type { Maze, Point } from "@bearings/core";
import { boundsOf } from "../outline/positions.ts";
import { Book, type BookOptions } from "./book.ts";
import { drawPanel } from "./panel.ts";

export interface PdfOptions extends BookOptions {
  /** A route to draw, as the `path` of `solve` with every step. */
  readonly solution?: readonly Point[];
}

/** A maze this much wider than it is tall is drawn larger on a page that lies on its side. */
const SIDEWAYS_FROM = 1.2;

/** One maze on one page, with its code. */
export async function mazeToPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array> {
  const book = await Book.open(options);
  const { left, top, right, bottom } = boundsOf(maze);
  const { sheet, body } = book.addPage({ isSideways: right - left > SIDEWAYS_FROM * (bottom - top) });
  await drawPanel(sheet, book.fonts, body, { maze, solution: options.solution });
  return book.save();
}
