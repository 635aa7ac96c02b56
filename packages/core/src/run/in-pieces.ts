import type { Budget, Steps } from "./run.ts";

/**
 * Runs `work` over the integers below `count`, in pieces that fit the budget. `perStep` of them count as one step.
 * `work` is a plain loop, which is faster than a generator.
 */
export function* inPieces(
  count: number,
  perStep: number,
  budget: Budget,
  work: (from: number, to: number) => void,
): Steps {
  for (let from = 0; from < count; ) {
    const to = Math.min(from + Math.ceil(perStep * Math.max(budget.left, 1)), count);
    work(from, to);
    if (budget.spend(Math.ceil((to - from) / perStep))) yield;
    from = to;
  }
}
