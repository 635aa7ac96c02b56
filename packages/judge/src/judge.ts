import { learnMarker, type SolverTrial } from "./answers/marker.ts";
import type { Case } from "./cases/case.ts";
import { areaOf } from "./cases/plan.ts";
import { hintFor } from "./hints.ts";
import type { Program } from "./program.ts";
import { type JudgeOptions, runAll } from "./runs.ts";
import { type Attempt, shrink } from "./shrink.ts";
import { shrinkFirst } from "./shrinking-time.ts";
import type { Task } from "./task.ts";
import { failsAlike, type Judgement, type Shrunk } from "./trial.ts";

/** Runs a solver on the cases, which must be smallest first, and shrinks the first that it fails. */
export async function judge(
  program: Program,
  cases: readonly Case[],
  task: Task,
  options: JudgeOptions = {},
): Promise<Judgement<SolverTrial>> {
  const runs = await runAll(program, cases, options);
  const mark = learnMarker(runs, task);
  const trials = runs.map(mark);
  const first = trials.find(({ verdict }) => verdict !== "pass");
  if (first === undefined) return { verdict: "pass", trials };

  const onRun = (): void => options.onProgress?.(cases.length);
  const failure = await shrinkFirst({ program, mark, trials, first, onRun, ...options }, (attempt) =>
    shrinkFromSeveral(first, trials, task, attempt),
  );
  return { verdict: first.verdict, trials, failure, hint: hintFor(failure.trial, trials, task) };
}

const FEW_TILES = 9;
const SMALL_ENOUGH_TO_RETRY = 150;
const MOST_STARTS = 4;

/** Shrinking can get stuck at a maze that is larger than needed, so it also starts from the next small failures. */
async function shrinkFromSeveral(
  first: SolverTrial,
  trials: readonly SolverTrial[],
  task: Task,
  attempt: Attempt,
): Promise<Shrunk<SolverTrial>> {
  const areaOfCase = (trial: SolverTrial): number => areaOf(trial.case.plan);
  const others = trials.filter(
    (trial) => trial !== first && failsAlike(trial, first) && areaOfCase(trial) <= SMALL_ENOUGH_TO_RETRY,
  );
  let best = await shrink(first, task, attempt);
  for (const other of others.slice(0, MOST_STARTS - 1)) {
    if (areaOfCase(best.trial) <= Math.max(FEW_TILES, areaOf(task.sizes.least))) break;
    const shrunk = await shrink(other, task, attempt);
    if (areaOfCase(shrunk.trial) < areaOfCase(best.trial)) best = shrunk;
  }
  return best;
}
