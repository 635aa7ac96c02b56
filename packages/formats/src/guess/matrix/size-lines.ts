import { commonest, type Line } from "../../reading/lines.ts";
import type { Table } from "./table.ts";

/** A size line holds a width and height, or one or two points. */
const MOST_NUMBERS = 4;
const LONGEST = 100;
const ONLY_NUMBERS = /^[\s"(]*\d[\d\s,;x×"().]*$/;
const SAMPLED_ROWS = 20;

const numbersIn = ({ text }: Line): number[] => (text.match(/\d+/g) ?? []).map(Number);

/**
 * Contest files give the size first, and then perhaps the ends, above the rows or below them. A short line that shows
 * no sign of being such a line stays in, and is refused as a ragged row.
 */
export function withoutSizeLines({ rows, fieldsOf, delimiter }: Table): readonly Line[] {
  const countOf = (row: Line): number => fieldsOf(row).findLastIndex((field) => field.trim() !== "") + 1;
  const sample = rows.length <= 4 ? rows.slice(-1) : rows.slice(-SAMPLED_ROWS);
  const width = commonest(sample.map(countOf));
  const mayBeSize = (row: Line): boolean =>
    row.text.length <= LONGEST && ONLY_NUMBERS.test(row.text) && numbersIn(row).length <= MOST_NUMBERS;
  if (!mayBeSize(rows[0])) return rows;

  const isRow = (row: Line): boolean =>
    !mayBeSize(row) || (countOf(row) === width && !(delimiter === "" && numbersIn(row).length > 1));
  const [first, end] = [rows.findIndex(isRow), rows.findLastIndex(isRow) + 1];
  const size = numbersIn(rows[0]);
  // The number of test cases may come before the size.
  const statesSize = (height: number): boolean =>
    rows
      .slice(0, Math.max(first, 1))
      .map(numbersIn)
      .some(
        (numbers) =>
          numbers.includes(height) &&
          (numbers.length === 1 || numbers.toSpliced(numbers.indexOf(height), 1).includes(width)) &&
          (numbers.some((number) => number > 1) || numbers.length > width),
      );
  // Above a matrix two wide, the size has as many fields as a row.
  if (first === 0) return size.length === 2 && statesSize(end - 1) ? rows.slice(1, end) : rows;
  if (statesSize(end - first)) return rows.slice(first, end);
  // Beside a matrix four wide, the ends have as many fields as a row.
  const holdsEnds = (row: Line): boolean => mayBeSize(row) && numbersIn(row).some((number) => number > 1);
  if (width === MOST_NUMBERS && statesSize(end - first - 1)) {
    if (holdsEnds(rows[first])) return rows.slice(first + 1, end);
    if (holdsEnds(rows[end - 1])) return rows.slice(first, end - 1);
  }
  const isUnlikeRow = /[^01\s,;]/.test(rows[0].text) && 2 * size.length <= width;
  return isUnlikeRow ? rows.slice(first) : rows;
}
