import { notice, refusal } from "../facts/fact.ts";
import { readingOf } from "../reading/ends.ts";
import type { Input } from "../reading/input.ts";
import { type Line, skippedNotices } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import { checkSize, type Mark } from "../reading/sketch.ts";
import { type CellBits, CLOCKWISE_WALLS, sketchCellBits } from "./cell-bits.ts";

/** x and y from the bottom left, and then 1 for each wall: north, east, south and west. */
const NUM_LINE = /^\s*(\d{1,5})\s+(\d{1,5})\s+([01])\s+([01])\s+([01])\s+([01])$/;

const MAZ_SIDES = [16, 32];

/** The `.num` and `.maz` files of micromouse simulators. Their text drawings are guessed like any other. */
export const micromouseReader: Reader = {
  formats: ["micromouse"],
  takes: [],
  hasSignature: ({ bytes }: Input): boolean => isMaz(bytes),
  fits: ({ lines }: Input, { wall, costs }: ReadOptions): boolean => wall === undefined && !costs && isNum(lines),
  read(input: Input, options: ReadOptions): Reading {
    const rows = isMaz(input.bytes) ? undefined : numRows(input.lines);
    const cells = rows === undefined ? mazCells(input.bytes) : numCells(rows, options);
    const sketch = sketchCellBits("micromouse", cells, CLOCKWISE_WALLS, options);
    const notices = rows === undefined ? [] : skippedNotices(input.lines, rows);
    if (options.from === undefined || options.to === undefined) notices.push(notice("contest-ends"));
    return readingOf({ ...sketch, marks: contestEnds(cells), notices }, options);
  },
};

/**
 * A `.maz` file has one byte a cell, column by column from the bottom left. In text, the only bytes this low are line
 * ends.
 */
function isMaz(bytes: Uint8Array): boolean {
  const side = Math.sqrt(bytes.length);
  const hasWestWall = (byte: number): boolean => (byte & 8) !== 0;
  const isCell = (byte: number): boolean => byte < 16;
  if (!MAZ_SIDES.includes(side) || !bytes.subarray(0, side).every(hasWestWall)) return false;
  return bytes.filter(isCell).length > 0.9 * bytes.length && new Set(bytes).size > 4;
}

function mazCells(bytes: Uint8Array): CellBits {
  const side = Math.sqrt(bytes.length);
  const values = bytes.map((_, cell) => bytes[(cell % side) * side + side - 1 - Math.floor(cell / side)] & 15);
  return { width: side, height: side, values };
}

/** A `.num` file counts up in its first two columns, which a matrix six wide never does. */
function isNum(lines: readonly Line[]): boolean {
  const first = lines
    .slice(0, 12)
    .flatMap(({ text }) => (text.length < 40 && NUM_LINE.test(text) ? [text.trim()] : []));
  const places = first.slice(0, 3).map((text) => text.split(/\s+/, 2).join());
  return ["0,0 0,1 0,2", "0,0 1,0 2,0"].includes(places.join(" "));
}

function numRows(lines: readonly Line[]): readonly Line[] {
  const isRow = ({ text }: Line): boolean => NUM_LINE.test(text);
  const rows = lines.slice(Math.max(lines.findIndex(isRow), 0), lines.findLastIndex(isRow) + 1);
  const stray = rows.length === 0 ? lines[0] : rows.find((row) => !isRow(row));
  if (rows.length === 0 || stray !== undefined) throw refusal("not-a-cell", { line: stray?.number ?? 1 });
  return rows;
}

function numCells(rows: readonly Line[], options: ReadOptions): CellBits {
  const fieldsOf = ({ text }: Line): number[] => text.trim().split(/\s+/).map(Number);
  const [width, height] = [0, 1].map((axis) => rows.reduce((most, row) => Math.max(most, fieldsOf(row)[axis] + 1), 0));
  checkSize(width, height, options);
  const UNSET = 255;
  const values = new Uint8Array(width * height).fill(UNSET);
  for (const row of rows) {
    const [x, y, north, east, south, west] = fieldsOf(row);
    values[(height - 1 - y) * width + x] = north | (east << 1) | (south << 2) | (west << 3);
  }
  if (rows.length !== values.length || values.includes(UNSET))
    throw refusal("cell-count", { width, height, count: rows.length });
  return { width, height, values };
}

/** A micromouse starts at the bottom left, and its goal is the middle. */
function contestEnds({ width, height }: CellBits): Mark[] {
  const middles = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
  const goals = middles(height).flatMap((y) =>
    middles(width).map((x): Mark => ({ end: "goal", position: y * width + x })),
  );
  return [{ end: "start", position: (height - 1) * width }, ...goals];
}
