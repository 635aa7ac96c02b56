import type { Maze } from "@bearings/core";
import { BearingsError } from "@bearings/core";
import { checkChoice } from "@bearings/core/internal/errors";
import { boardOf, checkPositionCount, isWoven, toBlocks } from "@bearings/core/internal/maze";
import { hasTextForm } from "@bearings/render-ascii";
import { type Notice, notice } from "../facts/fact.ts";
import { type LayoutOptions, layoutOf } from "../layouts/layout.ts";
import type { SourcePicture } from "../reading/source-picture.ts";
import { documentLines } from "./document.ts";
import { type Dimensions, OUTPUT_FORMATS, type OutputFormat } from "./formats.ts";
import { fittedTo, layoutLines } from "./layout.ts";
import { lossesOf } from "./losses.ts";
import { cLines, csvLines, jsonMatrixLines } from "./matrix.ts";
import { movingAiLines } from "./moving-ai.ts";
import { drawOnPicture, drawPng, imageSizeOf } from "./png.ts";
import { type TextOptions, textLines } from "./text.ts";

export interface WriteOptions extends TextOptions, LayoutOptions {
  /** For `png`: the picture that the maze was read from, to draw on. */
  readonly picture?: SourcePicture;
}

/** The file that `writeMaze` gives. */
export interface Writing {
  /** The file in pieces, made as they are asked for. It can be gone through once. */
  readonly chunks: Iterable<string | Uint8Array<ArrayBuffer>>;
  /** What the format could not hold, to be shown to the user. */
  readonly notices: readonly Notice[];
}

const TILE_WRITERS = { matrix: jsonMatrixLines, csv: csvLines, c: cLines, movingai: movingAiLines } as const;

const holdsOnlyTiles = (format: OutputFormat): boolean => format in TILE_WRITERS || format === "layout";

/** Throws if a format cannot hold a maze of this shape and size. */
export function checkWritable(maze: Dimensions, format: OutputFormat): void {
  const { shape, width, height } = maze;
  if (checkChoice("format", format, OUTPUT_FORMATS) === "json") return;
  if (!hasTextForm(shape)) throw new BearingsError("unsupported", notice("no-such-form", { shape, format }));
  if (format === "png") imageSizeOf(maze);
  if (holdsOnlyTiles(format) && shape === "square") {
    const subject = `widened into tiles for ${format}, a ${width}x${height} maze`;
    checkPositionCount((2 * width + 1) * (2 * height + 1), subject);
  }
}

/** Whatever is wrong is thrown at once, and not while the chunks are being written. */
export function writeMaze(maze: Maze, format: OutputFormat, options: WriteOptions = {}): Writing {
  checkWritable(maze, format);
  if (holdsOnlyTiles(format) && isWoven(boardOf(maze))) {
    throw new BearingsError("unsupported", notice("no-crossings", { format }));
  }
  const { picture } = options;
  const writing = (chunks: Writing["chunks"], written: Maze = maze): Writing => ({
    chunks,
    notices: lossesOf(maze, written, format, options),
  });
  switch (format) {
    case "text":
      return writing(textLines(maze, options));
    case "json":
      return writing(linesOf(documentLines(maze, options.diagonals)));
    case "png":
      return writing([
        new Uint8Array(picture === undefined ? drawPng(maze, options) : drawOnPicture(maze, picture, options)),
      ]);
    case "layout": {
      const layout = layoutOf(options);
      const tiles = fittedTo(layout, toBlocks(maze));
      return writing(linesOf(layoutLines(tiles, layout)), tiles);
    }
    default: {
      const tiles = toBlocks(maze);
      return writing(linesOf(TILE_WRITERS[format](tiles)), tiles);
    }
  }
}

function* linesOf(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}
