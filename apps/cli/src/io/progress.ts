import { progressText } from "@bearings/messages/progress";

const QUIET_MS = 700;
const REDRAW_MS = 100;
const BAR_COLUMNS = 20;
const CLEAR_LINE = "\r\x1b[K";

/**
 * A one-line progress report on standard error. It shows only on a terminal, and only once the work has taken a while.
 */
export class Progress {
  private readonly label: string;
  private nextDraw: number = performance.now() + QUIET_MS;
  private isShown = false;

  constructor(label: string) {
    this.label = label;
  }

  /** Without a total, `done` is shown as a count of steps. Without either, the label stands alone. */
  update(done?: number, total?: number): void {
    if (!process.stderr.isTTY || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.isShown = true;
    const bar = (share: number): string => "#".repeat(Math.round(share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, "-");
    const state =
      done === undefined
        ? ""
        : total === undefined
          ? progressText.steps({ done })
          : `[${bar(done / total)}] ${progressText.share({ done, total })}`;
    process.stderr.write(`${CLEAR_LINE}${this.label} ${state}`);
  }

  end(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}

const STEPS_PER_SLICE = 2 ** 18;

/** Takes a run to its end, with progress if that takes a while. */
export function drain<Result>(label: string, run: { advance(budget: number): Result | undefined }): Result {
  const progress = new Progress(label);
  try {
    for (let steps = STEPS_PER_SLICE; ; steps += STEPS_PER_SLICE) {
      const result = run.advance(STEPS_PER_SLICE);
      if (result !== undefined) return result;
      progress.update(steps);
    }
  } finally {
    progress.end();
  }
}

/** Does some work that reports what share of it is done. */
export function withProgress<Result>(label: string, work: (onProgress: (share: number) => void) => Result): Result {
  const progress = new Progress(label);
  try {
    return work((share) => progress.update(Math.round(100 * share), 100));
  } finally {
    progress.end();
  }
}
