import type { Maze } from "@bearings/core";
import { badArgument, checkChoice, checkOptions } from "@bearings/core/internal/errors";
import { fromMazeDocument } from "../json/maze-document.ts";
import { namesOwnFormat, parseJson } from "../json/parse-document.ts";
import { isPng } from "../png/chunks.ts";
import { type SourcePicture, sketchPng } from "../png/read-png.ts";
import { splitLines } from "../text/lines.ts";
import { moveEnds, settleEnds } from "./ends.ts";
import { looksInverted } from "./inverted.ts";
import { MAX_FILE_BYTES, pastLimit } from "./limits.ts";
import { INPUT_FORMATS, type InputFormat, type ReadOptions } from "./options.ts";
import { ReadError } from "./read-error.ts";
import { sketchText } from "./read-text.ts";
import type { Sketch } from "./sketch.ts";

export interface Reading {
  readonly maze: Maze;
  /** The reader that was used. */
  readonly format: InputFormat;
  /** What was assumed or skipped, a line each, to be shown to the user. */
  readonly notices: readonly string[];
  /** For a PNG: give it to `writeMaze` to draw a route on it. */
  readonly picture?: SourcePicture;
}

const OPTIONS: readonly (keyof ReadOptions)[] = ["inputFormat", "wall", "costs", "from", "to", "maxPositions"];

/** Files that people take for mazes and that no reader opens, by their first bytes as UTF-8 decodes them. */
const FOREIGN_FILES: readonly (readonly [RegExp, string])[] = [
  [/^\ufffd{3}.\0|^\ufffd{3}.{1,4}(JFIF|Exif)/s, "this is a JPEG, which blurs walls; save the original as a PNG"],
  [/^(GIF8[79]a|RIFF.{1,4}WEBP|BM.{1,4}\0\0)/s, "this is an image, but not a PNG; save it as one"],
  [/^%PDF-|^\s{0,9}(<\?xml|<svg)/, "this is a vector drawing; export it as a PNG, or use the maze's code"],
  [/^PK.{1,8}\0/s, "this is a spreadsheet or an archive; save the maze as CSV or text"],
  [/\0|^([^\ufffd]*\ufffd){100}/, "this is not UTF-8 text or a PNG; if it is text, save it as UTF-8"],
];

/** Reads a maze in any known form. Throws a BearingsError, which is a ReadError if the file itself is at fault. */
export function readMaze(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  const { inputFormat, wall } = options;
  checkOptions(options, OPTIONS);
  if (inputFormat !== undefined) checkChoice("input format", inputFormat, INPUT_FORMATS);
  if (wall === "") throw badArgument("--wall", "at least one character", wall);
  if (input.length > MAX_FILE_BYTES) throw pastLimit("the file", MAX_FILE_BYTES / 2 ** 20, "MiB");

  const wantsImage = inputFormat === "png" || inputFormat === "pixels";
  if (typeof input !== "string" && isPng(input)) {
    if (inputFormat !== undefined && !wantsImage) {
      throw new ReadError(`this is a PNG, not ${inputFormat}; leave out --input-format`, "inputFormat");
    }
    const sketch = sketchPng(input, options);
    return { ...readingOf(sketch, options), picture: sketch.picture };
  }
  const head = textOf(input.slice(0, 1000));
  const foreign = FOREIGN_FILES.find(([pattern]) => pattern.test(head));
  if (foreign !== undefined) throw new ReadError(foreign[1]);
  if (wantsImage) throw new ReadError("this is not a PNG; leave out --input-format", "inputFormat");

  const text = textOf(input);
  const isDocument = namesOwnFormat(text);
  const isArray = inputFormat === "json" && !isDocument && /\[\s*\[/.test(text);
  if (inputFormat === undefined ? isDocument : inputFormat === "json" && !isArray) {
    // A document that was pasted may have a title or a code fence around it.
    const document = parseJson(text.slice(Math.max(text.indexOf("{"), 0)).replace(/\n`{3}\s*$/, ""));
    return { maze: moveEnds(fromMazeDocument(document, options.maxPositions), options), format: "json", notices: [] };
  }
  return readingOf(sketchText(splitLines(text), isArray ? { ...options, inputFormat: "matrix" } : options), options);
}

function textOf(input: Uint8Array | string): string {
  return typeof input === "string" ? input.replace(/^\ufeff/, "") : new TextDecoder().decode(input);
}

/** For the formats in which people disagree about which value is the wall. */
const OTHER_WALL: Partial<Record<InputFormat, string>> = { matrix: "0", png: "white", pixels: "white" };

function readingOf(sketch: Sketch, options: ReadOptions): Reading {
  const { format, board } = sketch;
  const ends = settleEnds(sketch, options);
  const notices = [...sketch.notices, ...ends.notices];
  if (options.costs && format !== "matrix") notices.unshift("--costs applies only to a matrix, and was ignored");
  if (format in OTHER_WALL && options.wall === undefined && !options.costs && looksInverted(board)) {
    notices.push(`the maze has floor all round it; if that is its outer wall, say --wall ${OTHER_WALL[format]}`);
  }
  return { maze: ends.maze, format, notices };
}
