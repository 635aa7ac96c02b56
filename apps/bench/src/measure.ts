const WARM_UP_MILLISECONDS = 300;
const MEASURED_MILLISECONDS = 1500;
const LEAST_ROUNDS = 5;

/** Repeats some work, given a count from 0, until the compiler has had time to optimise it. */
export function warmUp(work: (turn: number) => void): void {
  const start = performance.now();
  for (let turn = 0; performance.now() - start < WARM_UP_MILLISECONDS; turn++) work(turn);
}

/**
 * Repeats a round, which returns the milliseconds of its timed part, and gives the median. A round that is mostly
 * untimed set-up measures little, so there are at least LEAST_ROUNDS, unless their timed parts are long enough.
 */
export function medianRound(round: () => number): number {
  const times: number[] = [];
  const start = performance.now();
  const spent = (): number =>
    times.length < LEAST_ROUNDS ? times.reduce((sum, time) => sum + time, 0) : performance.now() - start;
  while (spent() < MEASURED_MILLISECONDS) times.push(round());
  return times.sort((a, b) => a - b)[(times.length - 1) >> 1];
}

export interface Timed<Value> {
  readonly value: Value;
  readonly milliseconds: number;
}

export function timed<Value>(work: () => Value): Timed<Value> {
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
