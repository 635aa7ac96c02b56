import type { Size } from "@bearings/core/internal/maze";
import { plainOutput } from "./output/plain-text.ts";
import { type Limits, limitsFor, type Outcome, type Program, wasStopped } from "./program.ts";

/** The ways in which a case can lie at the edge of what an exercise allows. `repeat` asks a generator a second time. */
export const EDGES = ["one-tile", "one-row", "one-column", "no-route", "largest", "repeat"] as const;

export type Edge = (typeof EDGES)[number];

/** What a program is asked, whether it solves mazes or makes them. */
export interface Question {
  readonly input: string;
  readonly size: Size;
  readonly edge: Edge | undefined;
}

export interface Run<Asked extends Question = Question> {
  readonly case: Asked;
  readonly limits: Limits;
  /** The outcome, with its texts cleaned by `plainOutput`. */
  readonly outcome: Outcome;
}

export interface JudgeOptions {
  /** The time limit of each run. Default: one that grows with the maze. */
  readonly milliseconds?: number;
  /** Whether to go on after a timeout, which grading needs. By default a timeout ends the cases, to save waiting. */
  readonly isThorough?: boolean;
  /** Called before each run with the number of cases done, which stays at all of them while shrinking. */
  readonly onProgress?: (done: number) => void;
}

export async function runOnce<Asked extends Question>(
  program: Program,
  asked: Asked,
  limits: Limits,
): Promise<Run<Asked>> {
  const { stdout, stderr, screen, ...rest } = await program(asked.input, limits, asked.size);
  const texts = { stdout: plainOutput(stdout), stderr: plainOutput(stderr), screen: screen && plainOutput(screen) };
  return { case: asked, limits, outcome: { ...rest, ...texts } };
}

/** A busy machine makes any program slow, so a timeout counts only if it happens again with the machine to itself. */
export async function runFairly<Asked extends Question>(
  program: Program,
  asked: Asked,
  milliseconds: number | undefined,
): Promise<Run<Asked>> {
  const limits = limitsFor(asked.size, milliseconds);
  const run = await runOnce(program, asked, limits);
  return run.outcome.ending.kind === "time-limit" ? runOnce(program, asked, { ...limits, isAlone: true }) : run;
}

/** Runs the cases in order, and skips those that earlier timeouts show would time out too. */
export async function runAll<Asked extends Question>(
  program: Program,
  cases: readonly Asked[],
  { milliseconds, isThorough, onProgress }: JudgeOptions,
): Promise<Run<Asked>[]> {
  const runs: Run<Asked>[] = [];
  const timeouts: (Edge | undefined)[] = [];
  for (const [index, asked] of cases.entries()) {
    onProgress?.(index);
    if (isThorough ? hasTimedOutOn(asked.edge, timeouts) : timeouts.length > 0) continue;
    const run = await runFairly(program, asked, milliseconds);
    if (wasStopped(run.outcome)) timeouts.push(asked.edge);
    runs.push(run);
  }
  return runs;
}

/** An edge case is skipped after one timeout of its kind, and ordinary cases after three. */
function hasTimedOutOn(edge: Edge | undefined, timeouts: readonly (Edge | undefined)[]): boolean {
  return timeouts.filter((each) => each === edge).length >= (edge === undefined ? 3 : 1);
}
