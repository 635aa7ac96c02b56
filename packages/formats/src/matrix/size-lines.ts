import { commonest, type Line } from "../text/lines.ts";
import type { Table } from "./table.ts";

/** A size line holds a width and height, or one or two points. */
const MOST_NUMBERS = 4;
const LONGEST = 100;
const SAMPLED_ROWS = 20;

const numbersIn = ({ text }: Line): number[] => (text.match(/\d+/g) ?? []).map(Number);

/**
 * Contest files give the size first, and then perhaps the ends, above the rows or below them. A short line that shows
 * no sign of being such a line stays in, and is refused as a ragged row.
 */
export function withoutSizeLines({ rows, fieldsOf }: Table, hasCosts: boolean): readonly Line[] {
  const countOf = (row: Line): number => fieldsOf(row).findLastIndex((field) => field.trim() !== "") + 1;
  const sample = rows.length <= 4 ? rows.slice(-1) : rows.slice(-SAMPLED_ROWS);
  const width = commonest(sample.map(countOf));
  const isShort = (row: Line): boolean => row.text.length <= LONGEST && numbersIn(row).length <= MOST_NUMBERS;
  if (!isShort(rows[0])) return rows;

  const isRow = (row: Line): boolean => !isShort(row) || countOf(row) === width;
  const [first, end] = [rows.findIndex(isRow), rows.findLastIndex(isRow) + 1];
  const size = numbersIn(rows[0]);
  const statesSize = (height: number): boolean =>
    size.includes(height) && (size.length === 1 || size.includes(width)) && size.some((number) => number > 1);
  // Above a matrix two wide, the size has as many fields as a row.
  if (first === 0) return !hasCosts && size.length === 2 && statesSize(end - 1) ? rows.slice(1, end) : rows;
  if (statesSize(end - first)) return rows.slice(first, end);
  const isUnlikeRow = /[^01\s,;]/.test(rows[0].text) && 2 * size.length <= width;
  return isUnlikeRow ? rows.slice(first) : rows;
}
