// `readMaze` and `writeMaze` as the package offers them: without what only the apps use, and with their arguments checked.

import type { DiagonalRule, Maze, Point } from "@bearings/core";
import { badArgument, checkChoice, checkOptions } from "@bearings/core/internal/errors";
import { boardOf, DIAGONAL_RULES, positionsAt } from "@bearings/core/internal/maze";
import type { SourcePicture } from "./guess/picture/source-picture.ts";
import type { LayoutOptions } from "./layouts/layout.ts";
import { readMaze as read } from "./readers/read-maze.ts";
import type { ReadOptions } from "./reading/options.ts";
import type { Reading as FullReading } from "./reading/reader.ts";
import type { OutputFormat } from "./writers/formats.ts";
import { type Writing, writeMaze as write } from "./writers/write-maze.ts";

export interface Reading extends Pick<FullReading, "maze" | "format" | "notices" | "diagonals"> {
  /** For an image. It is opaque: give it to `writeMaze` to draw a route on it. */
  readonly picture?: object;
}

export interface WriteOptions extends LayoutOptions {
  /** For `text` and `png`, a route to draw: the `path` of `solve`. */
  readonly path?: readonly Point[];
  /** The rule for diagonal steps, which `json` and `png` keep. */
  readonly diagonals?: DiagonalRule;
  /** For `text`. Default: `utf8`. */
  readonly charset?: "utf8" | "ascii";
  /** For `text`: two columns make a tile look square in a terminal. Default: 1. */
  readonly tileWidth?: 1 | 2;
  /** For `png`: the `picture` of the maze's reading, to draw on. */
  readonly picture?: object;
}

const TEXTS = ["wall", "wallProperty", "mapLevel", "encoding", "layout", "tiles"] as const;
const WRITE_OPTIONS = ["path", "diagonals", "charset", "tileWidth", "picture", "layout", "tiles", "base", "exercise"];

/** Reads a maze in any known form. Throws a BearingsError if the file is damaged or open to more than one reading. */
export function readMaze(content: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): Reading {
  for (const name of TEXTS) {
    if (typeof (options?.[name] ?? "") !== "string") throw badArgument(name, "text", options[name]);
  }
  for (const name of ["layer", "wallLayer"] as const) {
    if (!Array.isArray(options?.[name] ?? [])) throw badArgument(name, "a list of names", options[name]);
  }
  if (typeof content === "string" || ArrayBuffer.isView(content)) return read(content, options);
  if (content?.byteLength === undefined) throw badArgument("content", "a file's bytes or text", content);
  return read(new Uint8Array(content), options);
}

/** Whatever is wrong is thrown at once, and not while the chunks are being written. */
export function writeMaze(maze: Maze, format: OutputFormat, options: WriteOptions = {}): Writing {
  const { grid } = boardOf(maze);
  checkOptions(options, WRITE_OPTIONS);
  const { path = [], diagonals = "never", charset = "utf8" } = options;
  if (path.length !== 0) positionsAt(grid, path, "path");
  checkChoice("diagonal rule", diagonals, DIAGONAL_RULES, "diagonals");
  checkChoice("charset", charset, ["utf8", "ascii"]);
  return write(maze, format, { ...options, picture: options.picture as SourcePicture | undefined });
}
