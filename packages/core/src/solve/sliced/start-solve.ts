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

/**
 * How many steps each attempt on the maze itself may take beyond its budget. For a search this short, a copy costs
 * more.
 */
const EXTRA_STEPS = [0, 0, 2048];

/**
 * An edit such as a closed door may soon be undone, so a finished attempt waits this many calls before it counts as
 * outdated.
 */
const MOST_WAITS = 4;

/**
 * Checking EDITS_A_STEP edits counts as one step. A call checks up to LEAST_EDITS edits however small its budget is.
 */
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
      // The `opaque` option cannot be copied, so a query that needs sight stays on the maze itself.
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
      // A search never waits for the regions, but a long one labels them as it goes, for later searches.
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
      // After the first round, try again: the edits may have been a short burst that is now over.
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

/** Whether the route's final cost is allowed. `extraCost` may have changed during the search, and may now forbid it. */
const isAffordable = ({ status, cost }: SolveResult, { query }: Order): boolean =>
  query.extraCost === null ||
  (status !== "found" && status !== "partial") ||
  (cost < Infinity && cost <= withRounding(query.maxCost));

/** Returns an outdated result if its route can still be walked. Only `found` can be checked in this way. */
function asWalkable(attempt: Attempt, { query }: Order): SolveResult | null {
  const result =
    attempt.result?.status === "found" && query.board.isFloor(attempt.query.start) ? attempt.retraced() : null;
  return result !== null && result.cost <= query.maxCost ? { ...result, shortest: false } : null;
}
