import type { Maze, Point } from "@bearings/core";
import { Book, type BookOptions } from "../page/book.ts";
import { roughScale } from "../page/fit-maze.ts";
import { placePanel } from "../page/panel.ts";
import { PAPERS } from "../page/paper.ts";
import { Typesetter } from "../text/typesetter.ts";
import { writePdf } from "./write-pdf.ts";

export interface PdfOptions extends BookOptions {
  /** A route to draw, as the `path` of `solve` with every step. */
  readonly solution?: readonly Point[];
}

/** The page is turned on its side if that makes the maze this many times as large. */
const SIDEWAYS_FROM = 1.2;

/** One maze on one page, with its code. */
export async function mazeToPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array> {
  const book = new Book(options, await Typesetter.open(options.font, options.title ?? ""));
  const { paper } = book.sheet;
  const gain = roughScale(maze, { width: paper.height, height: paper.width }) / roughScale(maze, paper);
  // A trim size is the user's own, and stays as it was given.
  const isSideways = gain > SIDEWAYS_FROM && PAPERS.includes(options.paper?.toLowerCase() ?? "a4");
  const { page, body } = book.addPage({ isSideways });
  placePanel(book, page, body, { maze, solution: options.solution, footnotes: maze.code ? [maze.code] : [] });
  return writePdf(book.pages, book.title);
}
