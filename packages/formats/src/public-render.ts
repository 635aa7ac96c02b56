// `bearings/render`. A name here is a promise to users: names may be added, and never removed.

import type { Maze, Point } from "@bearings/core";
import { checkChoice, checkOptions } from "@bearings/core/internal/errors";
import { boardOf, positionsAt } from "@bearings/core/internal/maze";
import { mazeToSvg } from "@bearings/render";
import { noteForSvg } from "./documents/svg-note.ts";
import { textLines } from "./writers/text.ts";

/** The options of `toText`. */
export interface TextOptions {
  /** A route to draw: the `path` of `solve`. */
  readonly path?: readonly Point[];
  /** Default: `utf8`. */
  readonly charset?: "utf8" | "ascii";
  /** Two columns make a tile look square in a terminal. Default: 1. */
  readonly tileWidth?: 1 | 2;
}

/** The options of `toSvg`. */
export interface SvgOptions {
  /** A route to draw: the `path` of `solve`. */
  readonly path?: readonly Point[];
  /** A heading above the maze. */
  readonly title?: string;
  /** The width of thin walls, from 0.02 to 0.4 of a cell (0.2 with crossings). Default: 0.12. */
  readonly wallWidth?: number;
}

/** A map of tiles, or a maze of square cells, with a newline after each row. Other shapes have no text form. */
export function toText(maze: Maze, options: TextOptions = {}): string {
  checkOptions(options, ["path", "charset", "tileWidth"]);
  if (options.charset !== undefined) checkChoice("charset", options.charset, ["utf8", "ascii"]);
  checkPath(maze, options.path);
  return [...textLines(maze, options)].join("");
}

/** A whole SVG document, without styles or scripts. */
export function toSvg(maze: Maze, options: SvgOptions = {}): string {
  checkOptions(options, ["path", "title", "wallWidth"]);
  checkPath(maze, options.path);
  return mazeToSvg(maze, { ...options, solution: options.path, metadata: noteForSvg(maze) });
}

function checkPath(maze: Maze, path: readonly Point[] = []): void {
  if (path.length !== 0) positionsAt(boardOf(maze).grid, path, "path");
}
