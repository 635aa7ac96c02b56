import { show } from "@bearings/core/internal/errors";
import { type Notice, notice, pastLimit } from "../facts/fact.ts";
import { MAX_LINES, MAX_ROW_LENGTH } from "./limits.ts";

export interface Line {
  /** The line without trailing spaces. It is never empty. */
  readonly text: string;
  /** The line number, from 1. Blank lines leave gaps in the numbers. */
  readonly number: number;
  /** How many of the lines just above it are nothing but spaces, and as long as it is. They may be rows of floor. */
  readonly spacesAbove?: number;
}

/** The lines that are not blank. Web pages and word processors save spaces as no-break spaces. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const hasNoBreakSpaces = text.includes("\u00a0");
  let [lineFeed, carriageReturn] = [-1, -1];
  const next = (ending: string, from: number): number => (text.indexOf(ending, from) + 1 || text.length + 1) - 1;
  let [spaceLines, lastLength] = [0, 0];
  for (let start = 0, number = 1; start < text.length; number++) {
    if (number > MAX_LINES) throw pastLimit("many-lines", { limit: MAX_LINES });
    if (lineFeed < start) lineFeed = next("\n", start);
    if (carriageReturn < start) carriageReturn = next("\r", start);
    const end = Math.min(lineFeed, carriageReturn);
    const line = text.slice(start, end).trimEnd();
    // `replaceAll` would leave a chain of pieces, many times the size of the line.
    const plain = hasNoBreakSpaces ? line.split("\u00a0").join(" ") : line;
    const spacesAbove = lastLength === end - start ? spaceLines : 0;
    if (line !== "") lines.push({ text: plain, number, spacesAbove });
    [spaceLines, lastLength] = [line === "" ? spacesAbove + 1 : 0, end - start];
    start = (lineFeed === end + 1 ? lineFeed : end) + 1;
  }
  return lines;
}

/** Call before splitting rows into characters or fields, which take many times the memory of the text. */
export function checkRowLengths(rows: readonly Line[]): void {
  const long = rows.find(isTooLong);
  if (long !== undefined) throw pastLimit("long-row", { line: long.number, limit: MAX_ROW_LENGTH });
}

export const isTooLong = ({ text }: Line): boolean => text.length > MAX_ROW_LENGTH;

const FULL_WIDTH = /[\u3000\uff01-\uff5e]+/g;

/** Chinese and Japanese keyboards type ASCII's characters in a second, wider form. */
export const halfWidth = (text: string): string => text.replace(FULL_WIDTH, (run) => run.normalize("NFKC"));

export function withHalfWidths(lines: readonly Line[]): readonly Line[] {
  const isChanged = (line: Line): boolean => line.text.search(FULL_WIDTH) !== -1 && !isTooLong(line);
  return lines.map((line) => (isChanged(line) ? { ...line, text: halfWidth(line.text) } : line));
}

export const indentOf = ({ text }: Line): number => text.length - text.trimStart().length;

export const commonIndent = (lines: readonly Line[]): number =>
  lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);

/** Notices about the lines of a file above and below `rows`, which must be consecutive. */
export function skippedNotices(lines: readonly Line[], rows: readonly Line[]): Notice[] {
  const describe = (where: "above" | "below", skipped: readonly Line[]): Notice[] => {
    if (skipped.length === 0) return [];
    const values = { line: skipped[0].number, text: show(skipped[0].text.trim()) };
    if (skipped.length === 1) return [notice(where === "above" ? "line-above" : "line-below", values)];
    return [
      notice(where === "above" ? "lines-above" : "lines-below", {
        ...values,
        last: skipped[skipped.length - 1].number,
      }),
    ];
  };
  const above = lines.filter(({ number }) => number < rows[0].number);
  const below = lines.filter(({ number }) => number > rows[rows.length - 1].number);
  const gap = rows.findIndex(
    (row, index) => index > 0 && row.number - (row.spacesAbove ?? 0) > rows[index - 1].number + 1,
  );
  const inside = gap === -1 ? [] : [notice("blank-lines", { line: rows[gap - 1].number + 1 })];
  return [...describe("above", above), ...inside, ...describe("below", below)];
}

/** The most common value. Of equally common ones, the greatest. */
export function commonest(values: Iterable<number>): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
