import type { BenchMap } from "../maps.ts";

/** One line of the summary. */
export interface Ratio {
  readonly work: string;
  readonly against: string;
  /** The peer's time divided by Bearings', for each map. */
  readonly ratios: readonly number[];
}

/** What the command line chose. */
export interface Settings {
  /** Loads the `usual` maps, unless others were asked for. */
  maps(usual: readonly string[]): BenchMap[];
  readonly trips: number;
}

/** Measures, prints its own tables, and returns its part of the summary. It throws if Bearings gives a wrong answer. */
export type Suite = (settings: Settings) => Promise<readonly Ratio[]>;
