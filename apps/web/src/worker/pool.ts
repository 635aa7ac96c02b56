import { pageText } from "@bearings/messages/page";
import { type ProxyMarked, proxy, type Remote, wrap } from "comlink";
import type { Jobs } from "./jobs.ts";
import { nextTask } from "./next-task.ts";
import { carryRefusals } from "./refusals.ts";
import type { Listener } from "./slices.ts";
import workerUrl from "./worker.ts?worker&url";

/** A cancelled job stops at the end of its slice. One that cannot be sliced has this long before its worker is ended. */
const GRACE_MILLISECONDS = 250;
const MOST_IDLE = 2;

interface PooledWorker {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
  /** Called if the worker fails to load or crashes, which Comlink would leave unanswered. */
  onFailure?: (error: Error) => void;
}

carryRefusals();

const idle = new Set<PooledWorker>();
const stopping = new Set<Promise<void>>();

function startWorker(): PooledWorker {
  const worker = new Worker(workerUrl, { type: "module" });
  const pooled: PooledWorker = { worker, jobs: wrap<Jobs>(worker) };
  worker.onerror = (event): void => {
    event.preventDefault();
    terminate(pooled);
    pooled.onFailure?.(new Error(pageText.workerStopped({ cause: event.message ?? pageText.workerNotLoaded() })));
  };
  return pooled;
}

function terminate(pooled: PooledWorker): void {
  idle.delete(pooled);
  pooled.worker.terminate();
}

function release(pooled: PooledWorker): void {
  pooled.onFailure = undefined;
  if (idle.size < MOST_IDLE) idle.add(pooled);
  else terminate(pooled);
}

/**
 * Runs a job on a worker of its own. Once `signal` aborts, the promise rejects at once and the job's later messages are
 * ignored, so a stale result is never used.
 */
export async function inWorker<Result>(
  signal: AbortSignal,
  job: (jobs: Remote<Jobs>) => Promise<Result>,
): Promise<Result> {
  // Packing a large maze should not add to the task that has just unpacked and shown it.
  await nextTask();
  // A worker that is about to stop is free sooner than a new one could load.
  if (idle.size === 0 && stopping.size > 0) await Promise.race(stopping);
  signal.throwIfAborted();
  const [pooled = startWorker()] = idle;
  idle.delete(pooled);

  return new Promise((resolve, reject) => {
    const answer = job(pooled.jobs);
    const isAnswered = answer.then(
      () => true,
      () => true,
    );
    const stop = (): void => {
      void pooled.jobs.cancel();
      reject(signal.reason);
      const timeout = new Promise<boolean>((expire) => setTimeout(expire, GRACE_MILLISECONDS, false));
      const stopped = Promise.race([isAnswered, timeout]).then((isInTime) => {
        stopping.delete(stopped);
        if (isInTime) release(pooled);
        else terminate(pooled);
      });
      stopping.add(stopped);
    };
    signal.addEventListener("abort", stop, { once: true });
    void isAnswered.then(() => {
      signal.removeEventListener("abort", stop);
      if (!signal.aborted) release(pooled);
    });
    answer.then(resolve, reject);
    pooled.onFailure = reject;
  });
}

/** Receives a job's updates until `signal` aborts. */
export function listener<Update>(signal: AbortSignal, hear: (update: Update) => void): Listener<Update> & ProxyMarked {
  return proxy((update: Update): void => {
    if (!signal.aborted) hear(update);
  });
}
