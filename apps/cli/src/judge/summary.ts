import {
  answerText,
  type Case,
  EDGES,
  type Edge,
  expectedAnswer,
  type Hint,
  type Judgement,
  type Task,
  type Trial,
  type Verdict,
} from "@bearings/judge";

export interface Score {
  readonly cases: number;
  readonly passed: number;
}

export interface Failure {
  readonly input: string;
  readonly width: number;
  readonly height: number;
  readonly expected: string;
  /** The answer that was read, or without one, the end of the output. */
  readonly got: string;
  readonly stderr: string;
}

/** A judgement as plain data, which is what `--json` prints. A case that was skipped counts as not passed. */
export interface Summary extends Score {
  readonly verdict: Verdict;
  readonly skipped: number;
  readonly ordinary: Score;
  /** `failed` names the kinds of edge case of which one was run and failed. */
  readonly edge: Score & { readonly failed: readonly Edge[] };
  readonly failure: Failure | null;
  readonly hint: Hint | null;
}

export function summaryOf({ verdict, trials, failure, hint }: Judgement, cases: readonly Case[], task: Task): Summary {
  const scoreOn = (counts: (given: Case) => boolean): Score => ({
    cases: cases.filter(counts).length,
    passed: trials.filter((trial) => trial.verdict === "pass" && counts(trial.case)).length,
  });
  const failed = EDGES.filter((edge) => trials.some((trial) => trial.verdict !== "pass" && trial.case.edge === edge));
  return {
    verdict,
    ...scoreOn(() => true),
    skipped: cases.length - trials.length,
    ordinary: scoreOn(({ edge }) => edge === undefined),
    edge: { ...scoreOn(({ edge }) => edge !== undefined), failed },
    failure: failure === undefined ? null : failureOf(failure.trial, task),
    hint: hint ?? null,
  };
}

function failureOf({ case: given, answer, outcome }: Trial, task: Task): Failure {
  return {
    input: given.input,
    width: given.maze.width,
    height: given.maze.height,
    expected: answerText(expectedAnswer(given, task), task),
    got: answer === undefined ? outcome.stdout.trimEnd() : answerText(answer, task),
    stderr: outcome.stderr,
  };
}
