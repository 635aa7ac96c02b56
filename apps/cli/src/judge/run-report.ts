import type { Trial } from "@bearings/judge";
import { hintText, judgeReport } from "@bearings/messages/judge-report";
import type { Charset } from "@bearings/render-ascii";
import type { ProgramFlags } from "../options/program-flags.ts";
import { wrap } from "../terminal/columns.ts";
import type { Result } from "./exam.ts";
import { excerpt, markedExcerpt } from "./excerpt.ts";
import type { Summary } from "./summary.ts";

const MOST_OUTPUT_LINES = 12;
const TEXT_COLUMNS = 78;

export const wrapped = (text: string): string[] => wrap(text, TEXT_COLUMNS);

/** What a student reads: the verdict, then the smallest failure and what is known of its cause. */
export function studentReport(summary: Summary, explain: Result["explain"], charset: Charset): string[] {
  const { verdict, cases, passed, skipped, hint, compilerOutput } = summary;
  const named = judgeReport.verdict({ verdict });
  if (compilerOutput !== null)
    return [judgeReport.notCompiled({ verdict: named }), ...excerpt(compilerOutput, Infinity)];
  const paragraphs = [
    [judgeReport.headline({ verdict: named, cases, passed, skipped })],
    ...explain(charset),
    hint === null ? [] : wrapped(judgeReport.hint({ hint: hintText[hint]() })),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

/** Why a run gave no answer to judge, or undefined if it ended normally. */
export function endingText({ verdict, limits, outcome: { ending } }: Trial): string | undefined {
  if (ending.kind === "signal") return judgeReport.signal(ending);
  if (ending.kind === "time-limit") return judgeReport.timeLimit({ seconds: limits.milliseconds / 1000 });
  if (ending.kind !== "exit") return judgeReport.outputLimit({ megabytes: Math.floor(limits.bytes / 2 ** 20) });
  return verdict === "crash" ? judgeReport.status(ending) : undefined;
}

const section = (heading: string, text: string = ""): string[] =>
  text.trim() === "" ? [] : [heading, ...excerpt(text, MOST_OUTPUT_LINES)];

/** All that a run printed, as paragraphs. Up to `answerLines` of its answer are shown. */
export function printedParagraphs(
  { outcome, span }: Trial,
  { outputFile }: ProgramFlags,
  answerLines: number,
): string[][] {
  const { stdout, stderr, screen } = outcome;
  const where = { isFile: outputFile !== undefined, file: outputFile ?? "" };
  const output = (): string[] => {
    if (stdout.trim() === "") return [judgeReport.silent(where)];
    if (span === undefined) return section(judgeReport.output(where), stdout);
    return [judgeReport.markedOutput(where), ...markedExcerpt(stdout, span, answerLines)];
  };
  return [
    output(),
    section(judgeReport.output({ ...where, isFile: false }), screen),
    section(judgeReport.errors(), stderr),
  ];
}
