import type { Cue } from "@bearings/view-models/watch";

/** A line of pseudocode: its indentation, its text, and the cues that highlight it. A loop's heading has no cues. */
export type Line = readonly [depth: number, text: () => string, ...cues: Cue[]];

export type Listing = readonly Line[];

export interface ShownLine {
  readonly depth: number;
  readonly text: string;
  readonly isCurrent: boolean;
}

export const linesAt = (listing: Listing, cues: readonly Cue[]): ShownLine[] =>
  listing.map(([depth, text, ...own]) => ({ depth, text: text(), isCurrent: own.some((cue) => cues.includes(cue)) }));
