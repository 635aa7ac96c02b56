import type { Size } from "@bearings/core/internal/maze";
import type { Role } from "./face.ts";
import { directionOf, graphemesOf } from "./runs.ts";
import type { Line, Typesetter } from "./typesetter.ts";

/** Lines at one size, in points. */
export interface Block {
  readonly lines: readonly Line[];
  readonly size: number;
}

/** What print-on-demand services ask of type. */
export const SMALLEST_SIZE = 7;
const SHRINK = 0.95;

/** A line may end after a space, or between Chinese or Japanese characters. Punctuation stays with its neighbour. */
const BREAKS = /(?<= )|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。、：！？）》」])(?=[\p{sc=Han}（《「])/u;

const WORDS = /* @__PURE__ */ new Intl.Segmenter("zh", { granularity: "word" });

/** Cuts text wherever a line may end, but not inside a Chinese word. */
function wordsOf(text: string): string[] {
  const starts = new Set(Array.from(WORDS.segment(text), ({ index }) => index));
  const words: string[] = [];
  let start = 0;
  for (const piece of text.split(BREAKS)) {
    if (start === 0 || starts.has(start)) words.push(piece);
    else words[words.length - 1] += piece;
    start += piece.length;
  }
  return words;
}

/**
 * Sets text as large as fits a box, up to `largest`, in lines of even length. It is never wider than the box. If it
 * does not fit at the smallest size that prints, it is taller.
 */
export function fitBlock(type: Typesetter, text: string, role: Role, box: Size, largest: number): Block {
  const direction = directionOf(text);
  const lineOf = (piece: string): Line => type.line(piece.trim(), role, direction);
  const words = wordsOf(text).flatMap((word) =>
    lineOf(word).width * SMALLEST_SIZE > box.width / 2 ? graphemesOf(word) : [word],
  );

  let size = Math.max(largest, SMALLEST_SIZE);
  let lines = wrap(words, box.width / size, lineOf);
  while (size > SMALLEST_SIZE && (widthOf(lines) * size > box.width || heightOf(lines) * size > box.height)) {
    size = Math.max(SMALLEST_SIZE, SHRINK * size);
    lines = wrap(words, box.width / size, lineOf);
  }
  // The narrowest measure that takes no more lines leaves no word alone on the last.
  for (let measure = SHRINK * widthOf(lines); lines.length > 1; measure *= SHRINK) {
    const narrower = wrap(words, measure, lineOf);
    if (narrower.length > lines.length || widthOf(narrower) > measure) break;
    lines = narrower;
  }
  return { lines, size: Math.min(size, box.width / widthOf(lines)) };
}

/** Running text at a fixed size, each line as full as `width` allows. */
export function setParagraph(type: Typesetter, text: string, width: number, size: number): Line[] {
  return wrap(wordsOf(text), width / size, (piece) => type.line(piece.trim(), "text"));
}

/** Fills each line with the words that fit in `measure` ems, and at least one. */
function wrap(words: readonly string[], measure: number, lineOf: (text: string) => Line): Line[] {
  const texts: string[] = [];
  for (const word of words) {
    if (texts.length > 0 && lineOf(texts[texts.length - 1] + word).width <= measure) texts[texts.length - 1] += word;
    else texts.push(word);
  }
  return texts.map(lineOf);
}

const widthOf = (lines: readonly Line[]): number => Math.max(...lines.map(({ width }) => width));

export const heightOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { ascent, descent }) => sum + ascent + descent, 0);
