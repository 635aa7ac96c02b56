import {
  type DiagonalRule,
  distanceField,
  type Maze,
  type PackedMaze,
  type SolveResult,
  type SolverName,
  startSolve,
} from "@bearings/core";
import { boardOf, FLOOR, pointOf, unpackTrusted } from "@bearings/core/internal/maze";
import { DEFAULT_TRACE_LIMIT, Playback, TalliedTrace, Trace } from "@bearings/core/internal/run";
import { startTracedSolve } from "@bearings/core/internal/solve";
import { transfer } from "comlink";
import { type Listener, type Progress, runInSlices } from "./slices.ts";

/** A result with its path as positions, which cross to the page far faster than points. */
export interface Outcome extends Omit<SolveResult, "path"> {
  readonly route: Int32Array<ArrayBuffer>;
}

export interface TraceChunk {
  readonly events: Int32Array<ArrayBuffer>;
  readonly isTruncated: boolean;
  /** With a solver's last chunk. */
  readonly outcome?: Outcome;
}

export interface TraceUpdate {
  /** One for each algorithm. */
  readonly chunks: readonly TraceChunk[];
  readonly progress: Progress;
}

export interface Heat {
  /** For each position, 0 if it is out of reach, or from 1 at the start to 255 at `farthest`. */
  readonly levels: Uint8Array<ArrayBuffer>;
  readonly farthest: number;
}

/** Runs solvers side by side and streams their traces. Gives the cost of a cheapest route, to judge them by. */
export async function search(
  packed: PackedMaze,
  solvers: readonly SolverName[],
  diagonals: DiagonalRule,
  listener: Listener<TraceUpdate>,
): Promise<number> {
  const maze = unpackTrusted(packed);
  const total = boardOf(maze).count(FLOOR) * solvers.length;
  const traces = solvers.map(() => new TalliedTrace(Math.floor(DEFAULT_TRACE_LIMIT / solvers.length)));
  const runs = solvers.map((solver, lane) => startTracedSolve(maze, { solver, diagonals }, traces[lane]));
  const reported = new Set<SolveResult>();

  const results = await runInSlices(runs, (sofar) => {
    const chunks = traces.map((trace, lane): TraceChunk => {
      const result = sofar[lane];
      const isNew = result !== undefined && !reported.has(result);
      if (isNew) reported.add(result);
      return {
        events: trace.take(),
        isTruncated: trace.isTruncated,
        outcome: isNew ? outcomeOf(maze, result) : undefined,
      };
    });
    const progress = { done: traces.reduce((sum, { work }) => sum + work, 0), total, unit: "visited" };
    const buffers = chunks.flatMap(({ events, outcome }) => [
      events.buffer,
      ...(outcome ? [outcome.route.buffer] : []),
    ]);
    return listener(transfer({ chunks, progress }, buffers));
  });

  const exact = results.find(({ shortest }) => shortest);
  if (exact !== undefined) return exact.cost;
  const [best] = await runInSlices([startSolve(maze, { diagonals, path: "none" })]);
  return best.cost;
}

/** A search's result, and how it left each position, without the steps between. */
export async function searchAtOnce(
  packed: PackedMaze,
  solver: SolverName,
  diagonals: DiagonalRule,
): Promise<{ outcome: Outcome; marks: Uint8Array }> {
  const maze = unpackTrusted(packed);
  const trace = new Trace();
  const playback = new Playback(boardOf(maze).grid.size);
  const [result] = await runInSlices([startTracedSolve(maze, { solver, diagonals }, trace)], () => {
    playback.append(trace.take());
    playback.seek(playback.stepCount);
  });
  const outcome = outcomeOf(maze, result);
  return transfer({ outcome, marks: playback.marks }, [outcome.route.buffer, playback.marks.buffer]);
}

/** The cost of reaching each position from the start. */
export function heat(packed: PackedMaze, diagonals: DiagonalRule): Heat {
  const maze = unpackTrusted(packed);
  const { grid } = boardOf(maze);
  const field = distanceField(maze, { from: maze.start, diagonals });
  const distances = new Float64Array(grid.size).map((_, position) => field.distance(pointOf(grid, position)));
  const farthest = distances.reduce((most, distance) => (distance > most && distance < Infinity ? distance : most), 0);
  const levels = new Uint8Array(grid.size).map((_, position) =>
    distances[position] === Infinity ? 0 : 1 + (254 * distances[position]) / (farthest || 1),
  );
  return transfer({ levels, farthest }, [levels.buffer]);
}

function outcomeOf(maze: Maze, { path, ...rest }: SolveResult): Outcome {
  const { grid } = boardOf(maze);
  return { ...rest, route: new Int32Array(path.length).map((_, step) => grid.positionOf(path[step].x, path[step].y)) };
}
