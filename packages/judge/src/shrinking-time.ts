import { areaOf } from "./cases/plan.ts";
import { limitsFor, type Program } from "./program.ts";
import { type Run, runFairly, runOnce } from "./runs.ts";
import type { Shrunk, Trial } from "./trial.ts";

export interface Shrinking<Each extends Trial> {
  readonly program: Program;
  readonly mark: (run: Run<Each["case"]>) => Each;
  readonly trials: readonly Each[];
  /** The failure to shrink. */
  readonly first: Each;
  readonly milliseconds?: number;
  readonly onRun: () => void;
}

/** What the judge itself spends on a tile of a case, so that a large one counts against the budget too. */
const MILLISECONDS_PER_TILE = 1e-4;

/**
 * Runs a search for a smaller failure within a time limit. Its `attempt` runs one case, or returns undefined once the
 * time is used up.
 */
export async function shrinkFirst<Each extends Trial>(
  { program, mark, trials, first, milliseconds, onRun }: Shrinking<Each>,
  search: (attempt: (asked: Each["case"]) => Promise<Each | undefined>) => Promise<Shrunk<Each>>,
): Promise<Shrunk<Each>> {
  const timeLimit = timeLimitAfter(trials, first);
  // When shrinking a timeout, every successful step waits for the time limit, so allow less time in all.
  let left = first.verdict === "timeout" ? Math.min(5 * timeLimit, 3000) : budgetFor(trials);
  const shrunk = await search(async (asked) => {
    if (left <= 0) return undefined;
    onRun();
    const run = await runOnce(program, asked, limitsFor(asked.size, timeLimit));
    left -= run.outcome.milliseconds + MILLISECONDS_PER_TILE * areaOf(asked.size);
    return mark(run);
  });
  if (shrunk.trial === first || shrunk.trial.outcome.ending.kind !== "time-limit") return shrunk;
  // Shrinking used a short time limit, so confirm the result with the real one.
  const confirmed = mark(await runFairly(program, shrunk.trial.case, milliseconds));
  return confirmed.verdict === "timeout" ? { ...shrunk, trial: confirmed } : { trial: first, isMinimal: false };
}

/** The time limit while shrinking. A run that takes far longer than any earlier one is assumed to hang. */
function timeLimitAfter(trials: readonly Trial[], failure: Trial): number {
  const earlier = trials.slice(0, trials.indexOf(failure) + 1).filter(({ verdict }) => verdict !== "timeout");
  const slowest = earlier.reduce((most, { outcome }) => Math.max(most, outcome.milliseconds), 0);
  return Math.min(Math.max(5 * slowest, 150), failure.limits.milliseconds);
}

/** The time for shrinking. A language that is slow to start gets more, so that it has as many tries. */
function budgetFor(trials: readonly Trial[]): number {
  const startUp = trials.reduce((least, { outcome }) => Math.min(least, outcome.milliseconds), Infinity);
  return Math.min(Math.max(150 * startUp, 3000), 20_000);
}
