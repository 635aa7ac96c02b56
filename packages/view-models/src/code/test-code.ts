import type { Maze } from "@bearings/core";
import { boardOf, type Size, WALL } from "@bearings/core/internal/maze";
import {
  type Case,
  DEFAULT_CASES,
  generatorTaskOf,
  type Hint,
  type Judgement,
  judge,
  judgeGenerator,
  makeCases,
  type Outcome,
  type Program,
  taskOf,
  type Verdict,
} from "@bearings/judge";
import { endedWell, type ProgramRun, reviewCarving, reviewSearch } from "@bearings/judge/steps";
import { type CodeRun, type EstimateReport, type LearnerCode, solidMaze } from "./learner-code.ts";

export interface TestOptions {
  /** Whether a route need not be a shortest one. */
  readonly anyRoute: boolean;
  readonly onProgress?: (done: number) => void;
}

export interface TestResult {
  readonly verdict: Verdict;
  readonly cases: number;
  readonly passed: number;
  readonly skipped: number;
  readonly hint?: Hint;
  /** The run on the smallest maze that failed. */
  readonly failure?: CodeRun;
  /** For an estimate: the visits over all the cases. */
  readonly totals?: Pick<EstimateReport, "visited" | "plainVisited">;
}

const NO_ROUTE = "none";
const BEFORE_ANSWER = "answer:";

/** Puts a learner's code through the judge's cases. Code that cannot run has no result. */
export async function testCode(code: LearnerCode, options: TestOptions): Promise<TestResult | undefined> {
  if (code.entry === "generate") return testGenerator(code, options);
  const task = taskOf({
    ...{ layout: "{h} {w}\n{sr} {sc}\n{gr} {gc}\n{grid}", answer: "path", none: NO_ROUTE, answerAfter: BEFORE_ANSWER },
    anyRoute: options.anyRoute,
  });
  const cases = code.entry === undefined ? [] : makeCases(task);
  if (code.entry === "estimate") return testEstimate(code, cases, options);
  if (code.entry === undefined) return undefined;
  // The size of a solver's case is its maze.
  const { program, runs } = asProgram(
    code,
    (size) => size as Maze,
    ({ run }) => routeText(run),
  );
  return resultOf(await judge(program, cases, task, options), cases.length, runs);
}

async function testGenerator(code: LearnerCode, { onProgress }: TestOptions): Promise<TestResult> {
  const task = generatorTaskOf({ layout: "{h} {w} {seed}", tiles: "#." });
  const { program, runs } = asProgram(code, solidMaze, mazeText);
  // No seed here comes from the clock, so there is nothing to wait for between two runs.
  const judgement = await judgeGenerator(program, task, { onProgress, pause: async () => {} });
  return resultOf(judgement, DEFAULT_CASES, runs);
}

/** A case where the estimate gives a longer route teaches more than one where it is only too high. */
async function testEstimate(
  code: LearnerCode,
  cases: readonly Case[],
  { onProgress }: TestOptions,
): Promise<TestResult> {
  const runs: CodeRun[] = [];
  for (const { maze } of cases) {
    onProgress?.(runs.length);
    runs.push(await code.run(maze));
    if (!endedWell(runs[runs.length - 1].run)) break;
  }
  const isLonger = ({ run, maze }: CodeRun): boolean => {
    const { found, leastCost } = reviewSearch(run, maze);
    return found !== undefined && found.cost > leastCost;
  };
  const [broken, over] = [runs.find(({ run }) => !endedWell(run)), runs.filter(({ estimate }) => estimate?.over)];
  const failure = broken ?? over.find(isLonger) ?? over[0];
  const total = (key: "visited" | "plainVisited"): number =>
    runs.reduce((sum, { estimate }) => sum + (estimate?.[key] ?? 0), 0);
  return {
    verdict: broken ? (broken.run.ending.kind === "error" ? "crash" : "timeout") : failure ? "wrong" : "pass",
    ...{ cases: cases.length, passed: runs.length - over.length - Number(broken !== undefined), skipped: 0, failure },
    totals: broken ? undefined : { visited: total("visited"), plainVisited: total("plainVisited") },
  };
}

/** The code as a program that prints its result, and its latest run on each input. */
function asProgram(
  code: LearnerCode,
  mazeFor: (size: Size) => Maze,
  print: (ran: CodeRun) => string,
): { program: Program; runs: ReadonlyMap<string, CodeRun> } {
  const runs = new Map<string, CodeRun>();
  const program: Program = async (input, limits, size): Promise<Outcome> => {
    const began = Date.now();
    const ran = await code.run(mazeFor(size), undefined, limits.milliseconds);
    runs.set(input, ran);
    const { ending } = ran.run;
    const milliseconds = Date.now() - began;
    if (ending.kind !== "error") return { ending, stdout: print(ran), stderr: "", milliseconds };
    return { ending: { kind: "exit", status: 1 }, stdout: "", stderr: ending.message, milliseconds };
  };
  return { program, runs };
}

function routeText({ answer }: ProgramRun): string {
  const lines = answer?.kind === "path" ? answer.points.map(({ x, y }) => `${y} ${x}`) : [NO_ROUTE];
  return [BEFORE_ANSWER, ...lines, ""].join("\n");
}

function mazeText({ run, maze }: CodeRun): string {
  const { kinds } = boardOf(reviewCarving(run, maze).product);
  return Array.from(kinds, (kind, tile) => `${kind === WALL ? "#" : "."}${(tile + 1) % maze.width ? "" : "\n"}`).join(
    "",
  );
}

function resultOf(
  { verdict, trials, failure, hint }: Judgement,
  cases: number,
  runs: ReadonlyMap<string, CodeRun>,
): TestResult {
  return {
    // A function's result is always available, so one that the judge cannot read as an answer is wrong.
    verdict: verdict === "unreadable" ? "wrong" : verdict,
    ...{ cases, hint, skipped: cases - trials.length },
    passed: trials.filter((trial) => trial.verdict === "pass").length,
    failure: failure && runs.get(failure.trial.case.input),
  };
}
