import { type BoardCopy, CopyPool } from "../../maze/board-copy.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Planner } from "../../prepare/prepare.ts";
import { type Budget, LARGEST_SLICE, type Run, StepRun, type Steps } from "../../run/run.ts";
import { Regions } from "../../search/regions.ts";
import { withRounding } from "../../search/rounding.ts";
import { routerOf } from "../router.ts";
import type { SolveOptions, SolveResult } from "../solve.ts";
import { Attempt } from "./attempt.ts";
import { Order } from "./order.ts";

/** The steps that each attempt on the maze itself takes beyond its budget. A search this short is not worth a copy. */
const EXTRA_STEPS = [0, 0, 2048];

/** A door that has swung since the copy was made may swing back, so a finished attempt waits this many calls for that. */
const MOST_WAITS = 4;

/** Looking at so many edits is one step. A call looks at the second number of them, however small its budget. */
const EDITS_A_STEP = 4;
const LEAST_EDITS = 256;

/**
 * `solve`, spread over time, on a map or with a planner. The result always fits the maze as it is when the result comes. An
 * edit starts the search again only if it touches ground that has been searched, and should an edit leave the chosen solver
 * unable to answer, as a first cost does for `jps`, the default solver takes over.
 *
 * A search that edits keep disturbing moves to a copy of the maze, so that it ends. If they go on to the end, its route
 * can be walked but is no longer known to be the cheapest, and `shortest` is false. Only if they cut the route itself,
 * again and again, does it take more than its budget: twice as much at each new attempt.
 *
 * Units move too often to start again for, so the search keeps the `blocked` set as it stood when it last started.
 */
export function startSolve(map: Maze | Planner, options: SolveOptions = {}): Run<SolveResult> {
  return slicedRun(new Order(routerOf(map), options));
}

export function slicedRun(order: Order): StepRun<SolveResult> {
  return new StepRun(function* (budget: Budget): Steps<SolveResult> {
    let result: SolveResult | null = null;
    for (const extra of EXTRA_STEPS) result ??= yield* attemptOnMaze(order, budget, extra);
    for (let round = 0; result === null; round++) {
      // What blocks sight cannot be copied.
      if (order.query.sight === null) result = yield* attemptOnCopy(order, budget, round);
      else result = yield* attemptOnMaze(order, budget, Math.min(4096 * 2 ** round, LARGEST_SLICE / 2));
    }
    return result;
  });
}

function* attemptOnMaze(order: Order, budget: Budget, extra: number): Steps<SolveResult | null> {
  const attempt = new Attempt(order);
  const { board, movement } = attempt.query;
  try {
    for (let steps = budget.left + extra; ; steps = budget.left) {
      attempt.advance(budget, steps);
      while (extra > 0 && attempt.isWithPlanner) attempt.advance(budget, extra);
      if (attempt.result !== null) return isAffordable(attempt.result, order) ? attempt.result : null;
      // No search waits for the regions, but long ones label them for those that follow.
      if (order.solver === undefined) Regions.of(board, movement).label(steps);
      let mark = board.edits.mark();
      do {
        yield;
        order.catchUp();
        const edited = board.edits.since(mark)?.subarray(0, Math.max(EDITS_A_STEP * budget.left, LEAST_EDITS)) ?? null;
        if (edited === null || attempt.isAffectedBy(edited)) return null;
        budget.spend(Math.floor(edited.length / EDITS_A_STEP));
        mark += edited.length;
      } while (mark !== board.edits.mark());
    }
  } finally {
    attempt.end();
  }
}

function* attemptOnCopy(order: Order, budget: Budget, round: number): Steps<SolveResult | null> {
  const { board } = order.query;
  const pool = board.cache(CopyPool);
  let copy!: BoardCopy;
  const attempt = new Attempt(order, () => {
    copy = pool.borrow(board);
    return copy.board;
  });
  const speed = 2 ** Math.max(round - 1, 0);
  try {
    for (;;) {
      attempt.advance(budget, Math.min(Math.max(budget.left, 1) * speed, LARGEST_SLICE) | 0);
      if (attempt.result !== null) break;
      yield;
    }
    for (let waits = 0; ; waits++) {
      order.catchUp();
      if (!attempt.isAffectedBy(copy.differences())) break;
      // The first round may only have met the end of a burst of edits.
      if (waits === MOST_WAITS || speed > 1) return round === 0 ? null : asWalkable(attempt, order);
      budget.spend(budget.left);
      yield;
    }
    const result = attempt.retraced();
    return result !== null && isAffordable(result, order) ? result : null;
  } finally {
    attempt.end();
    pool.giveBack(copy);
  }
}

/** A route is priced when it is found. By then `extraCost` may have changed, and may forbid it. */
const isAffordable = ({ status, cost }: SolveResult, { query }: Order): boolean =>
  query.extraCost === null ||
  (status !== "found" && status !== "partial") ||
  (cost < Infinity && cost <= withRounding(query.maxCost));

/** That there is no route, or no nearer one, cannot be checked by walking. */
function asWalkable(attempt: Attempt, { query }: Order): SolveResult | null {
  const result =
    attempt.result?.status === "found" && query.board.isFloor(attempt.query.start) ? attempt.retraced() : null;
  return result !== null && result.cost <= query.maxCost ? { ...result, shortest: false } : null;
}
