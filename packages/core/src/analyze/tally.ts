export interface Summary {
  readonly count: number;
  readonly mean: number;
  /** The sample standard deviation; 0 for a single value. */
  readonly sd: number;
  readonly min: number;
  readonly max: number;
}

/**
 * The mean and standard deviation of a stream of numbers, in constant memory. It uses Welford's method, which is
 * numerically stable.
 */
export class Tally {
  private count = 0;
  private mean = 0;
  private squares = 0;
  private min: number = Infinity;
  private max: number = -Infinity;

  add(value: number): void {
    const offset = value - this.mean;
    this.count++;
    this.mean += offset / this.count;
    this.squares += offset * (value - this.mean);
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  /** The summary so far, or null before the first value. */
  summary(): Summary | null {
    const { count, mean, squares, min, max } = this;
    return count === 0 ? null : { count, mean, sd: Math.sqrt(squares / Math.max(count - 1, 1)), min, max };
  }
}
