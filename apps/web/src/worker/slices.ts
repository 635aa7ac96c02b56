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

const SLICE_MILLISECONDS = 6;
const STEPS_BETWEEN_CLOCK_READS = 512;
/** The worker runs this many updates ahead of the page, and then waits for it. */
const MOST_UNANSWERED = 4;

/** Advances runs side by side to their results. After each slice it reports, and looks for a cancel among the answers. */
export async function runInSlices<Result>(
  runs: readonly Run<Result>[],
  report: (results: readonly (Result | undefined)[]) => boolean | Promise<boolean>,
): Promise<Result[]> {
  const answers: Promise<void>[] = [];
  let stop: unknown;
  const hear = (answer: boolean | Promise<boolean>): Promise<void> =>
    goOnOrCancel(answer).catch((reason) => {
      stop ??= reason;
    });
  for (;;) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let results: (Result | undefined)[];
    do results = runs.map((run) => run.advance(STEPS_BETWEEN_CLOCK_READS));
    while (results.includes(undefined) && performance.now() < deadline);

    answers.push(hear(report(results)));
    const isFinished = !results.includes(undefined);
    // The result goes by another channel than the updates, and must not overtake them.
    await (isFinished ? Promise.all(answers) : answers.length > MOST_UNANSWERED ? answers.shift() : undefined);
    await nextTask();
    if (stop !== undefined) throw stop;
    if (isFinished) return results as Result[];
  }
}

/** Messages arrive only between tasks. A timer would do, but for the 4 ms that browsers add to each. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Ends a job by throwing, if that is the page's answer. */
export async function goOnOrCancel(answer: boolean | Promise<boolean>): Promise<void> {
  if (!(await answer)) throw new DOMException("cancelled", "AbortError");
}
