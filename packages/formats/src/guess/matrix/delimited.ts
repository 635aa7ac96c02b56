import type { Line } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { findRows, glanceAt, hasWord, outerLines } from "../text/find-rows.ts";
import { withoutEmptyColumns, withoutNumbering } from "./sheet-margins.ts";
import { withoutSizeLines } from "./size-lines.ts";
import { areValues, bare, numberOf, type Table } from "./table.ts";

const PACKED = "";
const SPACES = " ";
const DELIMITERS = [";", ",", "\t", SPACES, PACKED];
const SIZE = /^\d+(\s\d+)?$/;

/** A matrix with a row on each line: packed, or separated by spaces, commas, semicolons or tabs. */
export function findDelimited(lines: readonly Line[], options: ReadOptions): Table | undefined {
  const glances = outerLines(lines).map(({ text }) => glanceAt(text));
  const weights = DELIMITERS.map(() => 0);
  for (const text of glances) {
    const delimiter = delimiterOf(text);
    if (isRow(text, delimiter, options)) weights[DELIMITERS.indexOf(delimiter)] += text.length;
  }
  if (Math.max(...weights) === 0) return undefined;
  let delimiter = DELIMITERS[weights.indexOf(Math.max(...weights))];
  const isSheetOfSymbols = (text: string): boolean =>
    !/\d|true|false/i.test(text) && /[^,;\t][,;\t]{2,}[^,;\t]/.test(text) && isRow(text, delimiter, options);
  const hasBlankFloor = (options.wall ?? options.floor) !== undefined || glances.some(isSheetOfSymbols);
  // Tabs mark empty fields only if an empty field can be floor. Otherwise they are ordinary white space.
  const isSheet =
    glances.every((text) => /^[^\t\d](\t[^\t\d])+$/.test(text) || SIZE.test(text)) &&
    !glances.every((text) => SIZE.test(text));
  if (delimiter === "\t" && !hasBlankFloor && !isSheet) delimiter = SPACES;

  const fieldsOf = ({ text }: Line): string[] => split(text, delimiter);
  const isEmpty = (text: string): boolean => /^[,;\s"]*$/.test(text);
  const isFull = (text: string): boolean => {
    const fields = split(text, delimiter);
    return 4 * fields.filter(isEmpty).length <= fields.length && isRow(text, delimiter, options);
  };
  // An empty row would cut through an outer wall, so there it is a spacer, and not floor.
  const filled =
    hasBlankFloor && glances.filter(isFull).length < 2 ? lines : lines.filter(({ text }) => !isEmpty(text));
  const found = findRows(
    filled,
    (text) => isEmpty(text) || isRow(text, delimiter, options) || isRow(text, delimiterOf(text), options),
    (text, neighbour) => {
      const [fields, others] = [split(text, delimiter), split(neighbour, delimiter)];
      return fields.length === others.length && !hasWord(text) && fields.some((field) => /^\s*[01]\s*$/.test(field));
    },
  );
  const hasFields = delimiter !== SPACES && delimiter !== PACKED;
  if (found.length === 0 || !(hasFields || holdsNumbers(outerLines(found)))) return undefined;
  const sized = { rows: withoutSizeLines({ rows: found, fieldsOf, delimiter }), fieldsOf, delimiter };
  const table = options.costs ? sized : withoutNumbering(sized);
  return hasFields ? withoutEmptyColumns(table, hasBlankFloor) : table;
}

/** Size lines above and below a picture do not make it a matrix. */
function holdsNumbers(rows: readonly Line[]): boolean {
  const lengthOf = (lines: readonly Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const drawn = rows.filter(({ text }) => !/\d|true|false/i.test(text));
  return drawn.length < Math.min(rows.length, 2) || 3 * lengthOf(drawn) < lengthOf(rows);
}

const delimiterOf = (text: string): string => DELIMITERS.find((delimiter) => text.includes(delimiter)) ?? PACKED;

function split(text: string, delimiter: string): string[] {
  if (delimiter === SPACES) return text.trim().split(/\s+/);
  if (delimiter === PACKED) return /^\s*(true|false)$/i.test(text) ? [text] : [...text.trim()];
  // A Python tuple.
  if (delimiter === ",") return text.replace(/^\s*\({1,2}|\){1,2},?$/g, "").split(",");
  // If semicolons separate the fields, a comma is a decimal point.
  return (delimiter === ";" ? text.replaceAll(",", ".") : text).split(delimiter);
}

function isRow(text: string, delimiter: string, { wall = "", floor = "", costs }: ReadOptions): boolean {
  const fields = split(text, delimiter);
  if (delimiter !== SPACES && delimiter !== PACKED) return areValues(fields, wall + floor);
  if (!areValues(fields)) return false;
  if (costs || /^[SAPEGFB]( ?[SAPEGFB])?$/i.test(text)) return true;
  // Symbols that are packed or spaced are a tile picture, and a hash begins a comment.
  const hasNumber = fields.some((field) => /^\d+$/.test(field) || !Number.isNaN(numberOf(bare(field))));
  return hasNumber && !text.startsWith("#") && !hasWord(text.replace(/true|false|inf/gi, ""));
}
