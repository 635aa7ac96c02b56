import { printable } from "@bearings/core/internal/errors";
import { formatList } from "@bearings/messages";
import { edgeText, judgeReport } from "@bearings/messages/judge-report";
import { stringify } from "csv-stringify/sync";
import { table } from "../terminal/words.ts";
import { oneLine, shortened } from "./excerpt.ts";
import type { Mark } from "./judge-class.ts";
import type { Score } from "./summary.ts";

const INPUT_COLUMNS = 36;

const fraction = ({ passed, cases }: Score): string => `${passed}/${cases}`;

export function classTable(marks: readonly Mark[]): string[] {
  const headings = (
    ["submission", "result", "passed", "ordinary", "edge", "failedEdges", "smallestFailure"] as const
  ).map((key) => judgeReport[key]());
  const rows = marks.map((mark) => {
    const { submission, verdict, ordinary, edge, failure } = mark;
    return [
      printable(submission),
      judgeReport.verdict({ verdict }),
      ...[mark, ordinary, edge].map(fraction),
      formatList(edge.failed.map((kind) => edgeText[kind]())),
      failure === null ? "" : `${failure.width}x${failure.height}: ${shortened(oneLine(failure.input), INPUT_COLUMNS)}`,
    ];
  });
  const passed = marks.filter(({ verdict }) => verdict === "pass").length;
  return [
    ...table([headings, ...rows], [0, 1, 5, 6]),
    "",
    judgeReport.classTotal({ passed, count: marks.length }),
    ...(marks.some(({ skipped }) => skipped > 0) ? [judgeReport.skippedInClass()] : []),
  ];
}

const CELL_COLUMNS = 1000;

/** A number is left one, so that -1 is not escaped as a formula. */
function cellOf(text: string = ""): string | number {
  return /^-?[1-9]\d{0,8}$/.test(text) ? Number(text) : shortened(oneLine(text), CELL_COLUMNS);
}

/** One line for each submission. No cell can be taken for a formula. */
export function classCsv(marks: readonly Mark[]): string {
  const records = marks.map(({ submission, verdict, passed, cases, skipped, ordinary, edge, failure, hint }) => ({
    ...{ submission: printable(submission), verdict, passed, cases, skipped },
    ...{ ordinaryPassed: ordinary.passed, ordinaryCases: ordinary.cases },
    ...{ edgePassed: edge.passed, edgeCases: edge.cases, edgesFailed: edge.failed.join(" ") },
    ...{ width: failure?.width, height: failure?.height },
    ...{ input: cellOf(failure?.input), expected: cellOf(failure?.expected), got: cellOf(failure?.got), hint },
  }));
  return stringify(records, { header: true, escape_formulas: true });
}
