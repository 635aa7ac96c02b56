import type { ReadOptions } from "../read/options.ts";
import { findRows, glanceAt, hasWord } from "../text/find-rows.ts";
import type { Line } from "../text/lines.ts";
import { withoutSizeLines } from "./size-lines.ts";
import { areValues, bare, numberOf, type Table } from "./table.ts";

const PACKED = "";
const SPACES = " ";
const DELIMITERS = [";", ",", "\t", SPACES, PACKED];

/** A matrix with a row on each line: packed, or parted by spaces, commas, semicolons or tabs. */
export function findDelimited(lines: readonly Line[], options: ReadOptions): Table | undefined {
  const glances = lines.map(({ text }) => glanceAt(text));
  const weights = DELIMITERS.map(() => 0);
  for (const text of glances) {
    const delimiter = delimiterOf(text);
    if (isRow(text, delimiter, options)) weights[DELIMITERS.indexOf(delimiter)] += text.length;
  }
  if (Math.max(...weights) === 0) return undefined;
  let delimiter = DELIMITERS[weights.indexOf(Math.max(...weights))];
  // Tabs keep the place of an empty field only where one can be floor. Elsewhere they are space like any other.
  if (delimiter === "\t" && options.wall === undefined) delimiter = SPACES;

  const fieldsOf = ({ text }: Line): string[] => split(text, delimiter);
  const isEmpty = (text: string): boolean => /^[,;\s"]*$/.test(text);
  const filled = options.wall === undefined ? lines.filter(({ text }) => !isEmpty(text)) : lines;
  const found = findRows(
    filled,
    (text) => isEmpty(text) || isRow(text, delimiter, options) || isRow(text, delimiterOf(text), options),
    (text, neighbour) => {
      const [fields, others] = [split(text, delimiter), split(neighbour, delimiter)];
      return fields.length === others.length && !hasWord(text) && fields.some((field) => /^\s*[01]\s*$/.test(field));
    },
  );
  const isSymbols =
    (delimiter === SPACES || delimiter === PACKED) && !found.some(({ text }) => /\d|true|false/i.test(text));
  if (found.length === 0 || isSymbols) return undefined;
  const rows = withoutSizeLines({ rows: found, fieldsOf }, options.costs === true);
  return withoutEmptyColumns({ rows, fieldsOf }, delimiter, options);
}

const delimiterOf = (text: string): string => DELIMITERS.find((delimiter) => text.includes(delimiter)) ?? PACKED;

function split(text: string, delimiter: string): string[] {
  if (delimiter === SPACES) return text.trim().split(/\s+/);
  if (delimiter === PACKED) return /^\s*(true|false)$/i.test(text) ? [text] : [...text.trim()];
  // Where semicolons part the fields, a comma is a decimal point.
  return (delimiter === ";" ? text.replaceAll(",", ".") : text).split(delimiter);
}

function isRow(text: string, delimiter: string, { wall, costs }: ReadOptions): boolean {
  const fields = split(text, delimiter);
  if (delimiter !== SPACES && delimiter !== PACKED) return areValues(fields, wall);
  if (!areValues(fields)) return false;
  if (costs || /^[SAPEGFB]( ?[SAPEGFB])?$/i.test(text)) return true;
  // Symbols that are packed or spaced are a tile picture, and a hash begins a comment.
  const hasNumber = fields.some((field) => /^\d+$/.test(field) || !Number.isNaN(numberOf(bare(field))));
  return hasNumber && !text.startsWith("#") && !hasWord(text.replace(/true|false|inf/gi, ""));
}

/** Spreadsheets pad rows with empty fields, and programs end them with a comma. */
function withoutEmptyColumns(table: Table, delimiter: string, { wall }: ReadOptions): Table {
  if (delimiter === SPACES || delimiter === PACKED) return table;
  const { rows, fieldsOf } = table;
  const isFilled = (field: string): boolean => bare(field) !== "";
  let [first, end] = [Infinity, 0];
  // Unless an empty field can be floor, the first rows show the columns.
  for (const fields of rows.slice(0, wall === undefined ? 9 : undefined).map(fieldsOf)) {
    if (fields.some(isFilled)) first = Math.min(first, fields.findIndex(isFilled));
    end = Math.max(end, fields.findLastIndex(isFilled) + 1);
  }
  const trimmed = (row: Line): string[] => {
    const fields = fieldsOf(row);
    const kept = fields.slice(
      Math.min(first, Math.max(fields.findIndex(isFilled), 0)),
      wall === undefined ? fields.findLastIndex(isFilled) + 1 : end,
    );
    // Trailing tabs went with the line's trailing space.
    return delimiter === "\t" ? [...kept, ...Array(Math.max(end - first - kept.length, 0)).fill("")] : kept;
  };
  return { rows, fieldsOf: trimmed };
}
