import { printable } from "@bearings/core/internal/errors";
import { formatList } from "@bearings/messages";
import { edgeText, judgeReport } from "@bearings/messages/judge-report";
import { stringify } from "csv-stringify/sync";
import { table } from "../terminal/words.ts";
import { excerpt, oneLine, shortened } from "./excerpt.ts";
import type { Mark } from "./judge-class.ts";
import type { Score } from "./summary.ts";

const INPUT_COLUMNS = 36;
const ERROR_COLUMNS = 48;
const COMPILER_LINES = 6;

const fraction = ({ passed, cases }: Score): string => `${passed}/${cases}`;

/** The first line that names an error, since a compiler may begin by naming the function that holds it. */
function firstError(compilerOutput: string): string {
  const lines = compilerOutput.split("\n");
  return (lines.find((line) => /error|错误/i.test(line)) ?? lines[0]).replace(/^\S*?(?=:\d+:)/, "").replace(/^:/, "");
}

/** `form` is that of the input. A size is given in its order, which is rows first unless it says otherwise. */
export function classTable(marks: readonly Mark[], form: string): string[] {
  const isWidthFirst = /\{w\}.*\{h\}/s.test(form);
  const failureText = ({ failure, compilerOutput }: Mark): string => {
    if (failure === null) return shortened(oneLine(firstError(compilerOutput ?? "")), ERROR_COLUMNS);
    const { width, height, input } = failure;
    return `${isWidthFirst ? `${width}x${height}` : `${height}x${width}`}: ${shortened(oneLine(input), INPUT_COLUMNS)}`;
  };
  const headings = (
    ["submission", "result", "passed", "ordinary", "edge", "failedEdges", "smallestFailure"] as const
  ).map((key) => judgeReport[key]());
  const rows = marks.map((mark) => {
    const { submission, verdict, ordinary, edge } = mark;
    return [
      printable(submission),
      judgeReport.verdict({ verdict }),
      ...[mark, ordinary, edge].map(fraction),
      formatList(edge.failed.map((kind) => edgeText[kind]())),
      failureText(mark),
    ];
  });
  const passed = marks.filter(({ verdict }) => verdict === "pass").length;
  return [
    ...table([headings, ...rows], [0, 1, 5, 6]),
    "",
    judgeReport.classTotal({ passed, count: marks.length }),
    ...(marks.some(({ skipped, failure }) => skipped > 0 && failure !== null) ? [judgeReport.skippedInClass()] : []),
    ...(marks.some(({ verdict }) => verdict === "unreadable") ? [judgeReport.unreadableInClass()] : []),
    ...marks.flatMap(compilerLines),
  ];
}

function compilerLines({ submission, compilerOutput }: Mark): string[] {
  if (compilerOutput === null) return [];
  const first = compilerOutput.split("\n", COMPILER_LINES).join("\n");
  return ["", printable(judgeReport.notCompiledInClass({ submission })), ...excerpt(first, COMPILER_LINES)];
}

const CELL_COLUMNS = 1000;

/** Numbers stay numbers, so that -1 is not escaped as a formula. */
function cellOf(text: string = ""): string | number {
  return /^-?[1-9]\d{0,8}$/.test(text) ? Number(text) : shortened(oneLine(text), CELL_COLUMNS);
}

/** One line for each submission. No cell can be read as a formula. */
export function classCsv(marks: readonly Mark[]): string {
  const records = marks.map(
    ({ submission, verdict, passed, cases, skipped, ordinary, edge, failure, hint, compilerOutput }) => ({
      ...{ submission: printable(submission), verdict, passed, cases, skipped },
      ...{ ordinaryPassed: ordinary.passed, ordinaryCases: ordinary.cases },
      ...{ edgePassed: edge.passed, edgeCases: edge.cases, edgesFailed: edge.failed.join(" ") },
      ...{ width: failure?.width, height: failure?.height },
      ...{ input: cellOf(failure?.input), expected: cellOf(failure?.expected), got: cellOf(failure?.got), hint },
      compilerOutput: cellOf(compilerOutput ?? undefined),
    }),
  );
  return stringify(records, { header: true, escape_formulas: true });
}
