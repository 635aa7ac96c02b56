// `readMaze` and `writeMaze` as the package offers them: without what only the apps use, and with their arguments checked.

import type { DiagonalRule, Maze, Point } from "@bearings/core";
import { badArgument, checkChoice, checkOptions } from "@bearings/core/internal/errors";
import { boardOf, DIAGONAL_RULES, positionsAt } from "@bearings/core/internal/maze";
import type { LayoutOptions } from "./layouts/layout.ts";
import { readMaze as read } from "./readers/read-maze.ts";
import { cropOfText, textOfCrop } from "./reading/advice.ts";
import { bytesOf } from "./reading/input.ts";
import { type Crop, READ_OPTIONS, type ReadOptions } from "./reading/options.ts";
import type { Reading as FullReading } from "./reading/reader.ts";
import type { SourcePicture } from "./reading/source-picture.ts";
import type { OutputFormat } from "./writers/formats.ts";
import { type Writing, writeMaze as write } from "./writers/write-maze.ts";

/** What `readMaze` found in a file. */
export interface Reading extends Pick<FullReading, "maze" | "format" | "legend" | "notices" | "diagonals"> {
  /** For an image. It is opaque: give it to `writeMaze` to draw a route on it. */
  readonly picture?: object;
}

/** The options of `writeMaze`. */
export interface WriteOptions extends LayoutOptions {
  /** For `text`, `png` and `svg`, a route to draw: the `path` of `solve`. */
  readonly path?: readonly Point[];
  /** The rule for diagonal steps, which `json`, `png` and `svg` keep. */
  readonly diagonals?: DiagonalRule;
  /** For `text`. Default: `utf8`. */
  readonly charset?: "utf8" | "ascii";
  /** For `text`: two columns make a tile look square in a terminal. Default: 1. */
  readonly tileWidth?: 1 | 2;
  /** For `png`: the `picture` of the maze's reading, to draw on. */
  readonly picture?: object;
  /** For `svg`: a heading above the maze. */
  readonly title?: string;
  /** For `png` and `svg`: the width of thin walls, from 0.02 to 0.4 of a cell (0.2 with crossings). Default: 0.12. */
  readonly wallWidth?: number;
}

const TEXTS = ["wall", "floor", "mapLevel", "encoding", "layout", "tiles"] as const;
const WRITE_OPTIONS = [
  "path",
  "diagonals",
  "charset",
  "tileWidth",
  "picture",
  "title",
  "wallWidth",
  "layout",
  "tiles",
  "base",
  "exercise",
];

/** Reads a maze in any known form. Throws a BearingsError if the file is damaged or open to more than one reading. */
export function readMaze(content: ArrayBufferView | ArrayBuffer | string, options: ReadOptions = {}): Reading {
  checkOptions(options, READ_OPTIONS);
  const check = (name: keyof ReadOptions, expected: string, holds: (value: unknown) => boolean): void => {
    if (options[name] !== undefined && !holds(options[name])) throw badArgument(name, expected, options[name]);
  };
  const isText = (value: unknown): boolean => typeof value === "string";
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
  for (const name of TEXTS) check(name, "text", isText);
  for (const name of ["layer", "wallLayer", "wallObject"] as const) check(name, "a list of names", isList);
  for (const name of ["wallProperty", "floorProperty"] as const)
    check(name, "a name or a list of names", (value) => isList([value].flat()));
  check("costs", "true or false (a table of costs goes in tileCosts)", (value) => typeof value === "boolean");
  check(
    "crop",
    "x, y, width and height in pixels",
    (crop) => crop !== null && cropOfText(textOfCrop(crop as Crop)) !== undefined,
  );

  if (typeof content !== "string" && content?.byteLength === undefined)
    throw badArgument("content", "a file's bytes or text", content);
  const { maze, format, legend, notices, diagonals, picture } = read(
    typeof content === "string" ? content : bytesOf(content),
    options,
  );
  return { maze, format, legend, notices, diagonals, picture };
}

/** Whatever is wrong is thrown at once, and not while the chunks are being written. */
export function writeMaze(maze: Maze, format: OutputFormat, options: WriteOptions = {}): Writing {
  const { grid } = boardOf(maze);
  checkOptions(options, WRITE_OPTIONS);
  const { path = [], diagonals = "never", charset = "utf8" } = options;
  if (path.length !== 0) positionsAt(grid, path, "path");
  checkChoice("diagonal rule", diagonals, DIAGONAL_RULES, "diagonals");
  if (typeof (options.title ?? "") !== "string") throw badArgument("title", "text", options.title);
  checkChoice("charset", charset, ["utf8", "ascii"]);
  return write(maze, format, { ...options, picture: options.picture as SourcePicture | undefined });
}
