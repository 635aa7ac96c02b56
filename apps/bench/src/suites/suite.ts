import type { BenchMap } from "../maps.ts";

/** One line of the summary. */
export interface Ratio {
  readonly work: string;
  readonly against: string;
  /** The peer's time divided by Bearings', for each map. */
  readonly ratios: readonly number[];
}

export interface Findings {
  readonly ratios: readonly Ratio[];
  /** Wrong answers, as a count for each contender that gave any. */
  readonly wrong?: ReadonlyMap<string, number>;
}

/** Measures, prints its own tables, and returns its part of the summary. */
export type Suite = (maps: () => readonly BenchMap[]) => Promise<Findings>;
