import type { Hint } from "@bearings/judge";
import type { ProgramRun } from "@bearings/judge/steps";
import { codeText } from "@bearings/messages/code";
import { wordPlace } from "@bearings/messages/facts/answer";
import { wordEnding } from "@bearings/messages/facts/program";
import { joinSentences } from "@bearings/messages/facts/terms";
import { hintText, judgeReport } from "@bearings/messages/judge-report";
import { programText } from "@bearings/messages/program";
import type { EstimateReport } from "@bearings/view-models/code";
import { searchNotes } from "@bearings/view-models/watch";
import type { ReactNode } from "react";
import type { Ran } from "./runs.ts";

/** The judge's other hints are about input, output and flags, which a function does not have. */
const HINTS: readonly Hint[] = [
  "backwards",
  "no-route-only",
  "never-turns-back",
  "not-shortest",
  "swapped-sides",
  "too-slow",
];

const savings = ({ visited, plainVisited }: Pick<EstimateReport, "visited" | "plainVisited">): string =>
  codeText.saves({ visited, plainVisited, saved: Math.abs(plainVisited - visited), isWorse: visited > plainVisited });

function wordEstimate(estimate: EstimateReport): string {
  const { over } = estimate;
  const height = over ? codeText.over({ ...over, at: wordPlace(over.at, 0) }) : codeText.neverOver();
  return joinSentences([codeText.onThisMaze({ sentence: savings(estimate) }), height]);
}

function testLines({ test, run, maze }: Ran): (string | false | undefined)[] {
  if (test === undefined) return [];
  const { verdict, hint, totals, cases, passed, skipped } = test;
  const notes = verdict === "wrong" && run.task === "solve" ? searchNotes(run, maze) : undefined;
  return [
    judgeReport.headline({ verdict: judgeReport.verdict({ verdict }), cases, passed, skipped }),
    totals && codeText.overCases({ sentence: savings(totals) }),
    // A route that is only too long is not among the run's findings.
    verdict !== "pass" && joinSentences([codeText.failureShown(), notes && !notes.endsBadly && wordEnding(notes)]),
    hint === "unseeded" && codeText.sameMaze(),
    hint && HINTS.includes(hint) && judgeReport.hint({ hint: hintText[hint]() }),
  ];
}

/** What Test found, and what an estimate did. */
export function Report({ ran }: { readonly ran: Ran | undefined }): ReactNode {
  const lines = ran ? [...testLines(ran), ran.estimate && wordEstimate(ran.estimate)] : [];
  return (
    <div className="code-report" role="status" data-verdict={ran?.test?.verdict}>
      {lines.map((line) => line && <p key={line}>{line}</p>)}
    </div>
  );
}

export function Printed({ run: { output } }: { readonly run: ProgramRun }): ReactNode {
  if (output === "") return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
    <section className="printed" aria-label={programText.printed()} tabIndex={0}>
      <b>{programText.printed()}</b>
      <pre>{output}</pre>
    </section>
  );
}
