import type { BearingsError } from "@bearings/core";
import { pastLimit, refusal } from "../../facts/fact.ts";
import { MAX_LINES } from "../../reading/limits.ts";
import type { Line } from "../../reading/lines.ts";
import { glanceAt } from "../text/find-rows.ts";
import { findRuns, type Run } from "./lists.ts";
import { areValues, type Table } from "./table.ts";

export interface Bracketed extends Table {
  /** The lines that the array covers. */
  readonly span: readonly Line[];
  /** Whether the rows are strings that make up a picture, and not lists of fields. */
  readonly isPicture: boolean;
  /** The error to report if this array turns out to be the maze. */
  readonly fault: BearingsError | undefined;
}

/** The largest array in JSON or in a program's source: C, Java, Python, NumPy's print-out or MATLAB. */
export function findBracketed(lines: readonly Line[], wall: string | undefined): Bracketed | undefined {
  if (!lines.some(({ text }) => text.includes("[") || text.includes("{"))) return undefined;
  const arrays = withStatementsJoined(findRuns(lines)).filter(
    (run) => holdsStrings(run) || areValues(firstFields(run), wall),
  );
  if (arrays.length === 0) return undefined;
  const weightOf = (run: Run): number => run.length * (isNested(run) ? 4 : 1);
  const run = arrays.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best));

  const span = lines.filter(({ number }) => number >= run.rows[0].number && number <= run.lastLine);
  const isPicture = holdsStrings(run);
  // In a flat list, a row ends with its line or with a semicolon.
  const isFlat = run.rows.length === 1 && !isNested(run);
  const rows = isPicture
    ? piecesOf(run, span, /"[^"]*"|'[^']*'/g, (string) => string.slice(1, -1).replace(/\\n$/, ""))
    : isFlat
      ? piecesOf(run, span, /[^;]+/g, String)
      : run.rows;
  const delimiter = run.rows[0].text.includes(",") ? "," : " ";
  return {
    rows,
    span,
    isPicture,
    delimiter,
    fault: faultOf(run, arrays),
    fieldsOf: ({ text }: Line): string[] => split(text),
  };
}

/** A program may add its rows one by one, a line each: `maze.append([...])`, or `maze[0] = [...]`. */
function withStatementsJoined(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const count = run.rows.length === 1 && "(=".includes(run.before) ? firstFields(run).length : 0;
    const isNext = last?.before === run.before && run.rows[0].number === last.lastLine + 1;
    if (isNext && count > 2 && firstFields(last).length === count && !holdsStrings(run)) {
      last.rows.push(run.rows[0]);
      last.lastLine = run.lastLine;
      last.length += run.length;
    } else joined.push(run);
  }
  return joined;
}

/** The rows within a single list, which covers the lines of `span`. */
function piecesOf(run: Run, span: readonly Line[], pattern: RegExp, unwrap: (piece: string) => string): Line[] {
  const rows: Line[] = [];
  for (const [index, part] of run.rows[0].text.split("\n").entries()) {
    for (const [piece] of part.matchAll(pattern)) {
      const text = unwrap(piece).trimEnd();
      if (text !== "") rows.push({ text, number: span[index].number });
      if (rows.length > MAX_LINES) throw pastLimit("many-rows", { limit: MAX_LINES });
    }
  }
  return rows;
}

const isNested = ({ before }: Run): boolean => before === "[" || before === "{";

const firstFields = ({ rows }: Run): string[] => split(glanceAt(rows[0].text));

const holdsStrings = ({ rows }: Run): boolean =>
  rows.length === 1 && /^("[^"]{2,}"|'[^']{2,}')\s*,/.test(rows[0].text.trimStart());

function faultOf(run: Run, arrays: readonly Run[]): BearingsError | undefined {
  const isClosed = run.after === "]" || run.after === "}";
  if (isNested(run) ? !isClosed : run.before === "," || (run.rows.length > 1 && isClosed)) {
    const line = isNested(run) ? run.lastLine : run.rows[0].number;
    return refusal("cut-array", { line });
  }
  const isTwin = (other: Run): boolean =>
    other !== run &&
    other.rows.length > Math.max(run.rows.length / 2, 1) &&
    firstFields(other).length === firstFields(run).length;
  const twin = arrays.find(isTwin);
  return twin && refusal("two-arrays", { line: run.rows[0].number, other: twin.rows[0].number });
}

function split(text: string): string[] {
  const fields = text.includes(",") ? text.split(",") : text.trim().split(/\s+/);
  return fields[fields.length - 1].trim() === "" ? fields.slice(0, -1) : fields;
}
