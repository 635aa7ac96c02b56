import type { Maze, ShapeName } from "@bearings/core";
import type { Charset } from "@bearings/render-ascii";
import { columnsOf, padEnd, padStart } from "./columns.ts";

/** What one position of a shape is called. */
export const unitOf = (shape: ShapeName): string => (shape === "blocks" ? "tile" : "cell");

/** Like core's `count`, but with no commas in the number. */
export const plainCount = (value: number, noun: string): string => `${value} ${noun}${value === 1 ? "" : "s"}`;

export const sizeOf = ({ shape, width, height }: Pick<Maze, "shape" | "width" | "height">): string =>
  shape === "circle" ? `${height} rings` : `${width}x${height}`;

/** A bar `columns` wide, filled to a share from 0 to 1. */
export function bar(share: number, columns: number, charset: Charset): string {
  const filled = Math.max(Math.min(Math.round(share * columns), columns), 0) || 0;
  return (charset === "utf8" ? "▬" : "=").repeat(filled).padEnd(columns);
}

/** Rows of cells as lines, with the columns named in `leftAligned` aligned left and the others right. */
export function table(rows: readonly (readonly string[])[], leftAligned: readonly number[] = [0]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column]))));
  const pad = (cell: string, column: number): string =>
    leftAligned.includes(column) ? padEnd(cell, widths[column]) : padStart(cell, widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
