import type { Line } from "../../reading/lines.ts";
import { glanceAt, hasWord, outerLines } from "../text/find-rows.ts";
import { areValues, type Table } from "./table.ts";

export interface MarkdownTable extends Table {
  /** The lines that its rows cover. */
  readonly span: readonly Line[];
  /** The labels and the separator line, if they are not part of `span`. */
  readonly heading: readonly Line[];
}

/** The line under the heading. */
const RULE = /^\|?( *:?-+:? *\|)+( *:?-+:?)?$/;

const cellsOf = ({ text }: Line): string[] =>
  text
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim().replace(/^(\*\*|`)(.+)\1$/, "$2"));

/** Whether labels go up one by one, as `0 1 2`, `A B C` and `c1 c2 c3` do. */
function areCounted(labels: readonly string[]): boolean {
  const rankOf = (label: string): number =>
    /^[a-z]$/i.test(label) ? label.charCodeAt(0) : Number(/\d{1,9}/.exec(label)?.[0]);
  return labels.length > 1 && labels.every((label, index) => rankOf(label) === rankOf(labels[0]) + index);
}

/** A table needs a heading, which may be blank, the labels of the columns, or the maze's first row. */
export function findMarkdownTable(lines: readonly Line[], wall: string | undefined): MarkdownTable | undefined {
  const rule = outerLines(lines).find(({ text }) => text.length < 2 ** 16 && RULE.test(text.trim()));
  const at = rule === undefined ? -1 : lines.indexOf(rule);
  if (at < 1) return undefined;
  const after = lines.findIndex(
    ({ text, number }, index) => index > at && (!text.includes("|") || number > lines[index - 1].number + 1),
  );
  const span = lines.slice(at - 1, after === -1 ? lines.length : after);
  const [heading, , ...body] = span;
  const sample = body.slice(0, 20).map(cellsOf);
  const labels = cellsOf(heading);
  // A wall drawing also has horizontal lines, but more than one.
  const isDrawn = [heading, ...outerLines(body)].some(({ text }) => /--|__/.test(glanceAt(text)));
  if (isDrawn || body.length === 0 || labels.length !== cellsOf(lines[at]).length) return undefined;

  const hasRowLabels =
    areCounted(sample.map(([first]) => first)) &&
    (sample.length > 2 || (areCounted(labels.slice(1)) && !areValues([labels[0]])));
  const skipped = Number(hasRowLabels);
  const quoted = sample.flatMap((cells) => cells.slice(skipped).map((cell) => cell.replace(/^(\S)\ufe0f?$/u, '"$1"')));
  if (!areValues(quoted, wall) || quoted.some((cell) => hasWord(cell) && !areValues([cell]))) return undefined;

  const isLabels =
    hasRowLabels ||
    labels.every((label) => label === "") ||
    (labels.length > 2 && areCounted(labels)) ||
    labels.some((label) => hasWord(label) && !areValues([label]));
  const rows = (isLabels ? body : [heading, ...body]).map((row) => ({
    number: row.number,
    text: cellsOf(row).slice(skipped).join("|").replaceAll("\ufe0f", ""),
  }));
  return {
    rows,
    span: isLabels ? body : span,
    heading: isLabels ? span.slice(0, 2) : [],
    delimiter: "|",
    fieldsOf: ({ text }: Line): string[] => text.split("|"),
  };
}
