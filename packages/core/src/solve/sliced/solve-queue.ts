import { badArgument, checkOptions, checkRange, checkWhole } from "../../errors/checks.ts";
import { boardOf, type Maze } from "../../maze/maze.ts";
import type { StepRun } from "../../run/run.ts";
import type { SolveOptions, SolveResult } from "../solve.ts";
import { slicedRun } from "./start-solve.ts";

export interface QueueOptions {
  /** How many searches run side by side, and so hold scratch memory. The others wait in order. Default: 4. */
  readonly concurrency?: number;
}

/** Many searches that share one budget a frame. Each copes with edits as `startSolve` does. */
export interface SolveQueue {
  /** Searches that are running or waiting. */
  readonly size: number;
  /** Bad options throw here. `onResult` is called during a later `advance`, unless the search is cancelled first. */
  add(options: SolveOptions, onResult: (result: SolveResult) => void): { cancel(): void };
  /** Shares about `budget` steps among the running searches. */
  advance(budget: number): void;
}

interface Job {
  readonly run: StepRun<SolveResult>;
  readonly onResult: (result: SolveResult) => void;
}

export function createSolveQueue(maze: Maze, options: QueueOptions = {}): SolveQueue {
  boardOf(maze);
  checkOptions(options, ["concurrency"]);
  const concurrency = checkWhole("concurrency", options.concurrency ?? 4, 1);
  // Sets keep their order, and let a cancelled job leave from anywhere.
  const waiting = new Set<Job>();
  // A new iterator would walk over every job that has left. This one is never read past the end, so it sees new ones.
  const line = waiting.values();
  const running = new Set<Job>();

  /** The job whose turn it is, moved to the back of the running ones. */
  const nextTurn = (): Job => {
    const [job] = running.size < concurrency && waiting.size > 0 ? [line.next().value as Job] : running;
    waiting.delete(job);
    running.delete(job);
    running.add(job);
    return job;
  };

  const queue: SolveQueue = {
    get size(): number {
      return waiting.size + running.size;
    },

    add(solveOptions: SolveOptions, onResult: (result: SolveResult) => void): { cancel(): void } {
      if (typeof onResult !== "function") throw badArgument("onResult", "a function", onResult);
      const job = { run: slicedRun(maze, solveOptions), onResult };
      waiting.add(job);
      return {
        cancel(): void {
          if (waiting.delete(job) || running.delete(job)) job.run.cancel();
        },
      };
    },

    advance(budget: number): void {
      const share = Math.ceil(checkRange("budget", budget, 0, Infinity) / concurrency);
      // A callback that asks again at once must not keep this call from returning.
      let mayFinish = queue.size;
      for (let left = budget; left > 0 && mayFinish > 0 && queue.size > 0; ) {
        const job = nextTurn();
        const before = job.run.stepsTaken;
        const result = job.run.advance(Math.min(share, left));
        left -= Math.max(job.run.stepsTaken - before, 1);
        if (result === undefined) continue;
        running.delete(job);
        mayFinish--;
        job.onResult(result);
      }
    },
  };
  return queue;
}
