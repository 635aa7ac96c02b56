import { BearingsError } from "../errors/bearings-error.ts";
import { checkRange } from "../errors/checks.ts";

/** Work that can be spread over time. However it is sliced, the result is that of one full run. */
export interface Run<Result> {
  /** Takes about `budget` more steps, each one position's worth of work. Returns the result once there is one. */
  advance(budget: number): Result | undefined;
  /** Ends an unfinished run and frees its memory for others. It cannot advance afterwards. */
  cancel(): void;
}

/** An algorithm in progress. To be able to pause, it only needs `if (budget.spend()) yield;` after each step. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** Every JavaScript engine keeps integers up to here unboxed. */
export const LARGEST_SLICE: number = 2 ** 30 - 1;

export class Budget {
  /** The steps left. It is below zero if the last step cost more than was left. */
  left: number;

  constructor(steps: number = LARGEST_SLICE) {
    this.left = steps;
  }

  /** Uses up some steps. Returns true when it is time to pause. */
  spend(steps: number = 1): boolean {
    this.left -= steps;
    return this.left <= 0;
  }
}

export class StepRun<Result> implements Run<Result> {
  readonly budget: Budget = new Budget();
  stepsTaken = 0;
  private readonly steps: Steps<Result>;
  private result: Result | undefined = undefined;
  private isCancelled = false;

  constructor(algorithm: (budget: Budget) => Steps<Result>) {
    this.steps = algorithm(this.budget);
  }

  advance(budget: number): Result | undefined {
    checkRange("budget", budget, 0, Infinity);
    if (this.isCancelled) throw new BearingsError("bad-argument", "this run was cancelled and cannot advance");
    for (let left = Math.ceil(budget); left > 0 && this.result === undefined; left -= LARGEST_SLICE) {
      const slice = Math.min(left, LARGEST_SLICE) | 0;
      this.budget.left = slice;
      const next = this.steps.next();
      this.stepsTaken += slice - this.budget.left;
      if (next.done) this.result = next.value;
    }
    return this.result;
  }

  cancel(): void {
    this.isCancelled = this.result === undefined;
    this.steps.return(undefined as Result);
  }
}

/** Runs an algorithm to its end. */
export function finish<Result>(algorithm: (budget: Budget) => Steps<Result>): Result {
  const budget = new Budget();
  const steps = algorithm(budget);
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
    budget.left = LARGEST_SLICE;
  }
}
