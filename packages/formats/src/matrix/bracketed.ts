import { BearingsError } from "@bearings/core";
import { ReadError } from "../read/read-error.ts";
import { glanceAt } from "../text/find-rows.ts";
import { type Line, MAX_LINES } from "../text/lines.ts";
import { areValues, type Table } from "./table.ts";

/** Lists that hold no list and follow one another: the rows of an array. */
interface Run {
  readonly rows: Line[];
  readonly start: number;
  end: number;
  lastLine: number;
}

export interface Bracketed extends Table {
  /** The lines that the rows cover. */
  readonly span: readonly Line[];
  /** A picture that is held as an array of strings, a row in each. */
  readonly strings?: readonly Line[];
  /** Throws if the array is cut short or has something else among its rows. */
  readonly check: () => void;
}

const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/g;
/** In C or Python. A `#` that begins no words is a wall. */
const LINE_COMMENT = /\/\/.*|(?<=^|\s)# ?[a-z]{2}.*/gim;

/** The largest array in JSON or in a program's source: C, Python, NumPy's print-out or MATLAB. */
export function findBracketed(lines: readonly Line[], wall: string | undefined): Bracketed | undefined {
  if (!lines.some(({ text }) => /[[{]/.test(text))) return undefined;
  const source = lines
    .map(({ text }) => text)
    .join("\n")
    .replace(BLOCK_COMMENT, blank)
    .replace(LINE_COMMENT, blank);
  const runs: Run[] = [];
  let [line, nextBreak, lists] = [0, source.indexOf("\n"), 0];
  const lineAt = (offset: number): number => {
    for (; nextBreak !== -1 && nextBreak < offset; line++) nextBreak = source.indexOf("\n", nextBreak + 1);
    return lines[line].number;
  };
  for (const { 0: list, 1: text, index } of source.matchAll(/[[{]([^[\]{}]*)[\]}]/g)) {
    if (++lists > MAX_LINES)
      throw new BearingsError("too-large", `the text is past the limit of ${MAX_LINES.toLocaleString("en-US")} lists`);
    let run = runs.at(-1);
    if (run === undefined || !/^[\s,]*$/.test(source.slice(run.end, index))) {
      run = { rows: [], start: index, end: index, lastLine: 0 };
      runs.push(run);
    }
    run.rows.push({ text, number: lineAt(index) });
    run.end = index + list.length;
    run.lastLine = lineAt(run.end - 1);
  }

  const sample = (run: Run): string[] => split(glanceAt(run.rows[0].text));
  const holdsStrings = (run: Run): boolean =>
    run.rows.length === 1 &&
    /^\s*["'][^"']{2,}["']\s*,/.test(run.rows[0].text) &&
    !areValues(sample(run).map((field) => (/^\s*["']/.test(field) ? "word" : field)));
  const arrays = runs.filter((run) => holdsStrings(run) || areValues(sample(run), wall));
  // An array's name can be followed by its size in brackets, which an enclosing bracket tells it from.
  const isNested = (run: Run): boolean => /[[{]$/.test(source.slice(0, run.start).trimEnd().slice(-1));
  const weightOf = (run: Run): number => (run.end - run.start) * (isNested(run) ? 4 : 1);
  if (arrays.length === 0) return undefined;
  const run = arrays.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best));

  const [{ text, number }] = run.rows;
  const span = lines.filter((each) => each.number >= number && each.number <= run.lastLine);
  const isFlat = run.rows.length === 1 && !isNested(run);
  const linesOfList = text.split("\n").map((part, index) => ({ text: part, number: span[index].number }));
  const partsOf = (pattern: RegExp): Line[] =>
    linesOfList.flatMap((part) =>
      (part.text.match(pattern) ?? []).map((found) => ({ text: found, number: part.number })),
    );
  const rows = isFlat ? partsOf(/[^;]+/g).filter((row) => row.text.trim() !== "") : run.rows;
  const strings =
    isFlat && holdsStrings(run)
      ? partsOf(/"[^"]*"|'[^']*'/g).map((row) => ({ ...row, text: row.text.slice(1, -1).replace(/\\n$/, "") }))
      : undefined;

  const check = (): void => {
    const [before, after] = [source.slice(0, run.start).trimEnd(), source.slice(run.end).replace(/^[\s,]+/, "")];
    const isWhole = isNested(run) ? /^[\]}]/.test(after) : !/^[\]}[{]/.test(after) && !before.endsWith(",");
    if (!isWhole)
      throw new ReadError(
        `the array is cut short, or has something other than a row, near line ${isNested(run) ? run.lastLine : number}`,
      );
    const twin = arrays.find(
      (other) =>
        other !== run &&
        other.rows.length > 1 &&
        weightOf(other) > 0.5 * weightOf(run) &&
        sample(other).length === sample(run).length &&
        isNested(other),
    );
    if (twin !== undefined)
      throw new ReadError(
        `line ${twin.rows[0].number} has another array like that on line ${number}; keep one maze in a file`,
      );
  };
  return { rows, span, strings, check, fieldsOf: (row: Line): string[] => split(row.text) };
}

const blank = (comment: string): string => comment.replace(/[^\n]+/g, " ");

function split(text: string): string[] {
  const fields = text.includes(",") ? text.split(",") : text.trim().split(/\s+/);
  return fields[fields.length - 1].trim() === "" ? fields.slice(0, -1) : fields;
}
