import { type DiagonalRule, type PackedMaze, type SolveResult, type SolverName, startSolve } from "@bearings/core";
import { boardOf, FLOOR, unpackTrusted } from "@bearings/core/internal/maze";
import { Playback } from "@bearings/core/internal/run";
import { type Outcome, outcomeOf, type TraceChunk, traceSearch } from "@bearings/view-models/watch";
import { transfer } from "comlink";
import { type Listener, type Progress, runInSlices } from "./slices.ts";

export interface LaneUpdate extends TraceChunk {
  /** It is sent with a solver's last chunk. */
  readonly outcome?: Outcome;
}

export interface TraceUpdate {
  /** One for each algorithm. */
  readonly chunks: readonly LaneUpdate[];
  readonly progress: Progress;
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
