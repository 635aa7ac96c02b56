import type { Budget, Steps } from "./run.ts";

/** Works through the integers below `count`, of which `perStep` count as one step. `work` is a plain loop, and so is quick. */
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
