import type { Point } from "@bearings/core";

/** `1 2`, `1,2`, `[1][2]` or `r=1, c=2`, in any brackets. Some textbooks add a direction: `(1,2,3)`. */
const PAIR =
  /(?<![\d.])((?<![)\]-])-)?(\d+)(?:[ \t]*[,;][ \t]*|[ \t]+|\]\[)(?:[a-z]{1,6} ?[=:] ?)?(-?\d+)(?:, ?\d+(?=\)))?(?!\.?\d)/gi;

const DIRECTIONS = /\b(?:up|down|left|right|north|south|east|west|[udlrnsew])\b|[上下左右东南西北]/gi;

/** What makes text more than a separator: its words but for directions, and a colon that ends a heading. */
const wordsIn = (text: string): string => text.replace(DIRECTIONS, "").replace(/\d:|[^\p{L}:]/gu, "");

interface Run {
  readonly points: Point[];
  end: number;
}

/**
 * The last run of pairs, each a row and a column. Words end a run, unless each pair has the same ones, as in
 * `Step 1: (0,0)`. A lone pair, as in `Reached (4,4)`, counts only if there is no longer run.
 */
export function findPath(text: string, base: number): Run | undefined {
  let [run, longRun]: (Run | undefined)[] = [];
  let label = "";
  for (const { 0: pair, 1: sign = "", 2: row, 3: column, index } of text.matchAll(PAIR)) {
    const gap = text.slice(run?.end ?? 0, index);
    const words = /[^ -9;-@[\]\n]/.test(gap) ? wordsIn(gap) : "";
    const isLabelled = words !== "" && label.endsWith(words) && gap.includes("\n");
    if (run === undefined || (words !== "" && !isLabelled)) run = { points: [], end: 0 };
    label = words;
    run.points.push({ x: Number(column) - base, y: Number(sign + row) - base });
    run.end = index + pair.length;
    if (run.points.length > 1) longRun = run;
  }
  return longRun ?? run;
}
