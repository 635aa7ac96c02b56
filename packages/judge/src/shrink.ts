import type { SolverTrial } from "./answers/marker.ts";
import { type Case, caseOf } from "./cases/case.ts";
import { areaOf, fitsTask, movesThrough, type Plan, withOneShortestRoute, withRoute } from "./cases/plan.ts";
import { REDUCTIONS } from "./cases/reductions.ts";
import type { Task } from "./task.ts";
import { failsAlike, type Shrunk } from "./trial.ts";

/** Runs the program on a case. Returns undefined once the time for shrinking is used up. */
export type Attempt = (given: Case) => Promise<SolverTrial | undefined>;

/** Delta debugging on a grid: keeps any simpler legal case that fails in the same way, until there is none. */
export async function shrink(failure: SolverTrial, task: Task, attempt: Attempt): Promise<Shrunk<SolverTrial>> {
  const tried = new Set([keyOf(failure.case.plan)]);
  let trial = failure;
  for (let before: SolverTrial | undefined; before !== trial; ) {
    before = trial;
    for (const reduce of REDUCTIONS) {
      let candidates = reduce(trial.case.plan, task);
      for (let next = candidates.next(); !next.done; next = candidates.next()) {
        const plan = untried(next.value, trial.case, task, tried);
        if (plan === undefined) continue;
        const result = await attempt(caseOf(plan, task));
        if (result === undefined) return { trial, isMinimal: false };
        if (!failsAlike(result, failure)) continue;
        trial = result;
        candidates = reduce(plan, task);
      }
    }
  }
  return { trial, isMinimal: true };
}

/** A legal form of the plan, unless it has none or has been run. It has a route only if its original had. */
function untried(plan: Plan, original: Case, task: Task, tried: Set<string>): Plan | undefined {
  const isNew = (each: Plan): boolean => tried.size < tried.add(keyOf(each)).size;
  if (!fitsTask(plan, task) || !isNew(plan)) return undefined;
  if (original.route === undefined) return movesThrough(plan) === Infinity ? plan : undefined;
  const opened = withRoute(plan);
  if (task.hasOneRoute && withOneShortestRoute(opened) !== opened) return undefined;
  return opened === plan || isNew(opened) ? opened : undefined;
}

/** FNV-1a over the tiles. A collision would only skip one candidate. */
function keyOf(plan: Plan): string {
  const { width, height, start, goal, tiles } = plan;
  let hash = 0x811c9dc5;
  for (let tile = areaOf(plan) - 1; tile >= 0; tile--) hash = Math.imul(hash ^ (tiles[tile] + 1), 0x01000193);
  return [width, height, start.x, start.y, goal.x, goal.y, hash].join();
}
