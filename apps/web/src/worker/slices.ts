import type { Run } from "@bearings/core";

export interface Progress {
  /** Absent for work that cannot be counted. */
  readonly done?: number;
  /** What `done` can reach at most. A search often ends well before. */
  readonly total?: number;
  /** What is being counted, as in "visited". */
  readonly unit: string;
}

/** The page's end of a job. It answers false to cancel. */
export type Listener<Update> = (update: Update) => boolean | Promise<boolean>;

const SLICE_MILLISECONDS = 8;
const STEPS_BETWEEN_CLOCK_READS = 1024;

/**
 * Advances runs side by side to their results. After each slice it waits for the page to answer `report`, so a cancel
 * gets through, and the worker never sends more than the page can take.
 */
export async function runInSlices<Result>(
  runs: readonly Run<Result>[],
  report: (results: readonly (Result | undefined)[]) => boolean | Promise<boolean>,
): Promise<Result[]> {
  for (;;) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let results: (Result | undefined)[];
    do results = runs.map((run) => run.advance(STEPS_BETWEEN_CLOCK_READS));
    while (results.includes(undefined) && performance.now() < deadline);

    await goOnOrCancel(report(results));
    if (!results.includes(undefined)) return results as Result[];
  }
}

/** Ends a job by throwing, if that is the page's answer. */
export async function goOnOrCancel(answer: boolean | Promise<boolean>): Promise<void> {
  if (!(await answer)) throw new DOMException("cancelled", "AbortError");
}
