import type { Point } from "@bearings/core";
import { gapBetween } from "../cases/plan.ts";
import { HIDDEN, type Span, spanOf } from "../output/plain-text.ts";

/**
 * The ways to tell where one list ends and the next begins: at words, or not; and at no line end, at a line that has no
 * item, or at every line end. Each suits some programs, and the runs show which.
 */
export const LIST_STYLES: readonly string[] = ["words,gaps", "words", "words,lines", "lines", "gaps", "none"];

const DIRECTIONS = /\b(?:up|down|left|right|north|south|east|west|[udlrnsewxy]|row|col)\b|[上下左右东南西北]/gi;

/** The parts that make text more than a separator: words other than directions, and a colon that ends a heading. */
const wordsIn = (text: string): string =>
  /[^ -9;-@[\]\n]/.test(text) ? text.replace(DIRECTIONS, "").replace(/\d ?:|[^\p{L}:]/gu, "") : "";

/** Joins items into lists. `restarts` says that an item begins a new list, whatever comes before it. */
function listsOf(text: string, items: readonly Span[], style: string, restarts: (item: number) => boolean): Span[] {
  const [atWords, atGaps, atLines] = ["words", "gaps", "lines"].map((rule) => style.includes(rule));
  const lists: { start: number; end: number }[] = [];
  let label = "";
  for (const [index, { start, end }] of items.entries()) {
    const gap = text.slice(items[index - 1]?.end ?? 0, start);
    const lineStart = gap.lastIndexOf("\n");
    const words = atWords ? wordsIn(gap) : "";
    // Words do not end a list if each line has the same ones, as in `Step 1: (0,0)`.
    const isLabel = lineStart !== -1 && label.endsWith(words);
    const isNew =
      index === 0 ||
      (words !== "" && !isLabel) ||
      (atGaps && lineStart !== gap.indexOf("\n")) ||
      (atLines && lineStart !== -1) ||
      gap.includes(HIDDEN) ||
      restarts(index);
    label = atWords ? wordsIn(gap.slice(lineStart + 1)) : "";
    if (isNew) lists.push({ start, end });
    else lists[lists.length - 1].end = end;
  }
  return lists;
}

/** `1 2`, `1,2`, `[1][2]` or `r=1, c=2`, with any brackets. Some textbooks add a direction: `(1,2,3)`. */
const PAIR =
  /([([{<] *)?(?<![\d.])((?<![)\]-])-)?(\d+)(?:[ \t]*[,;][ \t]*|[ \t]+|\]\[)(?:[a-z]{1,6} ?[=:] ?)?(-?\d+)(?:, *-?\d+(?= *\)))?(?!\.?\d)(?: *[)\]}>])?/gi;

/** If a line has an odd count of bare numbers, the first is a count of the pairs or a line number. */
const LEADING_NUMBER = /^([ \t]*)(\d+)(?=(?:[ \t]+\d+[ \t]+\d+)+[ \t]*$)/gm;

export const PATH_STYLES: readonly string[] = [...LIST_STYLES, "words,gaps,numbered", "words,lines,numbered"];

export const COLUMN_FIRST = "xy";

function pointOf({ 2: sign = "", 3: first, 4: second }: RegExpExecArray, style: string, base: number): Point {
  const [a, b] = [Number(sign + first) - base, Number(second) - base];
  return style.endsWith(COLUMN_FIRST) ? { x: a, y: b } : { x: b, y: a };
}

const withoutNumbering = (text: string, style: string): string =>
  style.includes("numbered") ? text.replace(LEADING_NUMBER, (all) => " ".repeat(all.length)) : text;

/** The lists of pairs, each pair a row and a column. A list that jumps back to the start is read as two lists. */
export function findPaths(text: string, style: string, base: number, start: Point, goal: Point): Span[] {
  const pairs = [...withoutNumbering(text, style).matchAll(PAIR)];
  const restarts = (index: number): boolean => {
    const [last, next] = [pairs[index - 1], pairs[index]];
    if (style.includes("words") && last[1]?.[0] !== next[1]?.[0]) return true;
    const [from, to] = [pointOf(last, style, base), pointOf(next, style, base)];
    return gapBetween(to, start) === 0 && (gapBetween(from, start) > 1 || gapBetween(from, goal) === 0);
  };
  return listsOf(text, pairs.map(spanOf), style, restarts);
}

export function pointsIn(list: string, style: string, base: number): Point[] {
  return Array.from(withoutNumbering(list, style).matchAll(PAIR), (pair) => pointOf(pair, style, base));
}

const MOVES = /\b(?:[LRUD]+|[lrud]+|[Ll]eft|[Rr]ight|[Uu]p|[Dd]own|LEFT|RIGHT|UP|DOWN)\b(?!')/g;

/** The lists of LRUD, packed or separated, or of the words for them. */
export const findMoves = (text: string, style: string): Span[] =>
  listsOf(text, Array.from(text.matchAll(MOVES), spanOf), style, () => false);

export const lettersIn = (list: string): string =>
  Array.from(list.matchAll(MOVES), ([word]) => (/[^lrud]/i.test(word) ? word[0] : word).toUpperCase()).join("");
