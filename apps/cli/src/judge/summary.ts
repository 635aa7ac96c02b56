import { EDGES, type Edge, type Hint, type Judgement, type Question, type Trial, type Verdict } from "@bearings/judge";

export interface Score {
  readonly cases: number;
  readonly passed: number;
}

export interface Answers {
  readonly expected: string;
  readonly got?: string;
}

export interface Failure {
  readonly input: string;
  readonly width: number;
  readonly height: number;
  /** The kind of fault in a wrong answer. */
  readonly fault: string | null;
  /** The expected answer. It is empty for a generator. */
  readonly expected: string;
  /** The answer that was read, or without one, the end of the output. */
  readonly got: string;
  /** The output or, if that is long, the part near the answer. */
  readonly output: string;
  /** The part of the output that was read as the answer. */
  readonly taken: string | null;
  readonly stderr: string;
}

/** A judgement as plain data, which is what `--json` prints. A case that was skipped counts as not passed. */
export interface Summary extends Score {
  readonly verdict: Verdict;
  readonly skipped: number;
  readonly ordinary: Score;
  /** `failed` names each kind of edge case in which a run failed. */
  readonly edge: Score & { readonly failed: readonly Edge[] };
  readonly failure: Failure | null;
  readonly hint: Hint | null;
  /** The first lines of what the compiler said, with the verdict `compile-error`. */
  readonly compilerOutput: string | null;
}

export function summaryOf(
  { verdict, trials, failure, hint }: Judgement,
  cases: readonly Pick<Question, "edge">[],
  answers: Answers = { expected: "" },
): Summary {
  const scoreOn = (counts: (given: Pick<Question, "edge">) => boolean): Score => ({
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
    failure: failure === undefined ? null : failureOf(failure.trial, answers),
    hint: hint ?? null,
    compilerOutput: null,
  };
}

const COMPILER_LINES = 12;

export function compileErrorSummary(message: string, cases: readonly Pick<Question, "edge">[]): Summary {
  const compilerOutput = message.split("\n").slice(0, COMPILER_LINES).join("\n");
  return { ...summaryOf({ verdict: "compile-error", trials: [] }, cases), compilerOutput };
}

/** The characters kept at each end of an output. Without a limit, a class's summaries could take gigabytes. */
const KEPT = 4000;

const withoutMiddle = (text: string): string =>
  text.length <= 2 * KEPT ? text : `${text.slice(0, KEPT)}\n...\n${text.slice(-KEPT)}`;

/** A copy, since a slice would keep the whole text alive. */
const detached = (text: string): string => [...text].join("");

function failureOf({ case: { input, size }, fault, span, outcome }: Trial, { expected, got }: Answers): Failure {
  const { stdout, stderr } = outcome;
  const taken = span && detached(withoutMiddle(stdout.slice(span.start, span.end)));
  const near = span && stdout.slice(Math.max(span.start - KEPT, 0), span.end + KEPT);
  return {
    ...{ input, width: size.width, height: size.height, fault: fault?.kind ?? null, expected },
    got: got ?? taken ?? detached(stdout.slice(-KEPT).trimEnd()),
    output: detached(withoutMiddle(near ?? stdout)),
    taken: taken ?? null,
    stderr: detached(withoutMiddle(stderr)),
  };
}
