import { checkJsonSize } from "../../documents/check-json-size.ts";
import { jsonOf } from "../../documents/parse-document.ts";
import { type Notice, pastLimit, refusal } from "../../facts/fact.ts";
import { bare, numberOf } from "../../guess/matrix/table.ts";
import type { Input } from "../../reading/input.ts";
import { checkRowLengths, type Line, skippedNotices, splitLines } from "../../reading/lines.ts";

/** A row of a CSV by its headings, or an object of JSON. */
export type Fields = Readonly<Record<string, unknown>>;

/** Two coordinates. If they were named, the one that the names call the row is first. */
export interface Pair {
  readonly numbers: readonly number[];
  readonly names?: "x y" | "row column";
}

export interface CellRecord {
  readonly place: Pair;
  /** A bit for each side that is true, clockwise from the north. The file does not say whether true means a wall. */
  readonly sides: number;
}

const SIDE_NAMES = ["n|north|top|up", "e|east|right", "s|south|bottom|down", "w|west|left"];
const SIDES = SIDE_NAMES.map((names) => new RegExp(`^(has_?)?(wall_?)?(${names})(_?(wall|open))?$`, "i"));

const AXES = [
  { names: "row column", row: /^(row|r|i)$/i, column: /^(col|column|c|j)$/i },
  { names: "x y", row: /^y$/i, column: /^x$/i },
] as const;

/** A heading has at most this many columns. A wider spreadsheet has columns lettered N, E, S and W by chance. */
const MOST_COLUMNS = 16;
const MOST_TITLE_LINES = 8;
/** At least this many objects must have four sides, since a single one may be a margin. */
const LEAST_OBJECTS = 4;

/** The number of cells is limited because each is matched field by field, which is slow. */
const MOST_CELLS = 2 ** 17;

function checkCount(cells: number): void {
  if (cells > MOST_CELLS) throw pastLimit("many-cells", { limit: MOST_CELLS });
}

const namesSides = (names: readonly string[], times: (count: number) => boolean): boolean =>
  SIDES.every((side) => times(names.filter((name) => side.test(name)).length));

/** A field in quotes or brackets may hold the delimiter, as `"(1, 2)"` does. */
const split = (text: string): string[] =>
  [...text.matchAll(/(?:^|[,;\t])( *"[^"]*"| *\([^()]*\)|[^,;\t]*)/g)].map(([, field]) => bare(field));

function isHeading({ text }: Line): boolean {
  const names = split(text);
  const hasPlaces = names.length > SIDES.length && names.length <= MOST_COLUMNS;
  return hasPlaces && !text.includes(":") && namesSides(names, (count) => count === 1);
}

/**
 * Whether a line has a letter or digit. A blank spreadsheet row, a separator line or the end of a code fence does not.
 */
const saysSomething = ({ text }: Line): boolean => /[\p{L}\p{N}]/u.test(text);

export function isCsvOfCells(head: string): boolean {
  const lines = splitLines(head).filter(saysSomething);
  const heading = lines.slice(0, MOST_TITLE_LINES + 1).findIndex(isHeading);
  return heading >= 0 && /\d.*\d/.test(lines[heading + 1]?.text ?? "");
}

export function isJsonOfCells(head: string): boolean {
  if (!/^\s*[[{]/.test(head)) return false;
  const names = [...head.matchAll(/"(\w+)"\s*:\s*(?:true|false|[01])\s*[,}]/g)].map(([, name]) => name);
  return namesSides(names, (count) => count >= LEAST_OBJECTS);
}

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

const fieldLike = (fields: Fields, name: RegExp): unknown =>
  fields[Object.keys(fields).find((key) => name.test(key)) ?? ""];

/** Reads a pair from `{"row": 1, "col": 2}`, `[1, 2]` or `"(1, 2)"`. */
export function pairOf(value: unknown): Pair | undefined {
  if (typeof value === "string" || Array.isArray(value)) {
    const found = /^\W*(\d{1,9})[,; ]+(\d{1,9})\W*$/.exec(typeof value === "string" ? value : JSON.stringify(value));
    return found === null ? undefined : { numbers: found.slice(1).map(Number) };
  }
  if (!isObject(value)) return undefined;
  for (const { names, row, column } of AXES) {
    const numbers = [row, column].map((name) => scalarOf(fieldLike(value, name)));
    if (numbers.every(Number.isSafeInteger)) return { numbers, names };
  }
  return undefined;
}

const scalarOf = (value: unknown): number => (isObject(value) ? Number.NaN : numberOf(String(value)));

/** Applies `read` to the fields, or else to one of their values, as in `"walls": {...}` or `"cell": "(1, 2)"`. */
const within = <Found>(fields: Fields, read: (value: unknown) => Found | undefined): Found | undefined =>
  [fields, ...Object.values(fields)].reduce((found: Found | undefined, value) => found ?? read(value), undefined);

function sidesOf(value: unknown): number | undefined {
  if (!isObject(value) || Array.isArray(value)) return undefined;
  const flags = SIDES.map((side) => scalarOf(fieldLike(value, side)));
  return flags.every((flag) => flag === 0 || flag === 1)
    ? flags.reduce((bits: number, flag, at) => bits | (flag << at), 0)
    : undefined;
}

export function csvRecords(lines: readonly Line[]): { records: CellRecord[]; skipped: Notice[] } {
  checkRowLengths(lines);
  const written = lines.filter(saysSomething);
  const [heading, ...rows] = written.slice(written.findIndex(isHeading));
  checkCount(rows.length);
  const names = split(heading.text);
  const records = rows.map(({ text, number }) => {
    const values = split(text);
    const fields = Object.fromEntries(names.map((name, column) => [name, values[column]]));
    const [place, sides] = [within(fields, pairOf), sidesOf(fields)];
    if (place === undefined || sides === undefined) throw refusal("not-a-cell-row", { line: number });
    return { place, sides };
  });
  return { records, skipped: skippedNotices(lines, lines.slice(lines.indexOf(heading))) };
}

/** Finds the cells, which are items of lists. A cell without coordinates gets them from its indexes in the lists. */
export function jsonRecords({ text }: Input): { records: CellRecord[]; document: Fields } {
  checkJsonSize(text);
  const document = jsonOf(text) as Fields;
  const records: CellRecord[] = [];
  const visit = (value: unknown, indices: readonly number[]): void => {
    if (!isObject(value)) return;
    const isList = Array.isArray(value);
    const sides = isList || indices.length === 0 ? undefined : within(value, sidesOf);
    if (sides === undefined) {
      for (const [index, item] of Object.values(value).entries()) visit(item, isList ? [...indices, index] : []);
      return;
    }
    const place = indices.length === 2 ? (pairOf(value) ?? { numbers: indices }) : within(value, pairOf);
    if (place === undefined) throw refusal("unplaced-cells");
    checkCount(records.push({ place, sides }));
  };
  visit(document, []);
  return { records, document };
}
