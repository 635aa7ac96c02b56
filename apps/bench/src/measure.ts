/** The rounds of one measurement go on until they have taken this long. */
const LEAST_MILLISECONDS = 600;
const MOST_ROUNDS = 50;

/**
 * Repeats a round, which returns the milliseconds of its timed part, and gives the quickest. Noise only ever adds time.
 * The caller warms up first.
 */
export function bestRound(round: () => number, leastRounds: number = 2): number {
  const times: number[] = [];
  const start = performance.now();
  while (times.length < leastRounds || (performance.now() - start < LEAST_MILLISECONDS && times.length < MOST_ROUNDS)) {
    times.push(round());
  }
  return Math.min(...times);
}

export function timed<Value>(work: () => Value): { value: Value; milliseconds: number } {
  const start = performance.now();
  const value = work();
  return { value, milliseconds: performance.now() - start };
}

/** The megabytes of heap and typed arrays that are still in use after a full collection. */
export function liveMegabytes(): number {
  if (globalThis.gc === undefined) throw new Error("run the benchmark with node --expose-gc, as pnpm bench does");
  // The second collection waits for the array buffers that the first one freed.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
