import type { Answer } from "./answers/answer.ts";
import { checkAnswer, type Fault } from "./answers/check-answer.ts";
import { readingsOf } from "./answers/echo.ts";
import { complainsOfNoRoute, plainOutput, readAnswer } from "./answers/read-answer.ts";
import type { Case } from "./cases/case.ts";
import type { Limits, Outcome, Program } from "./program.ts";
import type { Task } from "./task.ts";

export type Verdict = "pass" | "wrong" | "crash" | "timeout" | "unreadable";

interface Finding {
  readonly verdict: Verdict;
  /** What was read, which a crash may have too. */
  readonly answer?: Answer;
  readonly fault?: Fault;
}

/** One run of a program on one case. */
export interface Trial extends Finding {
  readonly case: Case;
  readonly limits: Limits;
  readonly outcome: Outcome;
}

export async function runTrial(program: Program, given: Case, task: Task, limits: Limits): Promise<Trial> {
  const outcome = await program(given.input, limits);
  // Only the end is kept, since a class's trials would otherwise hold gigabytes.
  const kept = { ...outcome, stdout: [...outcome.stdout.slice(-KEPT_OUTPUT)].join("") };
  return { case: given, limits, outcome: kept, ...verdictOn(outcome, given, task) };
}

const KEPT_OUTPUT = 4000;

export function verdictOn({ ending, stdout, stderr }: Outcome, given: Case, task: Task): Finding {
  if (ending.kind === "signal") return { verdict: "crash" };
  if (ending.kind !== "exit") return { verdict: "timeout" };
  const finding = verdictOnText(plainOutput(stdout), stderr, given, task);
  // Many programs say that there is no route as they would report an error: in a line or an exception, with a status of 1.
  const isComplaint =
    finding.answer?.kind === "none" && (!stderr.trim().includes("\n") || complainsOfNoRoute(stderr, task));
  return ending.status === 0 || isComplaint ? finding : { ...finding, verdict: "crash" };
}

/** The output is right if it is under any of its readings. */
function verdictOnText(output: string, stderr: string, given: Case, task: Task): Finding {
  const read = (text: string): Finding => {
    const answer = readAnswer(text, stderr, task);
    if (answer === undefined) return { verdict: "unreadable" };
    const fault = checkAnswer(answer, given, task);
    return { verdict: fault === undefined ? "pass" : "wrong", answer, fault };
  };
  const findings = [...new Set(readingsOf(output, given, task))].map(read);
  return findings.find(({ verdict }) => verdict === "pass") ?? findings[0];
}

/** Whether two trials went wrong in the same way, and so probably through the same mistake. */
export function failsAlike(a: Trial, b: Trial): boolean {
  return a.verdict === b.verdict && (a.verdict !== "wrong" || a.fault?.kind === b.fault?.kind);
}
