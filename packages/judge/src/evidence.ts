import { areaOf } from "./cases/plan.ts";
import { ranOutOfInput, wasStopped } from "./program.ts";
import type { Trial } from "./trial.ts";

/** The hints that apply to both solvers and generators. */
type CommonHint = "other-encoding" | "exit-status" | "waits-for-input" | "deep-recursion" | "too-slow" | "too-large";

export type SolverHint =
  | "ignores-input"
  | "cells-for-moves"
  | "moves-for-cells"
  | "swapped-answer"
  | "backwards"
  | "other-base"
  | "missing-end"
  | "no-route-only"
  | "never-turns-back"
  | "not-shortest"
  | "swapped-sides"
  | "swapped-ends"
  | CommonHint;

export type GeneratorHint = "unseeded" | "swapped-size" | "fixed-size" | "only-loops" | CommonHint;

export type Hint = SolverHint | GeneratorHint;

export interface Evidence<Each extends Trial = Trial> {
  /** The failure that is shown. */
  readonly smallest: Each;
  readonly passed: readonly Each[];
  /** The failed trials, including `smallest`. */
  readonly failed: readonly Each[];
}

/** Fewer cases than this could agree by chance. */
export const ENOUGH = 3;

export const allOf = <Each>(trials: readonly Each[], holds: (trial: Each) => boolean): boolean =>
  trials.length >= ENOUGH && trials.every(holds);

/** The first hint whose test holds, so the more exact explanations must come first. */
export function firstHint<Name extends Hint, Each extends Trial>(
  tests: Readonly<Record<Name, (evidence: Evidence<Each>) => boolean>>,
  smallest: Each,
  trials: readonly Each[],
): Name | undefined {
  const passed = trials.filter(({ verdict }) => verdict === "pass");
  const failed = [...new Set([smallest, ...trials.filter(({ verdict }) => verdict !== "pass")])];
  return (Object.keys(tests) as Name[]).find((hint) => tests[hint]({ smallest, passed, failed }));
}

export const failsOnlyByStatus = ({ failed }: Evidence): boolean =>
  allOf(failed, ({ verdict, answer, fault }) => verdict === "crash" && answer !== undefined && !fault);

/** A menu that runs out of input either reports that, or prints itself again for ever. */
export const waitsForInput = ({ passed, failed }: Evidence): boolean =>
  passed.length === 0 &&
  failed.every(({ outcome }) => {
    const lines = outcome.stdout.slice(-2000).trim();
    const repeats = lines.length > 1000 && lines.indexOf(lines.slice(-400)) < lines.length - 400;
    return ranOutOfInput(outcome) || (wasStopped(outcome) && repeats);
  });

/** A logic error would already show on a maze whose sides are shorter than this. */
const LONG_SIDE = 9;

export function failsOnlyAboveSize({ smallest, passed, failed }: Evidence): boolean {
  const { size } = smallest.case;
  const isSmaller = (trial: Trial): boolean => areaOf(trial.case.size) < areaOf(size);
  return (
    Math.max(size.width, size.height) >= LONG_SIDE &&
    !failed.some(isSmaller) &&
    passed.filter(isSmaller).length >= ENOUGH
  );
}

/** The messages for a stack overflow in Python, Java and JavaScript. */
const STACK_OVERFLOW = /RecursionError|StackOverflowError|Maximum call stack size/;

export const overflowsAboveSize = (evidence: Evidence): boolean =>
  failsOnlyAboveSize(evidence) && STACK_OVERFLOW.test(evidence.smallest.outcome.stderr);
