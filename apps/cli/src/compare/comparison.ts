import { type Summary, Tally } from "@bearings/core/internal/analyze";

export interface Metric {
  /** Its name in JSON and CSV. */
  readonly key: string;
  /** A function, because the language is chosen only when the title is shown. */
  readonly title: () => string;
  readonly decimals: number;
}

/** What one run measured, by the keys of the metrics. */
export type Figures = Readonly<Record<string, number | null | undefined>>;

/** The mean and spread of each metric for each algorithm. A value that a run does not have is left out. */
export class Comparison {
  readonly kind: "generator" | "solver";
  readonly names: readonly string[];
  readonly metrics: readonly Metric[];
  private readonly tallies: Map<string, Tally> = new Map();

  constructor(kind: "generator" | "solver", names: readonly string[], metrics: readonly Metric[]) {
    this.kind = kind;
    this.names = names;
    this.metrics = metrics;
  }

  add(name: string, values: Figures): void {
    for (const { key } of this.metrics) {
      const value = values[key];
      if (typeof value === "number") this.tally(name, key).add(value);
    }
  }

  summary(name: string, key: string): Summary | null {
    return this.tally(name, key).summary();
  }

  private tally(name: string, key: string): Tally {
    const tally = this.tallies.get(`${name} ${key}`) ?? new Tally();
    this.tallies.set(`${name} ${key}`, tally);
    return tally;
  }
}

/** A job's result, and the milliseconds that it took. */
export function timed<Result>(job: () => Result): [Result, number] {
  const start = performance.now();
  const result = job();
  return [result, performance.now() - start];
}

const WARM_UP_MS = 20;

/** Repeats a job for a moment, so that whichever algorithm is timed first is not charged for the compiler's work. */
export function warmUp(job: () => unknown): void {
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) job();
}
