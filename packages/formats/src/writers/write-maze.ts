import { BearingsError, type Maze, type Point } from "@bearings/core";
import { checkChoice } from "@bearings/core/internal/errors";
import { boardOf, checkPositionCount, createGrid, isWoven, toBlocks } from "@bearings/core/internal/maze";
import { checkDrawable, mazeToSvg } from "@bearings/render";
import { hasTextForm } from "@bearings/render-ascii";
import { noteForSvg } from "../documents/svg-note.ts";
import { type Notice, notice } from "../facts/fact.ts";
import { type LayoutOptions, layoutOf } from "../layouts/layout.ts";
import type { SourcePicture } from "../reading/source-picture.ts";
import { documentLines } from "./document.ts";
import { type Dimensions, type FileFormat, FORMATS, OUTPUT_FORMATS, type OutputFormat } from "./formats.ts";
import { fittedTo, layoutLines } from "./layout.ts";
import { lossesOf } from "./losses.ts";
import { cLines, csvLines, jsonMatrixLines } from "./matrix.ts";
import { movingAiLines } from "./moving-ai.ts";
import { checkImageSize, drawOnPicture, drawPng } from "./png.ts";
import { type TextOptions, textLines } from "./text.ts";

export interface WriteOptions extends TextOptions, LayoutOptions {
  /** For `png`: the picture that the maze was read from, to draw on. */
  readonly picture?: SourcePicture;
  /** For `svg` and `pdf`: a heading. */
  readonly title?: string;
}

/** The file that `writeMaze` gives. */
export interface Writing {
  /** The file in pieces, made as they are asked for. It can be gone through once. */
  readonly chunks: Iterable<string | Uint8Array<ArrayBuffer>>;
  /** What the format could not hold, to be shown to the user. */
  readonly notices: readonly Notice[];
}

type Writer = (maze: Maze, options: WriteOptions) => Writing["chunks"];

const WRITERS: Readonly<Record<OutputFormat, Writer>> = {
  text: textLines,
  json: (maze, options) => linesOf(documentLines(maze, options)),
  matrix: (maze) => linesOf(jsonMatrixLines(maze)),
  csv: (maze) => linesOf(csvLines(maze)),
  c: (maze) => linesOf(cLines(maze)),
  movingai: (maze) => linesOf(movingAiLines(maze)),
  layout: (maze, options) => linesOf(layoutLines(maze, layoutOf(options))),
  png: (maze, options) => [
    new Uint8Array(isOnPicture(maze, options) ? drawOnPicture(maze, options.picture, options) : drawPng(maze, options)),
  ],
  svg: (maze, { path, searched, title, wallWidth, diagonals }) => [
    mazeToSvg(maze, { solution: path, searched, title, wallWidth, metadata: noteForSvg(maze, diagonals) }),
  ],
};

/** Release 1.1.0 drew hex and staggered tiles as squares, and a route of their true shape would not fit those. */
const isOnPicture = (maze: Maze, options: WriteOptions): options is WriteOptions & { picture: SourcePicture } =>
  options.picture !== undefined && boardOf(maze).grid.isSquare;

/** Throws if a format cannot hold a maze of this shape and size. */
export function checkWritable(maze: Dimensions, format: FileFormat): void {
  const { shape, width, height } = maze;
  const { shapes } = FORMATS[format];
  if (shapes !== "all" && !hasTextForm(shape))
    throw new BearingsError("unsupported", notice("no-such-form", { shape, format }));
  if (format === "png") checkImageSize(maze);
  if (format === "svg" || format === "pdf") checkDrawable(createGrid(shape, width, height).size, "this maze");
  if (shapes === "tiles" && shape === "square") {
    const subject = `widened into tiles for ${format}, a ${width}x${height} maze`;
    checkPositionCount((2 * width + 1) * (2 * height + 1), subject);
  }
}

/** The maze as a format will hold it, and what is lost. It throws what writing would, and draws nothing. */
export function planWriting(
  maze: Maze,
  format: FileFormat,
  options: WriteOptions,
): { written: Maze; notices: Notice[] } {
  checkWritable(maze, format);
  const board = boardOf(maze);
  const { shapes, takes } = FORMATS[format];
  if (shapes === "tiles" && isWoven(board)) throw new BearingsError("unsupported", notice("no-crossings", { format }));
  const tiles = shapes === "tiles" ? toBlocks(maze) : maze;
  const written = format === "layout" ? fittedTo(layoutOf(options), tiles) : tiles;
  const notices = lossesOf(maze, written, format, options);
  const drawsNoLines = board.hasWallTiles || (format === "png" && isOnPicture(maze, options));
  if (options.wallWidth !== undefined && takes?.includes("wallWidth") && drawsNoLines)
    notices.push(notice("no-thin-walls"));
  return { written, notices };
}

/** Whatever is wrong is thrown at once, and not while the chunks are being written. */
export function writeMaze(maze: Maze, format: OutputFormat, options: WriteOptions = {}): Writing {
  const { written, notices } = planWriting(maze, checkChoice("format", format, OUTPUT_FORMATS), options);
  return { chunks: WRITERS[format](written, options), notices };
}

export interface SaveOptions extends WriteOptions {
  readonly paper?: string;
  readonly font?: Uint8Array;
}

interface PdfWriter {
  mazeToPdf(maze: Maze, options: SaveOptions & { solution?: readonly Point[] }): Promise<Uint8Array>;
}

/** `writeMaze` with PDF too. `loadPdf` imports its writer, which is large, and is called only for a PDF. */
export async function saveMaze(
  maze: Maze,
  format: FileFormat,
  options: SaveOptions,
  loadPdf: () => Promise<PdfWriter>,
): Promise<Writing> {
  if (format !== "pdf") return writeMaze(maze, format, options);
  const { notices } = planWriting(maze, format, options);
  const pdf = await (await loadPdf()).mazeToPdf(maze, { ...options, solution: options.path });
  return { chunks: [new Uint8Array(pdf)], notices };
}

function* linesOf(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}
