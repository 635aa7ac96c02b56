import type { Finding } from "../trial.ts";
import { HIDDEN, type Span } from "./plain-text.ts";

/** Finds everything in the output of one case that could be its answer. */
export interface Finder<Answer, Fault> {
  /** The ways of looking, such as where one list ends and the next begins. The likeliest is first. */
  readonly styles: readonly string[];
  /** The parts that could be the answer, in order. */
  spansIn(text: string, style: string): Span[];
  read(text: string, span: Span, style: string): Finding<Answer, Fault>;
}

/** The labels by which a place is known. Of equally good places, the one with the earlier side is taken. */
export const SIDES = ["before", "after", "both", "neither"] as const;

/** A rule that picks at most one part of any output, such as "the last number after the word `steps`". */
export interface Place {
  readonly style: string;
  readonly side: (typeof SIDES)[number];
  readonly label: string;
  /** Which of the parts with that label: 0 is the first, and -1 the last. */
  readonly index: number;
}

export const keyOf = ({ style, side, label, index }: Place): string => `${style} ${side} ${index} ${label}`;

/** An answer is among the first or the last few parts with its label. The rest are a list. */
const MOST_INDEXES = 8;
const LABEL_LENGTH = 40;

const LAST_WORD = new RegExp(`(?:\\p{L}+|${HIDDEN})?[^\\p{L}${HIDDEN}]*$`, "u");
const FIRST_WORD = new RegExp(`^[^\\p{L}${HIDDEN}]*(?:\\p{L}+|${HIDDEN})?`, "u");

/** The nearest word and the punctuation up to it, without the spaces and digits that differ from run to run. */
const labelIn = (text: string, word: RegExp): string =>
  (word.exec(text)?.[0] ?? "")
    .replace(/[ \t\d]+/g, "")
    .replace(/(.)\1+/gs, "$1")
    .toLowerCase();

/** The labels before and after each span. They reach no further than the next span, and an end of the text is a line end. */
export function labelsOf(text: string, spans: readonly Span[]): (readonly [string, string])[] {
  const known = new Map<string, readonly [string, string]>();
  const gaps = Array.from({ length: spans.length + 1 }, (_, n) => {
    const between = text.slice(spans[n - 1]?.end ?? 0, spans[n]?.start);
    const gap = `${n === 0 ? "\n" : ""}${between}${n === spans.length ? "\n" : ""}`;
    const words = known.get(gap) ?? [
      labelIn(gap.slice(0, LABEL_LENGTH), FIRST_WORD),
      labelIn(gap.slice(-LABEL_LENGTH), LAST_WORD),
    ];
    known.set(gap, words);
    return words;
  });
  return spans.map((_, n) => [gaps[n][1], gaps[n + 1][0]]);
}

interface Entry {
  readonly place: Place;
  /** What is at the place, in each reading that has it. */
  readonly parts: { readonly reading: number; readonly span: Span }[];
}

/** The output of one run, with everything that could be its answer listed by place. */
export class Sheet<Answer, Fault> {
  readonly finder: Finder<Answer, Fault>;
  /** The output with its copies of the maze hidden. There are several if it is unclear which lines those are. */
  readonly readings: readonly string[];
  private readonly tables = new Map<string, Map<string, Entry>>();
  private readonly findings = new Map<string, Finding<Answer, Fault>>();

  constructor(readings: readonly string[], finder: Finder<Answer, Fault>) {
    this.readings = readings;
    this.finder = finder;
  }

  places(): Place[] {
    return this.finder.styles.flatMap((style) => Array.from(this.table(style).values(), ({ place }) => place));
  }

  /** What is at a place. If the readings disagree, a right one counts. */
  at(place: Place): Finding<Answer, Fault> | undefined {
    const parts = this.table(place.style).get(keyOf(place))?.parts ?? [];
    const findings = parts.map(({ reading, span }) => {
      const key = `${place.style} ${reading} ${span.start}`;
      const finding = this.findings.get(key) ?? {
        span,
        ...this.finder.read(this.readings[reading], span, place.style),
      };
      this.findings.set(key, finding);
      return finding;
    });
    return findings.find(({ fault }) => fault === undefined) ?? findings[0];
  }

  private table(style: string): Map<string, Entry> {
    const made = this.tables.get(style);
    if (made !== undefined) return made;
    const table = new Map<string, Entry>();
    for (const [reading, text] of this.readings.entries()) {
      for (const [place, span] of placesIn(text, this.finder.spansIn(text, style), style)) {
        const entry = table.get(keyOf(place)) ?? { place, parts: [] };
        entry.parts.push({ reading, span });
        table.set(keyOf(place), entry);
      }
    }
    this.tables.set(style, table);
    return table;
  }
}

function* placesIn(text: string, spans: readonly Span[], style: string): Generator<[Place, Span]> {
  const labels = labelsOf(text, spans);
  for (const side of SIDES) {
    const groups = new Map<string, Span[]>();
    for (const [n, [before, after]] of labels.entries()) {
      const label = side === "before" ? before : side === "after" ? after : side === "both" ? `${before} ${after}` : "";
      if (groups.get(label)?.push(spans[n]) === undefined) groups.set(label, [spans[n]]);
    }
    for (const [label, group] of groups) {
      for (let n = 0; n < Math.min(group.length, MOST_INDEXES); n++) {
        yield [{ style, side, label, index: -1 - n }, group[group.length - 1 - n]];
        yield [{ style, side, label, index: n }, group[n]];
      }
    }
  }
}
