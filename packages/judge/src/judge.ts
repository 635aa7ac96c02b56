import type { Case, Edge } from "./cases/case.ts";
import { areaOf } from "./cases/plan.ts";
import { type Hint, hintFor } from "./hints.ts";
import { limitsFor, type Program } from "./program.ts";
import { type Attempt, type Shrunk, shrink } from "./shrink.ts";
import type { Task } from "./task.ts";
import { failsAlike, runTrial, type Trial, type Verdict } from "./trial.ts";

export interface JudgeOptions {
  /** The time limit of each run. Default: one that grows with the maze. */
  readonly milliseconds?: number;
  /** Whether to go on after a timeout, as a mark needs. By default it ends the cases, as nobody likes to wait. */
  readonly isThorough?: boolean;
  /** Called before each run with the number of cases done, which stays at all of them while shrinking. */
  readonly onProgress?: (done: number) => void;
}

export interface Judgement {
  /** That of the smallest case that failed. */
  readonly verdict: Verdict;
  /** One for each case that was run. */
  readonly trials: readonly Trial[];
  readonly failure?: Shrunk;
  readonly hint?: Hint;
}

/** Runs a program on the cases, which must be smallest first, and shrinks the first that it fails. */
export async function judge(
  program: Program,
  cases: readonly Case[],
  task: Task,
  options: JudgeOptions = {},
): Promise<Judgement> {
  const run = (given: Case, milliseconds: number | undefined = options.milliseconds): Promise<Trial> =>
    runTrial(program, given, task, limitsFor(given.maze, milliseconds));
  const trials: Trial[] = [];
  for (const [index, given] of cases.entries()) {
    options.onProgress?.(index);
    const timeouts = trials.filter(({ verdict }) => verdict === "timeout");
    const isHopeless = options.isThorough ? hasTimedOutOn(given.edge, timeouts) : timeouts.length > 0;
    if (!isHopeless) trials.push(await run(given));
  }
  const first = trials.find(({ verdict }) => verdict !== "pass");
  if (first === undefined) return { verdict: "pass", trials };

  const rerun: Run = (given, milliseconds) => {
    options.onProgress?.(cases.length);
    return run(given, milliseconds);
  };
  const failure = await (first.verdict === "timeout" ? shrinkTimeout : shrinkFailure)(first, trials, task, rerun);
  return { verdict: first.verdict, trials, failure, hint: hintFor(failure.trial, trials, task) };
}

/** One timeout speaks for all cases at an edge, and three for the ordinary ones. */
function hasTimedOutOn(edge: Edge | undefined, timeouts: readonly Trial[]): boolean {
  return timeouts.filter((trial) => trial.case.edge === edge).length >= (edge === undefined ? 3 : 1);
}

type Run = (given: Case, milliseconds?: number) => Promise<Trial>;

/** A run that takes far longer than any before it did is taken for a hang, and not waited for. */
function patienceAfter(trials: readonly Trial[], failure: Trial): number {
  const earlier = trials.slice(0, trials.indexOf(failure) + 1).filter(({ verdict }) => verdict !== "timeout");
  const slowest = earlier.reduce((most, { outcome }) => Math.max(most, outcome.milliseconds), 0);
  return Math.min(Math.max(5 * slowest, 150), failure.limits.milliseconds);
}

/** What the judge itself spends on a tile of a case, so that a large one counts against the budget too. */
const MILLISECONDS_PER_TILE = 1e-4;

function within(budget: number, patience: number, run: Run): Attempt {
  let left = budget;
  return async (given: Case): Promise<Trial | undefined> => {
    if (left <= 0) return undefined;
    const trial = await run(given, patience);
    left -= trial.outcome.milliseconds + MILLISECONDS_PER_TILE * areaOf(given.plan);
    return trial;
  };
}

/** A language that is slow to start gets longer, so that it has as many tries. */
function budgetFor(trials: readonly Trial[]): number {
  const startUp = trials.reduce((least, { outcome }) => Math.min(least, outcome.milliseconds), Infinity);
  return Math.min(Math.max(150 * startUp, 3000), 20_000);
}

const FEW_TILES = 9;
const SMALL_ENOUGH_TO_RETRY = 150;
const MOST_STARTS = 4;

/** Shrinking can stick at a maze that is larger than need be, so it also starts from the next small failures. */
async function shrinkFailure(first: Trial, trials: readonly Trial[], task: Task, run: Run): Promise<Shrunk> {
  const attempt = within(budgetFor(trials), patienceAfter(trials, first), run);
  const areaOfCase = (trial: Trial): number => areaOf(trial.case.plan);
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

/** Every step that succeeds is a wait, so the steps have a short limit, and only the result is held to the real one. */
async function shrinkTimeout(first: Trial, trials: readonly Trial[], task: Task, run: Run): Promise<Shrunk> {
  const patience = patienceAfter(trials, first);
  const shrunk = await shrink(first, task, within(Math.min(5 * patience, 3000), patience, run));
  const { trial } = shrunk;
  const wasCutShort =
    trial !== first && trial.outcome.ending.kind === "time-limit" && patience < first.limits.milliseconds;
  if (!wasCutShort) return shrunk;
  const confirmed = await run(trial.case);
  return confirmed.verdict === "timeout" ? { ...shrunk, trial: confirmed } : { trial: first, isMinimal: false };
}
