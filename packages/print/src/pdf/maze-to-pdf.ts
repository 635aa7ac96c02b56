import type { Maze, Point } from "@bearings/core";
import { boundsOf, sizeOf } from "@bearings/render";
import { Book, type BookOptions } from "../page/book.ts";
import { placePanel } from "../page/panel.ts";
import { PAPERS } from "../page/paper.ts";
import { Typesetter } from "../text/typesetter.ts";
import { writePdf } from "./write-pdf.ts";

export interface PdfOptions extends BookOptions {
  /** A route to draw, as the `path` of `solve` with every step. */
  readonly solution?: readonly Point[];
}

/** A maze this much wider than it is tall is drawn larger on a page that lies on its side. */
const SIDEWAYS_FROM = 1.2;

/** One maze on one page, with its code. */
export async function mazeToPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array> {
  const book = new Book(options, await Typesetter.open(options.font, options.title ?? ""));
  const { width, height } = sizeOf(boundsOf(maze));
  // A trim size is the user's own, and stays as it was given.
  const isSideways = width > SIDEWAYS_FROM * height && PAPERS.includes(options.paper?.toLowerCase() ?? "a4");
  const { page, body } = book.addPage({ isSideways });
  placePanel(book, page, body, { maze, solution: options.solution, footnotes: maze.code ? [maze.code] : [] });
  return writePdf(book.pages, book.title);
}
