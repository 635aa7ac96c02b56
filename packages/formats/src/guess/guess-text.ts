import { show } from "@bearings/core/internal/errors";
import type { Input } from "../reading/input.ts";
import { checkRowLengths, indentOf, isTooLong, type Line, placeOf, skippedNotices } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import { ReadError } from "../reading/read-error.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import { readingOf } from "../reading/reading-of.ts";
import type { Sketch } from "../reading/sketch.ts";
import { findBracketed } from "./matrix/bracketed.ts";
import { definedEnds } from "./matrix/c-defines.ts";
import { findDelimited } from "./matrix/delimited.ts";
import { sketchMatrix } from "./matrix/read-matrix.ts";
import type { Table } from "./matrix/table.ts";
import { glanceAt, outerLines, withoutBanner, withTopIndented } from "./text/find-rows.ts";
import { sketchTiles } from "./text/tile-picture.ts";
import { findTileRows, WALL_CHARACTERS } from "./text/tile-rows.ts";
import { sketchDrawing } from "./text/wall-drawing.ts";
import { findDrawing } from "./text/wall-rows.ts";

/** One family's offer to read a text. */
interface Claim {
  readonly rows: readonly Line[];
  /** With `--wall`, whatever passes for a matrix passes for a picture too, so a matrix counts for more. */
  readonly bonus?: number;
  /** The lines of the file that it covers, if they are not `rows`. */
  readonly span?: readonly Line[];
  read(): Sketch;
}

/** Takes whatever text has no signature. */
export const textGuesser: Reader = {
  name: "text",
  formats: ["tiles", "wide-tiles", "walls", "matrix", "json"],
  read({ lines }: Input, options: ReadOptions): Reading {
    // JSON that is not Bearings' own can only be a matrix.
    const inputFormat = options.inputFormat === "json" ? "matrix" : options.inputFormat;
    return readingOf(sketchText(lines, { ...options, inputFormat }), options);
  },
};

/** Each family finds the lines that look like its rows, and the one that accounts for the most text reads them. */
function sketchText(all: readonly Line[], options: ReadOptions): Sketch {
  const { inputFormat, wall, costs } = options;
  if (all.length === 0) throw new ReadError("there is nothing in it");
  const lines = withoutBanner(all);
  const family = inputFormat?.replace("wide-", "") ?? (costs ? "matrix" : undefined);
  const allows = (name: string): boolean => family === undefined || family === name;
  const array = allows("matrix") || allows("tiles") ? bracketedClaim(lines, options) : undefined;
  checkRowLengths(array?.rows ?? []);
  // Only an array can put a whole large maze on one line.
  if (array?.span?.some(isTooLong)) return readClaim(array, all);
  checkRowLengths(lines);
  const claims = [
    array,
    allows("matrix") ? delimitedClaim(lines, options) : undefined,
    allows("walls") && (wall === undefined || family === "walls") ? drawingClaim(lines, options) : undefined,
    allows("tiles") ? tileClaim(lines, options) : undefined,
  ].filter((claim): claim is Claim => claim !== undefined && claim.rows.length > 0);

  const weightOf = ({ rows, span = rows, bonus = 1 }: Claim): number =>
    bonus * span.reduce((sum, { text }) => sum + text.length, 0);
  const best = claims.reduce(
    (a: Claim | undefined, b) => (a === undefined || weightOf(b) > weightOf(a) ? b : a),
    undefined,
  );
  // A scrap among lines that no reader knows is more likely their heading than the maze.
  if (best === undefined || isScrap(best, lines)) throw noMaze(lines, options);
  return readClaim(best, all);
}

function readClaim({ rows, span = rows, read }: Claim, all: readonly Line[]): Sketch {
  const sketch = read();
  return { ...sketch, notices: [...skippedNotices(all, span), ...sketch.notices] };
}

function isScrap({ rows, span = rows }: Claim, lines: readonly Line[]): boolean {
  if (span !== rows || rows.length === lines.length) return false;
  const widest = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
  const counts = new Map<number, number>();
  for (const { text, number } of lines) {
    const isSkipped = number < span[0].number || number > span[span.length - 1].number;
    if (isSkipped) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  }
  const hasLargerBlock = [...counts].some(([length, count]) => count >= 3 && count > rows.length && length >= widest);
  return hasLargerBlock || (rows.length === 1 && lines.length > 3);
}

function bracketedClaim(lines: readonly Line[], options: ReadOptions): Claim | undefined {
  const array = findBracketed(lines, options.wall);
  if (array === undefined) return undefined;
  const { rows, span, isPicture, fault } = array;
  if (!isPicture && options.inputFormat?.endsWith("tiles")) return undefined;
  const read = (): Sketch => {
    if (fault !== undefined) throw fault;
    if (isPicture) return sketchText(rows, options);
    const sketch = sketchMatrix(array, options);
    return { ...sketch, marks: [...sketch.marks, ...definedEnds(lines, sketch.board.grid)] };
  };
  return { rows, span, bonus: 1.5, read };
}

function delimitedClaim(lines: readonly Line[], options: ReadOptions): Claim | undefined {
  const table = findDelimited(lines, options);
  if (table === undefined || (!options.inputFormat && !options.costs && isDrawnInDigits(table, options.wall))) {
    return undefined;
  }
  return { rows: table.rows, bonus: 1.5, read: (): Sketch => sketchMatrix(table, options) };
}

/** With a digit for its wall and spaces for its floor, a picture looks like a matrix that has no other number. */
function isDrawnInDigits({ rows }: Table, wall: string | undefined): boolean {
  if (wall === undefined) return false;
  const isDrawn = (text: string): boolean =>
    !/[,;\t]|true|false/i.test(text) &&
    [...text].every((character) => wall.includes(character) || !/\d/.test(character));
  return (
    outerLines(rows).every(({ text }) => isDrawn(glanceAt(text))) && rows.some(({ text }) => text.trim().includes(" "))
  );
}

function drawingClaim(lines: readonly Line[], options: ReadOptions): Claim | undefined {
  const drawing = findDrawing(lines);
  return (
    drawing && {
      rows: drawing.rows,
      read: (): Sketch => readAligned(drawing.rows, (rows) => sketchDrawing({ ...drawing, rows }, options)),
    }
  );
}

function tileClaim(lines: readonly Line[], options: ReadOptions): Claim {
  const rows = findTileRows(lines, options.wall);
  return { rows, read: (): Sketch => readAligned(rows, (aligned) => sketchTiles(aligned, options)) };
}

function readAligned(rows: readonly Line[], read: (rows: readonly Line[]) => Sketch): Sketch {
  const aligned = withTopIndented(rows);
  const sketch = read(aligned);
  if (aligned === rows) return sketch;
  return { ...sketch, notices: [`assuming that line ${rows[0].number} has lost its indentation`, ...sketch.notices] };
}

function noMaze(lines: readonly Line[], { inputFormat, costs, wall }: ReadOptions): ReadError {
  const line = lines[lines.length >> 1];
  const [character] = line.text.trimStart();
  const seen = `${show(character)} at ${placeOf(line, indentOf(line))}`;
  if (inputFormat !== undefined || costs) {
    const flag = inputFormat === undefined ? "--costs" : `--input-format ${inputFormat}`;
    return new ReadError(
      `found no maze of the kind that ${flag} asks for, but ${seen}`,
      inputFormat ? "inputFormat" : "costs",
    );
  }
  const walls = wall === undefined ? [...WALL_CHARACTERS].join(" ") : show(wall);
  const cause = `found no wall drawing, matrix or picture with walls of ${walls}, but ${seen}`;
  return new ReadError(`${cause}; name the wall characters with --wall`, "wall", "inputFormat");
}
