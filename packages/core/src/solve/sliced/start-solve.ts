import { CopyPool } from "../../maze/board-copy.ts";
import type { Maze } from "../../maze/maze.ts";
import { Regions } from "../../navigate/regions.ts";
import { type Budget, LARGEST_SLICE, type Run, StepRun, type Steps } from "../../run/run.ts";
import type { Query } from "../query.ts";
import type { SolverName } from "../registry.ts";
import { checkedQuery, type SolveOptions, type SolveResult } from "../solve.ts";
import { Attempt } from "./attempt.ts";

/** The steps that each attempt on the maze itself takes beyond its budget. A search this short is not worth a copy. */
const OVERDRAFTS = [0, 0, 2048];

/** A door that has swung since the copy was made may swing back, so a finished attempt waits this many calls for that. */
const MOST_WAITS = 4;

/**
 * `solve`, spread over time. The result always fits the maze as it is when the result comes. An edit starts the search
 * again only if it touches ground that has been searched, and should an edit leave the chosen solver unable to answer, as
 * a first cost does for `jps`, the default solver takes over.
 *
 * A search that edits keep disturbing moves to a copy of the maze, so that it ends. If they go on to the end, its route
 * can be walked but is no longer known to be the cheapest, and `shortest` is false. Only if they cut the route itself,
 * again and again, does it take more than its budget: twice as much at each new attempt.
 *
 * Units move too often to start again for, so the search keeps the `blocked` set as it stood when it last started.
 */
export function startSolve(maze: Maze, options: SolveOptions = {}): Run<SolveResult> {
  return slicedRun(maze, options);
}

export function slicedRun(maze: Maze, options: SolveOptions): StepRun<SolveResult> {
  const query = checkedQuery(maze, options);
  const { solver } = options;
  return new StepRun(function* (budget: Budget): Steps<SolveResult> {
    let result: SolveResult | null = null;
    for (const overdraft of OVERDRAFTS) result ??= yield* attemptOnMaze(query, solver, budget, overdraft);
    for (let round = 0; result === null; round++) {
      // What blocks sight cannot be copied.
      if (query.sight === null) result = yield* attemptOnCopy(query, solver, budget, round);
      else result = yield* attemptOnMaze(query, solver, budget, Math.min(4096 * 2 ** round, LARGEST_SLICE / 2));
    }
    return result;
  });
}

function* attemptOnMaze(
  query: Query,
  solver: SolverName | undefined,
  budget: Budget,
  overdraft: number,
): Steps<SolveResult | null> {
  const { board } = query;
  const attempt = new Attempt(query, solver, board);
  try {
    for (let steps = budget.left + overdraft; ; steps = budget.left) {
      attempt.advance(budget, steps);
      if (attempt.result !== null) return attempt.result;
      // No search waits for the regions, but long ones label them for those that follow.
      if (solver === undefined) Regions.of(board, query.movement).label(steps);
      const mark = board.edits.mark();
      yield;
      if (attempt.isAffectedBy(board.edits.since(mark))) return null;
    }
  } finally {
    attempt.end();
  }
}

function* attemptOnCopy(
  query: Query,
  solver: SolverName | undefined,
  budget: Budget,
  round: number,
): Steps<SolveResult | null> {
  const pool = query.board.cache(CopyPool);
  const copy = pool.borrow();
  const attempt = new Attempt(query, solver, copy.board);
  const haste = 2 ** Math.max(round - 1, 0);
  try {
    for (;;) {
      attempt.advance(budget, Math.min(Math.max(budget.left, 1) * haste, LARGEST_SLICE) | 0);
      if (attempt.result !== null) break;
      yield;
    }
    for (let waits = 0; attempt.isAffectedBy(copy.differences()); waits++) {
      // The first round may only have met the end of a burst of edits.
      if (waits === MOST_WAITS || haste > 1) return round === 0 ? null : asWalkable(attempt, query);
      budget.spend(budget.left);
      yield;
    }
    return attempt.retraced();
  } finally {
    attempt.end();
    pool.giveBack(copy);
  }
}

/** That there is no route, or no nearer one, cannot be checked by walking. */
function asWalkable(attempt: Attempt, { board, start, maxCost }: Query): SolveResult | null {
  const result = attempt.result?.status === "found" && board.isFloor(start) ? attempt.retraced() : null;
  return result !== null && result.cost <= maxCost ? { ...result, shortest: false } : null;
}
