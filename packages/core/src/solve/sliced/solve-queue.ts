import { MinHeap } from "../../collections/min-heap.ts";
import { badArgument, checkOptions, checkRange, checkWhole } from "../../errors/checks.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Planner } from "../../prepare/prepare.ts";
import type { StepRun } from "../../run/run.ts";
import { type Router, routerOf } from "../router.ts";
import type { SolveOptions, SolveResult } from "../solve.ts";
import { Order } from "./order.ts";
import { slicedRun } from "./start-solve.ts";

/** The options of `createSolveQueue`. */
export interface QueueOptions {
  /** How many searches run side by side, and so hold scratch memory. The others wait in order. Default: 4. */
  readonly concurrency?: number;
}

/** The options of a queue's `add`. */
export interface QueuedOptions extends SolveOptions {
  /** A higher one goes first, and lower ones pause meanwhile. Default: 0. */
  readonly priority?: number;
}

/** Many searches that share one budget a frame. Each copes with edits as `startSolve` does. */
export interface SolveQueue {
  /** Searches that are running or waiting. */
  readonly size: number;
  /** Bad options throw here. `onResult` is called during a later `advance`, unless the search is cancelled first. */
  add(options: QueuedOptions, onResult: (result: SolveResult) => void): { cancel(): void };
  /**
   * Shares about `budget` steps among the running searches. If a `from` or `extraCost` function throws, that search is
   * dropped, the error is thrown from here, and the others go on in the next call.
   */
  advance(budget: number): void;
}

/** Makes a queue of searches on a map, or with a planner. Call its `advance` once a frame. */
export function createSolveQueue(map: Maze | Planner, options: QueueOptions = {}): SolveQueue {
  const router = routerOf(map);
  checkOptions(options, ["concurrency"]);
  const queue = new JobQueue(router, checkWhole("concurrency", options.concurrency ?? 4, 1));
  return {
    get size(): number {
      return queue.size;
    },
    add: (order, onResult) => queue.add(order, onResult),
    advance: (budget) => queue.advance(budget),
  };
}

interface Job {
  readonly order: Order;
  readonly lane: Lane;
  readonly onResult: (result: SolveResult) => void;
}

/** The jobs of one priority. Sets keep their order, and let a cancelled job leave from anywhere. */
class Lane {
  readonly waiting: Set<Job> = new Set();
  readonly running: Set<Job> = new Set();
  /**
   * One iterator is kept, since a new one would walk over every deleted job. It is never read past the end, so it sees
   * new jobs.
   */
  private readonly line: Iterator<Job> = this.waiting.values();

  /** Returns the job whose turn it is, and moves it to the back of the running jobs. */
  nextTurn(concurrency: number): Job {
    const { waiting, running } = this;
    const [job] = running.size < concurrency && waiting.size > 0 ? [this.line.next().value as Job] : running;
    waiting.delete(job);
    running.delete(job);
    running.add(job);
    return job;
  }
}

class JobQueue implements SolveQueue {
  size = 0;
  private readonly router: Router;
  private readonly concurrency: number;
  /** The lanes by negated priority, which is also their key in the heap. */
  private readonly lanes: Map<number, Lane> = new Map();
  private readonly heap: MinHeap = new MinHeap();
  /** The jobs that hold memory, the oldest first. */
  private readonly runs: Map<Job, StepRun<SolveResult>> = new Map();

  constructor(router: Router, concurrency: number) {
    this.router = router;
    this.concurrency = concurrency;
  }

  add(options: QueuedOptions, onResult: (result: SolveResult) => void): { cancel(): void } {
    if (typeof onResult !== "function") throw badArgument("onResult", "a function", onResult);
    if (typeof options !== "object" || options === null) throw badArgument("options", "an object", options);
    const { priority = 0, ...query } = options;
    if (!Number.isFinite(priority)) throw badArgument("priority", "a finite number", priority);
    const job = { order: new Order(this.router, query), lane: this.laneOf(0 - priority), onResult };
    job.lane.waiting.add(job);
    this.size++;
    return { cancel: (): void => this.remove(job) };
  }

  advance(budget: number): void {
    const share = Math.ceil(checkRange("budget", budget, 0, Infinity) / this.concurrency);
    // Limit how many jobs finish, or a callback that always adds a new job would keep this call from returning.
    let mayFinish = this.size;
    for (let left = budget; left > 0 && mayFinish > 0 && this.size > 0; ) {
      const job = this.firstLane().nextTurn(this.concurrency);
      const run = this.runOf(job);
      const before = run.stepsTaken;
      let result: SolveResult | undefined;
      try {
        result = run.advance(Math.min(share, left));
      } catch (error) {
        // The caller's `from` or `extraCost` has failed. The other jobs go on in the next call.
        this.remove(job);
        throw error;
      }
      left -= Math.max(run.stepsTaken - before, 1);
      if (result === undefined) continue;
      this.remove(job);
      mayFinish--;
      job.onResult(result);
    }
  }

  private laneOf(key: number): Lane {
    if (!this.lanes.has(key)) {
      this.lanes.set(key, new Lane());
      this.heap.push(0, key);
    }
    return this.lanes.get(key) as Lane;
  }

  private firstLane(): Lane {
    for (const { lanes, heap } = this; ; heap.pop()) {
      const lane = lanes.get(heap.leastKey()) as Lane;
      if (lane.waiting.size + lane.running.size > 0) return lane;
      lanes.delete(heap.leastKey());
    }
  }

  /**
   * Returns a job's run. At most `concurrency` paused jobs keep their memory. Beyond that, the oldest must start again
   * later.
   */
  private runOf(job: Job): StepRun<SolveResult> {
    const { runs } = this;
    const run = runs.get(job) ?? slicedRun(job.order);
    runs.set(job, run);
    for (const [paused] of runs) {
      if (runs.size <= 2 * this.concurrency) break;
      if (paused.lane !== job.lane) this.stop(paused);
    }
    return run;
  }

  private stop(job: Job): void {
    this.runs.get(job)?.cancel();
    this.runs.delete(job);
  }

  private remove(job: Job): void {
    if (!job.lane.waiting.delete(job) && !job.lane.running.delete(job)) return;
    this.size--;
    this.stop(job);
  }
}
