import { pastLimit } from "../../facts/fact.ts";
import { MAX_LINES } from "../../reading/limits.ts";
import type { Line } from "../../reading/lines.ts";

/** Lists that hold no list and follow one another in a program's source: the rows of an array. */
export interface Run {
  /** What is inside each list's brackets. */
  readonly rows: Line[];
  lastLine: number;
  /** The total length, in characters. */
  length: number;
  /** The nearest character on either side, ignoring spaces and a trailing comma. */
  readonly before: string;
  after: string;
}

const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g;
/** A line comment in C or Python. A `#` that is not followed by words is a wall. */
const LINE_COMMENT = /\/\/.*|#(?<!\S#) ?[a-z]{2}.*/gi;
/** Square brackets right after a name, or after other such brackets, give an array's size. */
const SUBSCRIPTS = /\[(?<=\w\[)\w*\](?:\[\w*\]){0,2}/g;
const INNERMOST_LIST = /[[{]([^[\]{}]*)[\]}]/g;

const MAX_RUNS = 2 ** 16;

const blank = (comment: string): string => comment.replace(/[^\n]+/g, " ");

/** The lines as one text, without comments or subscripts. */
function sourceOf(lines: readonly Line[]): string {
  const text = lines.map((line) => line.text).join("\n");
  const opening = /[[{]|\/\*/g;
  for (let count = 0; opening.test(text); count++) {
    if (count > MAX_LINES) throw pastLimit("many-brackets", { limit: MAX_LINES });
  }
  const hasComments = text.includes("/") || text.includes("#");
  return (hasComments ? text.replace(BLOCK_COMMENT, blank).replace(LINE_COMMENT, "") : text).replace(SUBSCRIPTS, "");
}

export function findRuns(lines: readonly Line[]): Run[] {
  const source = sourceOf(lines);
  let [line, nextBreak] = [0, source.indexOf("\n")];
  /** Offsets must not go down from one call to the next. */
  const lineAt = (offset: number): number => {
    for (; nextBreak !== -1 && nextBreak < offset; line++) nextBreak = source.indexOf("\n", nextBreak + 1);
    return lines[line].number;
  };

  const runs: Run[] = [];
  const next = /[^\s,]/g;
  let end = 0;
  for (const { 0: list, 1: text, index } of source.matchAll(INNERMOST_LIST)) {
    if (runs.length > MAX_RUNS) throw pastLimit("many-arrays", { limit: MAX_RUNS });
    const between = source.slice(end, index);
    if (runs.length === 0 || /[^\s,]/.test(between)) {
      runs.push({ rows: [], lastLine: 0, length: 0, before: between.trimEnd().slice(-1), after: "" });
    }
    const run = runs[runs.length - 1];
    end = index + list.length;
    next.lastIndex = end;
    run.rows.push({ text, number: lineAt(index) });
    run.lastLine = lineAt(end - 1);
    run.length += list.length;
    run.after = next.exec(source)?.[0] ?? "";
  }
  return runs;
}
