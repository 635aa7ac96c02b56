import type { Cue } from "@bearings/view-models/watch";

/** A line of pseudocode: how far it is indented, its words, and the cues that mark it. A loop's heading has none. */
export type Line = readonly [depth: number, text: () => string, ...cues: Cue[]];

export type Listing = readonly Line[];

export interface ShownLine {
  readonly depth: number;
  readonly text: string;
  readonly isCurrent: boolean;
}

export const linesAt = (listing: Listing, cues: readonly Cue[]): ShownLine[] =>
  listing.map(([depth, text, ...own]) => ({ depth, text: text(), isCurrent: own.some((cue) => cues.includes(cue)) }));
