import bidiFactory, { type Bidi } from "bidi-js";

/** A stretch of a line that has one font, one direction and one kind of script, and so is shaped in one go. */
export interface TextRun<Font> {
  /** In the order that it is read, with brackets mirrored if it runs right to left. */
  readonly text: string;
  readonly font: Font;
  readonly direction: Direction;
}

export type Direction = "ltr" | "rtl";

// The package is CommonJS with the types of an ES module, so Node's rules put the factory one `default` too deep.
const bidi = /* @__PURE__ */ (bidiFactory as unknown as () => Bidi)();
const SEGMENTER = /* @__PURE__ */ new Intl.Segmenter("en", { granularity: "grapheme" });

/** Letters, each with its marks. */
export const graphemesOf = (text: string): string[] => Array.from(SEGMENTER.segment(text), ({ segment }) => segment);

/** That of the first letter that has one. */
export const directionOf = (text: string): Direction =>
  bidi.getEmbeddingLevels(text).paragraphs[0]?.level % 2 === 1 ? "rtl" : "ltr";

/** Cuts a line into runs, and orders them from left to right by the Unicode Bidirectional Algorithm. */
export function runsOf<Font>(line: string, base: Direction, fontOf: (grapheme: string) => Font): TextRun<Font>[] {
  const embedding = bidi.getEmbeddingLevels(line, base);
  const runs: { start: number; text: string; font: Font; level: number; isLatin: boolean }[] = [];
  let start = 0;
  for (const grapheme of graphemesOf(line)) {
    const last = runs.at(-1);
    const level = embedding.levels[start];
    const text = (level % 2 === 1 && bidi.getMirroredCharacter(grapheme)) || grapheme;
    const font = fontOf(text);
    // A run is shaped by the rules of its first letter's script, which would leave Hindi after English unjoined.
    const isLatin = /\p{L}/u.test(text) ? /\p{sc=Latin}/u.test(text) : (last?.isLatin ?? false);
    if (last?.font === font && last.level === level && last.isLatin === isLatin) last.text += text;
    else runs.push({ start, text, font, level, isLatin });
    start += grapheme.length;
  }
  const order = bidi.getReorderedIndices(line, embedding);
  return runs
    .sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
    .map(({ text, font, level }) => ({ text, font, direction: level % 2 === 1 ? "rtl" : "ltr" }));
}
