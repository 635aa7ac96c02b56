import type { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { notice, refusal } from "../facts/fact.ts";
import { tilesOf } from "../layouts/tiles.ts";
import { setting } from "../reading/advice.ts";
import { readingOf } from "../reading/ends.ts";
import type { Input } from "../reading/input.ts";
import {
  checkRowLengths,
  commonest,
  halfWidth,
  indentOf,
  isTooLong,
  type Line,
  skippedNotices,
  withHalfWidths,
} from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import type { Sketch } from "../reading/sketch.ts";
import { Header } from "./header.ts";
import { WALL_SYMBOLS } from "./legend.ts";
import { findBracketed } from "./matrix/bracketed.ts";
import { C_COMMENT, definedEnds } from "./matrix/c-defines.ts";
import { findDelimited } from "./matrix/delimited.ts";
import { foldedByWidth } from "./matrix/flat-list.ts";
import { findMarkdownTable } from "./matrix/markdown-table.ts";
import { sketchMatrix } from "./matrix/read-matrix.ts";
import type { Table } from "./matrix/table.ts";
import { withEvenWidths } from "./text/even-widths.ts";
import { glanceAt, hasWord, outerLines, withoutBanner, withTopIndented } from "./text/find-rows.ts";
import { sketchTiles } from "./text/tile-picture.ts";
import { checkOneCase, findTileRows } from "./text/tile-rows.ts";
import { sketchDrawing } from "./text/wall-drawing.ts";
import { findDrawing } from "./text/wall-rows.ts";
import { refuseWallList } from "./wall-list.ts";

/** One family's offer to read a text. */
interface Claim {
  readonly rows: readonly Line[];
  /** With named walls, whatever passes for a matrix passes for a picture too, so a matrix counts for more. */
  readonly bonus?: number;
  /** The lines of the file that it covers, if they are not `rows`. */
  readonly span?: readonly Line[];
  read(header: Header): Sketch;
}

/** A size, or the ends. */
const SPACED_NUMBERS = /^\d+( \d+){1,3}$/;

/** Takes whatever text no other reader has. */
export const textGuesser: Reader = {
  formats: ["tiles", "wide-tiles", "walls", "matrix", "json"],
  takes: ["wall", "costs", "tileCosts", "tiles", "base"],
  fits: (): boolean => true,
  read(input: Input, given: ReadOptions): Reading {
    if (input.lines.length === 0) throw refusal("empty-file");
    if (given.inputFormat === undefined && !given.costs) refuseWallList(input.lines);
    const wall = given.wall ?? (given.tiles === undefined ? undefined : tilesOf(given.tiles).wall);
    const options = {
      ...given,
      wall: wall && halfWidth(wall).replaceAll("\ufe0f", ""),
      // JSON that is not Bearings' own can only be a matrix.
      inputFormat: given.inputFormat === "json" ? "matrix" : given.inputFormat,
    };
    const lines = given.inputFormat === "tiles" ? input.lines : withEvenWidths(input.lines, wall);
    return readingOf(sketchText(withHalfWidths(lines), options), options);
  },
};

/** Each family finds the lines that look like its rows, and the one that accounts for the most text reads them. */
function sketchText(all: readonly Line[], options: ReadOptions): Sketch {
  const { inputFormat, wall, costs } = options;
  const lines = withoutBanner(all);
  const family = inputFormat?.replace("wide-", "") ?? (costs ? "matrix" : undefined);
  const allows = (name: string): boolean => family === undefined || family === name;
  const array = allows("matrix") || allows("tiles") ? bracketedClaim(lines, options) : undefined;
  checkRowLengths(array?.rows ?? []);
  // Only an array can put a whole large maze on one line.
  if (array?.span?.some(isTooLong)) return readClaim(array, all, options);
  checkRowLengths(lines);
  const claims = [
    array,
    allows("matrix") ? markdownClaim(lines, options) : undefined,
    allows("matrix") ? delimitedClaim(lines, options) : undefined,
    allows("walls") && (wall === undefined || family === "walls") ? drawingClaim(lines, options) : undefined,
    allows("tiles") ? tileClaim(lines, options) : undefined,
  ].filter((claim): claim is Claim => claim !== undefined && claim.rows.length > 0);

  const weightOf = ({ rows, span = rows, bonus = 1 }: Claim): number =>
    bonus * span.reduce((sum, { text }) => sum + text.length, 0);
  const isHeaderOf = ({ rows }: Claim, grid: Claim): boolean =>
    rows.length <= 3 &&
    rows[rows.length - 1].number < grid.rows[0].number &&
    new Header(rows, grid.rows).statesSize(grid.rows[0].text.trim().length, grid.rows.length);
  // The size of a tiny maze can be longer than the maze.
  const mazes = claims.filter((claim) => !claims.some((other) => isHeaderOf(claim, other)));
  const best = mazes.reduce(
    (a: Claim | undefined, b) => (a === undefined || weightOf(b) > weightOf(a) ? b : a),
    undefined,
  );
  // A scrap among lines that no reader knows is more likely their heading than the maze.
  const block = allows("tiles") ? evenBlock(lines) : [];
  if (best !== undefined && !isScrap(best, lines) && (wall !== undefined || best.bonus || !isFloorOf(block, best)))
    return readClaim(best, all, options);
  if (block.length === 0) throw noMaze(lines, options);
  return readClaim(
    { rows: block, read: (header: Header): Sketch => sketchTiles(block, header, options) },
    all,
    options,
  );
}

function readClaim({ rows, span = rows, read }: Claim, all: readonly Line[], options: ReadOptions): Sketch {
  const header = new Header(all, span);
  const sketch = read(header);
  header.checkOneMaze(rows, sketch.board.grid.width);
  const stated = header.endsFor(sketch, options);
  const isUnused = ({ number }: Line): boolean => !stated.lines.includes(number);
  return {
    ...sketch,
    marks: [...sketch.marks, ...stated.marks],
    notices: [
      ...skippedNotices(all.filter(isUnused), span),
      ...(stated.marks.length === 0 ? header.doubtsOfSize(sketch.board.grid) : []),
      ...sketch.notices,
      ...stated.notices,
    ],
  };
}

function isScrap({ rows, span = rows }: Claim, lines: readonly Line[]): boolean {
  if (span !== rows || rows.length === lines.length) return false;
  const widest = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
  const counts = new Map<number, number>();
  for (const { text, number } of lines) {
    const isSkipped = number < span[0].number || number > span[span.length - 1].number;
    if (isSkipped && !SPACED_NUMBERS.test(text)) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  }
  const hasLargerBlock = [...counts].some(([length, count]) => count >= 3 && count > rows.length && length >= widest);
  return hasLargerBlock || (rows.length === 1 && lines.length > 3);
}

/** Where the wall is unknown, only the rows with the most floor pass for a picture. */
function isFloorOf(block: readonly Line[], { rows }: Claim): boolean {
  const hasWall = ({ text }: Line): boolean => [...WALL_SYMBOLS, "|", "│"].some((symbol) => text.includes(symbol));
  return block.length > rows.length && block.includes(rows[0]) && !rows.some(hasWall);
}

/** The longest run of equally long lines in few characters: a picture in symbols that no convention explains. */
function evenBlock(lines: readonly Line[]): readonly Line[] {
  const lengthOf = ({ text }: Line): number => (text.length > 2 ** 12 ? text.length : [...text].length);
  const width = commonest(outerLines(lines).map(lengthOf));
  const isRow = (line: Line): boolean => lengthOf(line) === width && !SPACED_NUMBERS.test(line.text);
  const block = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
  if (block.length < 3 || width < 3) return [];
  const alphabet = new Set(block.slice(0, 20).flatMap(({ text }) => [...glanceAt(text)]));
  const isProse = alphabet.size > 12 || hasWord(glanceAt(block[0].text));
  return isProse ? [] : block;
}

function bracketedClaim(lines: readonly Line[], options: ReadOptions): Claim | undefined {
  const array = findBracketed(lines, options.wall);
  if (array === undefined) return undefined;
  const { rows, span, isPicture, fault } = array;
  if (!isPicture && options.inputFormat?.endsWith("tiles")) return undefined;
  const read = (): Sketch => {
    if (fault !== undefined) throw fault;
    if (isPicture) return sketchText(rows, options);
    const isOwn =
      !options.costs && lines.some(({ text }) => text === C_COMMENT) && rows.some(({ text }) => text.includes("1"));
    const sketch = sketchMatrix(
      foldedByWidth(array, lines),
      isOwn ? { ...options, wall: options.wall ?? "1" } : options,
    );
    return { ...sketch, marks: [...sketch.marks, ...definedEnds(lines, sketch.board.grid)] };
  };
  return { rows, span, bonus: 1.5, read };
}

function markdownClaim(lines: readonly Line[], options: ReadOptions): Claim | undefined {
  const table = findMarkdownTable(lines, options.wall);
  // To another family its heading and rule are rows, and they can be longer than all the rest.
  return table && { rows: table.rows, span: table.span, bonus: 4, read: (): Sketch => sketchMatrix(table, options) };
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
  const rows = findTileRows(lines, options);
  const read = (header: Header): Sketch => {
    checkOneCase(lines);
    return readAligned(rows, (each) => sketchTiles(each, header, options));
  };
  return { rows, read };
}

function readAligned(rows: readonly Line[], read: (rows: readonly Line[]) => Sketch): Sketch {
  const aligned = withTopIndented(rows);
  const sketch = read(aligned);
  if (aligned === rows) return sketch;
  return { ...sketch, notices: [notice("lost-indentation", { line: rows[0].number }), ...sketch.notices] };
}

function noMaze(lines: readonly Line[], { inputFormat, costs }: ReadOptions): BearingsError {
  const line = lines[lines.length >> 1];
  if (line.text.includes("\ufffd")) return refusal("wrong-encoding", { line: line.number });
  const [character] = line.text.trimStart();
  const seen = { symbol: show(character), line: line.number, column: indentOf(line) + 1 };
  if (inputFormat === undefined && !costs) return refusal("no-maze", seen);
  return refusal("no-such-maze", {
    ...seen,
    givenSettings: [inputFormat ? setting("inputFormat", inputFormat) : "costs"],
  });
}
