import {
  type DiagonalRule,
  distanceField,
  type PackedMaze,
  type SolveResult,
  type SolverName,
  startSolve,
} from "@bearings/core";
import { boardOf, FLOOR, pointOf, unpackTrusted } from "@bearings/core/internal/maze";
import { Playback } from "@bearings/core/internal/run";
import { type Outcome, outcomeOf, type TraceChunk, traceSearch } from "@bearings/view-models/watch";
import { transfer } from "comlink";
import { type Listener, type Progress, runInSlices } from "./slices.ts";

export interface LaneUpdate extends TraceChunk {
  /** With a solver's last chunk. */
  readonly outcome?: Outcome;
}

export interface TraceUpdate {
  /** One for each algorithm. */
  readonly chunks: readonly LaneUpdate[];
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
  const runs = solvers.map((solver) => traceSearch(maze, solver, diagonals, solvers.length));
  const reported = new Set<SolveResult>();

  const results = await runInSlices(runs, (sofar) => {
    const chunks = runs.map((run, lane): LaneUpdate => {
      const result = sofar[lane];
      const isNew = result !== undefined && !reported.has(result);
      if (isNew) reported.add(result);
      return { ...run.takeChunk(), outcome: isNew ? outcomeOf(maze, result) : undefined };
    });
    const progress: Progress = { done: runs.reduce((sum, { work }) => sum + work, 0), total, unit: "visited" };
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
  const run = traceSearch(maze, solver, diagonals, 1);
  const playback = new Playback(boardOf(maze).grid.size);
  const [result] = await runInSlices([run], () => {
    playback.append(run.takeChunk().events);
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
