import type { Progress } from "../worker/slices.ts";
import { Store } from "./store.ts";

/** Work that the progress bar shows. */
export interface Activity {
  readonly label: string;
  readonly progress?: Progress;
  readonly cancel: () => void;
}

const MILLISECONDS_BETWEEN_COUNTS = 80;

/** The activities in progress, oldest first. */
export const activities = new Store<readonly Activity[]>([]);

/** Shows a progress bar while `work` runs. Its Cancel button aborts `controller`. */
export async function withProgressBar<Result>(
  label: string,
  controller: AbortController,
  work: (report: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const cancel = (): void => controller.abort();
  let shownAt = -Infinity;
  const report = (progress: Progress): void => {
    if (performance.now() - shownAt < MILLISECONDS_BETWEEN_COUNTS) return;
    shownAt = performance.now();
    activities.set(activities.value.map((other) => (other.cancel === cancel ? { ...other, progress } : other)));
  };
  activities.set([...activities.value, { label, cancel }]);
  try {
    return await work(report);
  } finally {
    activities.set(activities.value.filter((other) => other.cancel !== cancel));
  }
}
