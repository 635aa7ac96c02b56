import { EAST, NORTH, SOUTH, WEST } from "@bearings/core/internal/maze";
import { refusal } from "../facts/fact.ts";
import { readingOf } from "../reading/ends.ts";
import type { Input } from "../reading/input.ts";
import { type Line, skippedNotices } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import { progressOver } from "../reading/progress.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import { checkSize, type Mark } from "../reading/sketch.ts";
import { type CellBits, countFaults, type Sides, sketchCellBits } from "./cell-bits.ts";

/**
 * A few rows show whether neighbours agree about their walls. The numbers of other matrices do not agree in this way.
 */
const SAMPLED_ROWS = 12;
const LONGEST_ROW = 2 ** 17;
const FEWEST_CELLS = 4;
const TITLE_LINES = 4;

/** North 1, east 2, south 4 and west 8, as in the A-Maze-ing exercise, comes first. */
const CONVENTIONS: readonly Sides[] = [0, 15].flatMap((flip) =>
  orderings([1, 2, 4, 8]).map(([north, east, south, west]) => ({
    bits: { [NORTH]: north, [EAST]: east, [SOUTH]: south, [WEST]: west },
    flip,
  })),
);

/** A number for each cell, with a bit for each side: a hex digit, or 0 to 15 between commas or spaces. */
export const wallBitsReader: Reader = {
  formats: ["wall-bits"],
  takes: [],
  fits({ lines }: Input, { wall, floor, costs, tiles, tileCosts }: ReadOptions): boolean {
    const rows = (wall ?? floor ?? tiles ?? tileCosts) !== undefined || costs ? [] : rowsAmong(lines, SAMPLED_ROWS);
    if (rows.length === 0) return false;
    const cells = cellsOf(rows);
    // A matrix of 0 and 1 agrees with itself wherever it is empty, so only the other numbers are evidence.
    const evidence = cells.values.filter((value) => value > 1).length;
    if (evidence < rows.length || cells.values.every((value) => value < 4)) return false;
    const [entry, exit, ...others] = lines.slice(lines.indexOf(rows[0]) + rows.length).slice(0, 8);
    // A few numbers above a longer text are its header.
    if (rows.length < SAMPLED_ROWS && others.length > Math.max(rows.length, 3)) return false;
    const hasEnds = [entry, exit].every((line) => /^\d+,\d+$/.test(line?.text)) && !rows[0].text.includes(",");
    if (!hasEnds && (evidence < FEWEST_CELLS || new Set(cells.values).size < 3)) return false;
    // A file with a few faults still counts as wall bits, so that its reader can say where they are.
    return likeliest(cells, rows.length === SAMPLED_ROWS).faults <= (evidence < 12 ? 0 : evidence / 8);
  },
  read({ lines }: Input, options: ReadOptions): Reading {
    const rows = rowsAmong(lines, Infinity);
    if (rows.length === 0) throw refusal("no-wall-bits");
    checkSize(valuesIn(rows[0])?.length ?? 0, rows.length, options);
    const after = lines.slice(lines.indexOf(rows[0]) + rows.length);
    if (
      after.length > 0 &&
      /^[\da-f]{2,}$/i.test(after[0].text.trim()) &&
      after[0].number === rows[rows.length - 1].number + 1
    ) {
      throw refusal("row-length", {
        line: after[0].number,
        count: after[0].text.trim().length,
        width: cellsOf([rows[0]]).width,
      });
    }
    const cells = cellsOf(rows, options);
    const sample = cellsOf(rows.slice(0, SAMPLED_ROWS));
    const sketch = sketchCellBits("wall-bits", cells, likeliest(sample, rows.length > SAMPLED_ROWS).sides, options);
    const marks = endsBelow(after, cells);
    // The exercise's own route follows the ends.
    const used = marks.length === 0 ? 0 : /^[NESW]+$/.test(after[2]?.text.trim() ?? "") ? 3 : 2;
    const notices = skippedNotices(
      lines.filter((line) => !after.slice(0, used).includes(line)),
      rows,
    );
    return readingOf({ ...sketch, marks, notices }, options);
  },
};

function orderings(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => orderings(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

function likeliest(cells: CellBits, isCutShort: boolean): { sides: Sides; faults: number } {
  const tried = CONVENTIONS.map((sides) => ({ sides, faults: countFaults(cells, sides, isCutShort) }));
  return tried.reduce((best, next) => (next.faults < best.faults ? next : best));
}

function valuesIn({ text }: Line): number[] | undefined {
  if (text.length > LONGEST_ROW) return undefined;
  const row = text.trim().replace(/^[[{]+|[\]}]*,?$/g, "");
  if (/^[\da-f]+$/i.test(row)) return Array.from(row, (digit) => Number.parseInt(digit, 16));
  const values = row.split(/[\s,]+/).map((field) => Number(/^[a-f]$/i.test(field) ? `0x${field}` : field || "none"));
  return values.every((value) => Number.isInteger(value) && value >= 0 && value < 16) ? values : undefined;
}

/** Up to `most` equally long rows, after any title or size. */
function rowsAmong(lines: readonly Line[], most: number): Line[] {
  const lengthOf = (line: Line): number | undefined =>
    /^[\da-f]+$/i.test(line.text) && line.text.length <= LONGEST_ROW ? line.text.length : valuesIn(line)?.length;
  const isPacked = ({ text }: Line): boolean => !/\w[\s,]/.test(text.slice(0, 100).trimStart());
  const runFrom = (first: number): Line[] => {
    const width = valuesIn(lines[first])?.length;
    let end = first;
    const isRow = (line?: Line): boolean =>
      line !== undefined && isPacked(line) === isPacked(lines[first]) && lengthOf(line) === width;
    while (width !== undefined && end - first < Math.min(most, SAMPLED_ROWS) && isRow(lines[end])) end++;
    if (end - first === SAMPLED_ROWS) while (end - first < most && isRow(lines[end])) end++;
    return lines.slice(first, end);
  };
  const startsRows = (index: number): boolean => {
    const [row, next] = [lines[index], lines[index + 1]];
    const width = lengthOf(row);
    return width !== undefined && (next === undefined || next.number > row.number + 1 || lengthOf(next) === width);
  };
  // The two sides of the size may have a line each.
  const isSide = (index: number): boolean =>
    /^\d+$/.test(lines[index].text) &&
    (lengthOf(lines[index + 2] ?? lines[index]) ?? 0) > Math.max(lines[index].text.length, 2);
  const first = lines.slice(0, TITLE_LINES).findIndex((_, index) => startsRows(index) && !isSide(index));
  return first === -1 ? [] : runFrom(first);
}

function cellsOf(rows: readonly Line[], options: ReadOptions = {}): CellBits {
  const width = valuesIn(rows[0])?.length ?? 0;
  const values = new Uint8Array(width * rows.length);
  const report = progressOver(rows.length, options);
  for (const [y, row] of rows.entries()) {
    report(y);
    values.set(valuesIn(row) ?? [], y * width);
  }
  return { width, height: rows.length, values };
}

/** The exercise gives the entry and the exit under the rows, each as x,y. */
function endsBelow(lines: readonly Line[], { width, height }: CellBits): Mark[] {
  const pairs = lines
    .slice(0, 2)
    .map(({ text }) => /^\D{0,12}(\d+)\s*[, ]\s*(\d+)\W*$/.exec(text)?.slice(1).map(Number));
  if (pairs.length < 2 || pairs.includes(undefined)) return [];
  return (pairs as number[][]).map(([x, y], index) => {
    if (x >= width || y >= height)
      throw refusal("end-off-grid", { line: lines[index].number, point: `${x},${y}`, width, height });
    return { end: index === 0 ? "start" : "goal", position: y * width + x };
  });
}
