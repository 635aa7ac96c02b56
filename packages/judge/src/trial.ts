import type { Hint } from "./evidence.ts";
import type { Span } from "./output/plain-text.ts";
import { exitedWell, type Outcome, ranOutOfInput, wasStopped } from "./program.ts";
import type { Question, Run } from "./runs.ts";

export type Verdict = "pass" | "wrong" | "crash" | "timeout" | "unreadable" | "compile-error";

/** What a part of the output says, and what is wrong with that, if anything is. */
export interface Finding<Answer, Fault> {
  readonly answer: Answer;
  readonly fault: Fault | undefined;
  /** Where it is in the output. An answer that was given on another stream has no span. */
  readonly span?: Span;
}

/** One run with its verdict. A crash may have an answer too. */
export interface Trial<Asked extends Question = Question, Answer = unknown, Fault = { readonly kind: string }>
  extends Run<Asked>,
    Partial<Finding<Answer, Fault>> {
  readonly verdict: Verdict;
}

export function verdictOn(outcome: Outcome, finding: Finding<unknown, unknown> | undefined): Verdict {
  if (wasStopped(outcome)) return "timeout";
  if (finding === undefined) return exitedWell(outcome) ? "unreadable" : "crash";
  if (!exitedWell(outcome) && !ranOutOfInput(outcome)) return "crash";
  return finding.fault === undefined ? "pass" : "wrong";
}

/** The runs that show how a program prints its answer. Those that crashed count only if all of them did. */
export function finishedRuns<Each extends Run>(runs: readonly Each[]): Each[] {
  const finished = runs.filter(({ outcome }) => exitedWell(outcome) || ranOutOfInput(outcome));
  return finished.length > 0 ? finished : runs.filter(({ outcome }) => outcome.ending.kind === "exit");
}

/** Whether two trials went wrong in the same way, and so probably through the same mistake. */
export function failsAlike(a: Trial, b: Trial): boolean {
  return a.verdict === b.verdict && (a.verdict !== "wrong" || a.fault?.kind === b.fault?.kind);
}

export interface Shrunk<Each extends Trial = Trial> {
  readonly trial: Each;
  /** Whether shrinking finished: no single reduction of the case fails in the same way. */
  readonly isMinimal: boolean;
}

export interface Judgement<Each extends Trial = Trial> {
  /** The verdict of the smallest case that failed. */
  readonly verdict: Verdict;
  /** One for each case that was run. */
  readonly trials: readonly Each[];
  readonly failure?: Shrunk<Each>;
  readonly hint?: Hint;
}
