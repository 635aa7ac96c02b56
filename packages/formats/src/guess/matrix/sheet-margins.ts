import { notice } from "../../facts/fact.ts";
import type { Line } from "../../reading/lines.ts";
import { bare, type Table } from "./table.ts";

/**
 * A heading that counts up is a row of tile ids if it is shorter than LEAST_NUMBERED. So is one shorter than
 * SURELY_NUMBERED, if its last number appears in other rows.
 */
const LEAST_NUMBERED = 4;
const SURELY_NUMBERED = 8;
const SAMPLED_ROWS = 9;

const isFilled = (field: string): boolean => bare(field) !== "";

/** pandas numbers the columns from 0, and then the rows too if the corner is empty. */
export function withoutNumbering(table: Table): Table {
  const { rows, fieldsOf } = table;
  const heading = fieldsOf(rows[0]);
  if (hasRulers(table)) return { ...table, rows: rows.slice(1), fieldsOf: (row: Line) => fieldsOf(row).slice(1) };
  const corner = Number(heading[0] === "");
  const isCount = heading.slice(corner).every((field, index) => bare(field) === String(index));
  if (!isCount || heading.length < LEAST_NUMBERED + corner || rows.length < 2) return table;
  const last = heading[heading.length - 1];
  const isTileId = (): boolean => rows.slice(1, SAMPLED_ROWS).some((row) => fieldsOf(row).includes(last));
  if (corner === 0 && heading.length < SURELY_NUMBERED && isTileId()) return table;
  return { ...table, rows: rows.slice(1), fieldsOf: (row: Line): readonly string[] => fieldsOf(row).slice(corner) };
}

/** A print-out that counts its columns above and its rows at the left, from 0 or 1, has nothing in the corner. */
function hasRulers({ rows, fieldsOf }: Table): boolean {
  const [heading, ...sample] = rows.slice(0, SAMPLED_ROWS).map(fieldsOf);
  const base = Number(heading[0] === "1");
  const counts = (fields: readonly string[]): boolean =>
    fields.length > 2 && fields.every((field, index) => field === String(base + index));
  return sample[0]?.length === heading.length + 1 && counts(heading) && counts(sample.map(([first]) => first));
}

/**
 * Spreadsheets pad rows with empty fields, and programs end them with a comma. Where an empty field is floor, such a
 * column could also be a way round the walls, so leaving it out gets a notice.
 */
export function withoutEmptyColumns({ rows, fieldsOf, delimiter }: Table, hasBlankFloor: boolean): Table {
  let [first, end, widest] = [Infinity, 0, 0];
  // Unless an empty field can be floor, the first rows show the columns.
  for (const row of hasBlankFloor ? rows : rows.slice(0, SAMPLED_ROWS)) {
    const fields = fieldsOf(row);
    if (fields.some(isFilled)) first = Math.min(first, fields.findIndex(isFilled));
    end = Math.max(end, fields.findLastIndex(isFilled) + 1);
    widest = Math.max(widest, fields.length);
  }
  const trimmed = (row: Line): string[] => {
    const fields = fieldsOf(row);
    const filledFrom = fields.findIndex(isFilled);
    const kept = fields.slice(
      filledFrom === -1 ? first : Math.min(first, filledFrom),
      hasBlankFloor ? end : fields.findLastIndex(isFilled) + 1,
    );
    // Put back the trailing tabs that were trimmed from the line.
    return delimiter === "\t" ? [...kept, ...Array(Math.max(end - first - kept.length, 0)).fill("")] : kept;
  };
  const isTrimmed = hasBlankFloor && (first > 0 || end < widest);
  return { rows, fieldsOf: trimmed, delimiter, notices: isTrimmed ? [notice("empty-columns")] : [] };
}
