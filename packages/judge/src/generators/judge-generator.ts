import type { Seed } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { areaOf } from "../cases/plan.ts";
import { DEFAULT_CASES } from "../choices.ts";
import { type Program, wasStopped } from "../program.ts";
import { type Edge, type JudgeOptions, type Question, runAll, runFairly } from "../runs.ts";
import { shrinkFirst } from "../shrinking-time.ts";
import { failsAlike, type Judgement, type Shrunk } from "../trial.ts";
import { generatorHintFor } from "./generator-hints.ts";
import { asker, type GeneratorTask, sidesOf, sizesToAsk } from "./generator-task.ts";
import { type GeneratorTrial, learnMazeMarker, type MadeMaze } from "./maze-marker.ts";

export interface GeneratorJudgeOptions extends JudgeOptions {
  /** How many mazes to ask for. The last repeats a size, to see that two runs differ. */
  readonly cases?: number;
  readonly seed?: Seed;
  /** Waits for this long. A program that takes its seed from the clock needs a new second to make a new maze. */
  readonly pause: (milliseconds: number) => Promise<void>;
}

export interface GeneratorJudgement extends Judgement<GeneratorTrial> {
  /** All the cases, including those that were not run. */
  readonly cases: readonly Question[];
}

type Ask = (size: Size, edge?: Edge) => Question;

/** Runs a generator at many sizes, and looks for the smallest at which it goes wrong. */
export async function judgeGenerator(
  program: Program,
  task: GeneratorTask,
  options: GeneratorJudgeOptions,
): Promise<GeneratorJudgement> {
  const { cases: count = DEFAULT_CASES, seed = 1 } = options;
  const ask = asker(task, seed);
  // One first run shows whether its walls are thin, in which case even sizes make sense too.
  const probe = await runFairly(program, ask(sizesToAsk(task, true, 1, seed)[0]), options.milliseconds);
  const isOdd = !learnMazeMarker([probe], task)(probe).answer?.isThin;
  const asked = questionsFor(task, isOdd, count, seed, ask);

  const runs = wasStopped(probe.outcome) && !options.isThorough ? [probe] : await runAll(program, asked, options);
  const mark = learnMazeMarker(runs, task);
  const trials = runs.map(mark);
  const run = async (question: Question): Promise<GeneratorTrial> =>
    mark(await runFairly(program, question, options.milliseconds));
  const model = trials.findLast(({ verdict, answer }) => verdict === "pass" && answer !== undefined && canVary(answer));
  const again = (): Question => ask((model?.case ?? asked[asked.length - 1]).size, "repeat");
  const isOver = trials.some(({ verdict }) => verdict === "timeout") && (model === undefined || !options.isThorough);
  const all = isOver ? trials : [...trials, await repeatOf(model?.answer, () => run(again()), options)];
  const cases = [...asked, again()];

  const first = all.find(({ verdict }) => verdict !== "pass");
  if (first === undefined) return { verdict: "pass", trials: all, cases };
  const onRun = (): void => options.onProgress?.(count);
  const failure =
    first.fault?.kind === "same-maze"
      ? { trial: first, isMinimal: true }
      : await shrinkFirst({ program, mark, trials, first, onRun, ...options }, (attempt) =>
          shrinkSize(first, smallerSizes(task, isOdd), ask, attempt),
        );
  return { verdict: first.verdict, trials: all, cases, failure, hint: generatorHintFor(failure.trial, all) };
}

/** All but the last of `count`, which is the repeat. */
function questionsFor(task: GeneratorTask, isOdd: boolean, count: number, seed: Seed, ask: Ask): Question[] {
  const sizes = sizesToAsk(task, isOdd, Math.max(count - 1, 1), seed);
  const isLargest = (index: number): boolean => index === sizes.length - 1 && areaOf(sizes[0]) < areaOf(sizes[index]);
  return sizes.map((size, index) => ask(size, isLargest(index) ? "largest" : undefined));
}

/** The cases of a generator that never gets to run. */
export function plannedCases(task: GeneratorTask, count: number): Question[] {
  const ask = asker(task, 1);
  return [...questionsFor(task, true, count, 1, ask), ask(task.sizes.most, "repeat")];
}

/**
 * Maze sides, in tiles. A backtracker repeats some mazes of 3x3 cells once in twenty runs, and those of 5x5 once in
 * thousands.
 */
const [SMALLEST_VARIED, WELL_VARIED] = [7, 11];
const SECOND = 1100;

const canVary = ({ width, height }: Size): boolean => Math.min(width, height) >= SMALLEST_VARIED;

/** Asks again for the model's size, until the maze differs or could hardly be the same by chance. */
async function repeatOf(
  model: MadeMaze | undefined,
  run: () => Promise<GeneratorTrial>,
  { pause }: GeneratorJudgeOptions,
): Promise<GeneratorTrial> {
  let trial = await run();
  if (model === undefined) return trial;
  const { width, height, tiles } = model;
  const isSame = (): boolean => trial.verdict === "pass" && tiles.every((tile, at) => tile === trial.answer?.tiles[at]);
  for (let waits = Math.min(width, height) >= WELL_VARIED ? 2 : 6; waits > 0 && isSame(); waits--) {
    await pause(SECOND);
    trial = await run();
  }
  return isSame() ? { ...trial, verdict: "wrong", fault: { kind: "same-maze" } } : trial;
}

/** Returns a function that gives smaller sizes, the largest reduction first. */
function smallerSizes(task: GeneratorTask, isOdd: boolean): (size: Size) => Size[] {
  const [widths, heights] = (["width", "height"] as const).map((axis) => sidesOf(task, axis, isOdd));
  return ({ width, height }: Size): Size[] => {
    const [column, row] = [widths.indexOf(width), heights.indexOf(height)];
    const steps = Array.from({ length: 11 }, (_, power) => 2 ** (10 - power));
    const indexes = steps.flatMap((step) => [
      [column - step, row - step],
      ...(task.isSquare
        ? []
        : [
            [column - step, row],
            [column, row - step],
          ]),
    ]);
    return indexes.filter(([x, y]) => x >= 0 && y >= 0).map(([x, y]) => ({ width: widths[x], height: heights[y] }));
  };
}

/** A fault may show in only some of the mazes of a size. */
const TRIES_AT_A_SIZE = 3;

async function shrinkSize(
  failure: GeneratorTrial,
  smaller: (size: Size) => Size[],
  ask: Ask,
  attempt: (asked: Question) => Promise<GeneratorTrial | undefined>,
): Promise<Shrunk<GeneratorTrial>> {
  const sizes = smaller(failure.case.size);
  for (const size of Array.from({ length: TRIES_AT_A_SIZE }, () => sizes).flat()) {
    const trial = await attempt(ask(size));
    if (trial === undefined) return { trial: failure, isMinimal: false };
    if (failsAlike(trial, failure)) return shrinkSize(trial, smaller, ask, attempt);
  }
  return { trial: failure, isMinimal: true };
}
