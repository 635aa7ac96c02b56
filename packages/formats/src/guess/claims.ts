import { notice } from "../facts/fact.ts";
import { C_COMMENT, definedEnds } from "../reading/c-defines.ts";
import { commonest, type Line } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Sketch } from "../reading/sketch.ts";
import type { Header } from "./header.ts";
import { findBracketed } from "./matrix/bracketed.ts";
import { findDelimited } from "./matrix/delimited.ts";
import { foldedByWidth } from "./matrix/flat-list.ts";
import { findMarkdownTable } from "./matrix/markdown-table.ts";
import { sketchMatrix } from "./matrix/read-matrix.ts";
import type { Table } from "./matrix/table.ts";
import { glanceAt, hasWord, withTopIndented } from "./text/find-rows.ts";
import { sketchTiles } from "./text/tile-picture.ts";
import { checkOneCase, findEvenBlock, findTileRows, knownCharacters } from "./text/tile-rows.ts";
import { sketchDrawing } from "./text/wall-drawing.ts";
import { findDrawing } from "./text/wall-rows.ts";

/** One kind of reader's offer to read a text. */
export interface Claim {
  readonly rows: readonly Line[];
  /** The lines of the file that it covers. */
  readonly span: readonly Line[];
  /** The maze's width in tiles, judging by the first row. */
  readonly width: number;
  /** The share of those lines that it explains. A character that gets a position but no meaning counts half. */
  readonly share: number;
  read(header: Header): Sketch;
}

const SAMPLED_ROWS = 24;

export const lengthOf = (lines: readonly Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

const sampleOf = (rows: readonly Line[]): Line[] =>
  rows.filter((_, y) => y % Math.ceil(rows.length / SAMPLED_ROWS) === 0);

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const namedSymbols = ({ wall = "", floor = "" }: ReadOptions): string => wall + floor;

/** An array in JSON or in a program's source. `readPicture` is for one whose rows are strings. */
export function arrayClaim(
  lines: readonly Line[],
  options: ReadOptions,
  readPicture: (rows: readonly Line[]) => Sketch,
): Claim | undefined {
  const array = findBracketed(lines, namedSymbols(options));
  if (array === undefined) return undefined;
  const { rows, span, isPicture, fault } = array;
  if (!isPicture && options.inputFormat?.endsWith("tiles")) return undefined;
  const read = (): Sketch => {
    if (fault !== undefined) throw fault;
    if (isPicture) return readPicture(rows);
    const isOwn =
      !options.costs &&
      !options.floor &&
      lines.some(({ text }) => text === C_COMMENT) &&
      rows.some(({ text }) => text.includes("1"));
    const sketch = sketchMatrix(
      foldedByWidth(array, lines),
      isOwn ? { ...options, wall: options.wall ?? "1" } : options,
    );
    return { ...sketch, marks: [...sketch.marks, ...definedEnds(lines, sketch.board.grid)] };
  };
  return { rows, span, width: 0, share: 1, read };
}

/** A Markdown table, and a matrix with a row on each line. */
export function matrixClaims(lines: readonly Line[], options: ReadOptions): Claim[] {
  const claimOf = (table: Table, span: readonly Line[], extra: number): Claim => {
    const widths = sampleOf(table.rows).map((row) => table.fieldsOf(row).length);
    const width = commonest(widths);
    const share = meanOf(widths.map((each) => (each === width ? 1 : 0.5))) + extra / lengthOf(span);
    return { rows: table.rows, span, width, share, read: (): Sketch => sketchMatrix(table, options) };
  };
  const [markdown, delimited] = [findMarkdownTable(lines, namedSymbols(options)), findDelimited(lines, options)];
  return [
    markdown ? claimOf(markdown, markdown.span, lengthOf(markdown.heading)) : [],
    delimited ? claimOf(delimited, delimited.rows, 0) : [],
  ].flat();
}

export function drawingClaim(lines: readonly Line[], options: ReadOptions): Claim | undefined {
  const drawing = findDrawing(lines);
  if (drawing === undefined) return undefined;
  const read = (): Sketch => readAligned(drawing.rows, (rows) => sketchDrawing({ ...drawing, rows }, options));
  return pictureClaim(drawing.rows, (character) => /[-|+_o .:*SEG\u2500-\u257f]/.test(character), read);
}

/** The rows that are mostly known characters, and the block of equally long lines, whatever its characters. */
export function tileClaims(lines: readonly Line[], options: ReadOptions): Claim[] {
  return [findTileRows(lines, options), findEvenBlock(lines)].map((rows) =>
    pictureClaim(rows, knownCharacters(options), (header: Header): Sketch => {
      checkOneCase(lines);
      return readAligned(rows, (each) => sketchTiles(each, header, options));
    }),
  );
}

/**
 * Scores rows as a picture. An unknown character that most rows have is a kind of tile. Any other lowers the score, as
 * a title does.
 */
function pictureClaim(rows: readonly Line[], isKnown: (character: string) => boolean, read: Claim["read"]): Claim {
  const sample = sampleOf(rows).map(({ text }) => glanceAt(text));
  const worth = new Map<string, number>();
  for (const character of new Set(sample.join(""))) {
    worth.set(
      character,
      isKnown(character)
        ? 1
        : 2 * sample.filter((text) => text.includes(character)).length > sample.length
          ? 0.5
          : -0.25,
    );
  }
  const width = commonest(sampleOf(rows).map(({ text }) => text.length));
  const explained = sampleOf(rows).map(({ text }, y) => {
    const isTitle = hasWord(sample[y]) && text[0] !== rows[rows.length >> 1].text[0];
    const characters = [...sample[y]].reduce((sum, character) => sum + (worth.get(character) as number), 0);
    return isTitle ? 0 : text.length === width ? characters : 0.75 * characters;
  });
  const share = meanOf(explained) / meanOf(sample.map((text) => [...text].length));
  return { rows, span: rows, width: rows[0]?.text.trim().length, share, read };
}

function readAligned(rows: readonly Line[], read: (rows: readonly Line[]) => Sketch): Sketch {
  const aligned = withTopIndented(rows);
  const sketch = read(aligned);
  if (aligned === rows) return sketch;
  return { ...sketch, notices: [notice("lost-indentation", { line: rows[0].number }), ...sketch.notices] };
}
