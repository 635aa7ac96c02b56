import type { DiagonalRule, GenerateOptions, Maze, Run, SolveResult, SolverName } from "@bearings/core";
import { startGenerate } from "@bearings/core/internal/generate";
import { DEFAULT_TRACE_LIMIT, Playback, TalliedTrace, type Trace } from "@bearings/core/internal/run";
import { startTracedSolve } from "@bearings/core/internal/solve";
import type { TraceChunk } from "./lane.ts";

/** A run whose trace is handed over in chunks, to a lane in this thread or in another. */
export class TracedRun<Result> implements Run<Result> {
  private readonly trace: TalliedTrace;
  private readonly run: Run<Result>;

  /** The `lanes` of one watch share a limit on memory. */
  constructor(lanes: number, start: (trace: Trace) => Run<Result>) {
    this.trace = new TalliedTrace(Math.floor(DEFAULT_TRACE_LIMIT / lanes));
    this.run = start(this.trace);
  }

  /** Walls opened or built, and positions expanded. */
  get work(): number {
    return this.trace.work;
  }

  advance(budget: number): Result | undefined {
    return this.run.advance(budget);
  }

  cancel(): void {
    this.run.cancel();
  }

  /** What has happened since the last call. */
  takeChunk(): TraceChunk {
    return { events: this.trace.take(), isTruncated: this.trace.isTruncated };
  }
}

export function traceSearch(
  maze: Maze,
  solver: SolverName,
  diagonals: DiagonalRule,
  lanes: number,
): TracedRun<SolveResult> {
  return new TracedRun(lanes, (trace) => startTracedSolve(maze, { solver, diagonals }, trace));
}

export function traceCarving(options: GenerateOptions, lanes: number): TracedRun<Maze> {
  return new TracedRun(lanes, (trace) => startGenerate(options, trace));
}

/** The steps that watching the carving would take. Undefined if it is too long to watch whole. */
export function stepsToCarve(options: GenerateOptions): number | undefined {
  const run = traceCarving(options, 1);
  run.advance(Infinity);
  const { events, isTruncated } = run.takeChunk();
  // It is never played, so it needs no positions.
  const playback = new Playback(0);
  playback.append(events);
  return isTruncated ? undefined : playback.stepCount;
}
