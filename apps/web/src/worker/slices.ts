import type { Run } from "@bearings/core";
import { nextTask } from "./next-task.ts";

export interface Progress {
  /** Absent for work that cannot be counted. */
  readonly done?: number;
  /** What `done` can reach at most. A search often ends well before. */
  readonly total?: number;
  /** What is being counted or, without a count, looked at. */
  readonly unit: "cells" | "visited" | "candidates" | "%";
}

/** The page's side of a job. It returns once it has handled an update. */
export type Listener<Update> = (update: Update) => void | Promise<void>;

const SLICE_MILLISECONDS = 5;
const STEPS_BETWEEN_CLOCK_READS = 512;
/** The worker runs this many updates ahead of the page, and then waits for it. */
const MOST_UNANSWERED = 4;

let current = new AbortController();
/** Ends the wait for the page, which answers late exactly when it is busy. */
let stopWaiting: (() => void) | undefined;

/** Aborts when the page cancels the job that is running now. A worker has one job at a time. */
export const jobSignal = (): AbortSignal => current.signal;

export function cancel(): void {
  current.abort();
  current = new AbortController();
  stopWaiting?.();
}

/** Advances runs side by side to their results. After each slice it reports, and lets a cancel through. */
export async function runInSlices<Result>(
  runs: readonly Run<Result>[],
  report?: Listener<readonly (Result | undefined)[]>,
): Promise<Result[]> {
  const signal = jobSignal();
  const answers: ReturnType<Listener<never>>[] = [];
  for (;;) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let results: (Result | undefined)[];
    do results = runs.map((run) => run.advance(STEPS_BETWEEN_CLOCK_READS));
    while (results.includes(undefined) && performance.now() < deadline);

    answers.push(report?.(results));
    const isFinished = !results.includes(undefined);
    // The result uses a different channel from the updates, and must not overtake them.
    while (answers.length > (isFinished ? 0 : MOST_UNANSWERED)) {
      await new Promise<void>((resolve, reject) => {
        stopWaiting = resolve;
        Promise.resolve(answers.shift()).then(resolve, reject);
      });
      signal.throwIfAborted();
    }
    await nextTask();
    signal.throwIfAborted();
    if (isFinished) return results as Result[];
  }
}
