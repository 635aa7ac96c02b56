import type { Notice } from "../../facts/fact.ts";
import type { Line } from "../../reading/lines.ts";
import { endOfLetter } from "../marks.ts";

/** A matrix as text. Rows are split only when they are read, so a large one never exists as fields all at once. */
export interface Table {
  /** For a matrix in brackets, several rows can have one line's number. */
  readonly rows: readonly Line[];
  readonly fieldsOf: (row: Line) => readonly string[];
  /** The separator between fields, besides any spaces. It is empty if each character is a field. */
  readonly delimiter: string;
  /** What was left out of the rows. */
  readonly notices?: readonly Notice[];
}

const NUMBER = /^[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?f?$/i;

/** A field without its padding and quotes. */
export function bare(field: string): string {
  const text = field.trim();
  return text.length >= 2 && `"'`.includes(text[0]) && text.endsWith(text[0]) ? text.slice(1, -1).trim() : text;
}

/** The number that a bare field spells, where true is 1 and false is 0, or NaN. */
export function numberOf(field: string): number {
  if (NUMBER.test(field)) return Number.parseFloat(field);
  if (/^(0x[\da-f]+|\d+u)$/i.test(field)) return Number.parseInt(field, /x/i.test(field) ? 16 : 10);
  if (/^inf(inity)?$/i.test(field)) return Infinity;
  return /^true$/i.test(field) ? 1 : /^false$/i.test(field) ? 0 : NaN;
}

/** One spelling for all the ways to write a number. */
export function symbolOfField(field: string): string {
  const text = bare(field);
  return Number.isNaN(numberOf(text)) ? text : String(numberOf(text));
}

/** Whether most of the fields that are filled in are numbers, marks or lone symbols, as a heading's are not. */
export function areValues(fields: readonly string[], wall: string = ""): boolean {
  // Any one character in quotes is a symbol.
  const filled = fields.map((field) => bare(field.replace(/(["'])\S\1/u, "#"))).filter((field) => field !== "");
  const isValue = (field: string): boolean =>
    /^[-+]?\d[\d.,]*$|^[#█■□%X*.]$/.test(field) ||
    !Number.isNaN(numberOf(field)) ||
    endOfLetter(field) !== undefined ||
    wall.includes(field);
  return 2 * filled.filter(isValue).length > filled.length;
}
