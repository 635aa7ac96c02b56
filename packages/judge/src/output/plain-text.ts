/** A part of a text, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const spanOf = ({ 0: text, index }: RegExpExecArray): Span => ({ start: index, end: index + text.length });

const TERMINAL_CODES = /\p{Cc}\[[\d;?]*[a-z]|\r|\ufe0f|\ufeff/giu;

/**
 * The lines in which a program tells what it is doing: a kind, a row, a column and any more words, or else what it says.
 * One may follow a prompt, or another report, that has no line end.
 */
export const STEP_REPORT: RegExp =
  /@(?:(visit|add|path|carve)[ \t:([]+(-?\d+)[ \t,]+(-?\d+)[ \t)\]]*([^@\n]*)|say(?:[ \t:](.*))?)(?:\n|$|(?=@))/g;

export const withoutTerminalCodes = (text: string): string => text.replace(TERMINAL_CODES, "");

/** Output without colours, Windows line ends, full-width digits and brackets, or reports such as `@visit 2 3`. */
export const plainOutput = (text: string): string =>
  withoutTerminalCodes(text).normalize("NFKC").replace(STEP_REPORT, "");

/** Whether some bytes of the output were not valid in the encoding that it was read in. */
export const isGarbled = (text: string): boolean => text.includes("\ufffd");

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

/** Replaces each character of a part that holds no answer, so that every other part keeps its offset. */
export const HIDDEN = "\ufffc";

/** Replaces the spans with HIDDEN. They must be in order, and must not overlap. */
export function hide(text: string, spans: readonly Span[]): string {
  const parts = spans.map(
    ({ start, end }, n) => text.slice(spans[n - 1]?.end ?? 0, start) + HIDDEN.repeat(end - start),
  );
  return parts.join("") + text.slice(spans.at(-1)?.end ?? 0);
}

/** All that comes before the answer, if the answer follows the last `marker`. Without a marker, that is nothing. */
export function beforeAnswer(text: string, marker: string | undefined): Span {
  if (marker === undefined) return { start: 0, end: 0 };
  return { start: 0, end: text.includes(marker) ? text.lastIndexOf(marker) + marker.length : text.length };
}

export interface Line extends Span {
  readonly text: string;
}

export function linesOf(text: string): Line[] {
  let end = -1;
  return text.split("\n").map((line) => {
    const start = end + 1;
    end = start + line.length;
    return { text: line, start, end };
  });
}

export function countEach<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The different keys, the most frequent first. */
export const byFrequency = <Key>(keys: Iterable<Key>): Key[] =>
  [...countEach(keys)].sort(([, a], [, b]) => b - a).map(([key]) => key);
