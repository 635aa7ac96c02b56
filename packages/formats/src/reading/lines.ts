import { show } from "@bearings/core/internal/errors";
import { MAX_LINES, MAX_ROW_LENGTH, pastLimit } from "./limits.ts";

export interface Line {
  /** Without trailing space, and never empty. */
  readonly text: string;
  /** From 1, as an editor counts. Blank lines leave holes in the numbers. */
  readonly number: number;
}

/** The lines that are not blank. Web pages and word processors save spaces as no-break spaces. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const ending = /\r\n?|\n|$/g;
  for (let start = 0, number = 1; start < text.length; start = ending.lastIndex, number++) {
    if (number > MAX_LINES) throw pastLimit("the text", MAX_LINES, "lines");
    const line = text.slice(start, ending.exec(text)?.index).trimEnd();
    // `replaceAll` would leave a chain of pieces, many times the size of the line.
    if (line !== "") lines.push({ text: line.split("\u00a0").join(" "), number });
  }
  return lines;
}

/** Call before splitting rows into characters or fields, which take many times the memory of the text. */
export function checkRowLengths(rows: readonly Line[]): void {
  const long = rows.find(isTooLong);
  if (long !== undefined) throw pastLimit(`the row on line ${long.number}`, MAX_ROW_LENGTH, "characters");
}

export const isTooLong = ({ text }: Line): boolean => text.length > MAX_ROW_LENGTH;

/** `column` counts from 0. */
export const placeOf = (line: Line, column: number): string => `line ${line.number}, column ${column + 1}`;

export const indentOf = ({ text }: Line): number => text.length - text.trimStart().length;

export const commonIndent = (lines: readonly Line[]): number =>
  lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);

/** Says which of a file's lines are not among `rows`, an unbroken part of them. */
export function skippedNotices(lines: readonly Line[], rows: readonly Line[]): string[] {
  const above = lines.filter(({ number }) => number < rows[0].number);
  const below = lines.filter(({ number }) => number > rows[rows.length - 1].number);
  const describe = (skipped: readonly Line[], where: string): string[] => {
    if (skipped.length === 0) return [];
    const [first, last] = [skipped[0], skipped[skipped.length - 1]];
    const which = first === last ? `line ${first.number}` : `lines ${first.number} to ${last.number}`;
    return [`skipped ${which} ${where} the maze: ${show(first.text.trim())}${first === last ? "" : " ..."}`];
  };
  const gap = rows.findIndex((row, index) => index > 0 && row.number > rows[index - 1].number + 1);
  const inside = gap === -1 ? [] : [`skipped blank lines inside the maze, first line ${rows[gap - 1].number + 1}`];
  return [...describe(above, "above"), ...inside, ...describe(below, "below")];
}

/** The most common value. Of equally common ones, the greatest. */
export function commonest(values: Iterable<number>): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
