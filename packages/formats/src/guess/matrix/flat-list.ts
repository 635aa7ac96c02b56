import { notice } from "../../facts/fact.ts";
import type { Line } from "../../reading/lines.ts";
import { glanceAt, outerLines } from "../text/find-rows.ts";
import type { Table } from "./table.ts";

const WIDTH = /(?<![a-z])(?:width|cols|columns|w)["']?\s*[:=\s]\s*(\d+)/i;

/** A list without rows of its own is cut to the width that its file states. Any other table stays as it is. */
export function foldedByWidth(table: Table, lines: readonly Line[]): Table {
  const { rows, fieldsOf } = table;
  if (rows.length > 1 && fieldsOf(rows[0]).length > 1) return table;
  const stated = outerLines(lines).flatMap(({ text }) => WIDTH.exec(glanceAt(text))?.slice(1) ?? []);
  const width = Number(stated[0]);
  const fields = width > 1 ? rows.flatMap(fieldsOf) : [];
  if (!(fields.length > width) || fields.length % width !== 0) return table;
  const folded = Array.from({ length: fields.length / width }, (_, y) => ({
    text: fields.slice(y * width, (y + 1) * width).join(),
    number: (rows[y * width] ?? rows[0]).number,
  }));
  return { rows: folded, fieldsOf, delimiter: ",", notices: [notice("flat-list", { width })] };
}
