import type { Point } from "@bearings/core";
import type { MarkStyle } from "./overlay.ts";
import type { Row } from "./row-builder.ts";

/** A maze as a sheet of characters. Drawing any part takes time in proportion to that part's size. */
export interface Picture {
  readonly columns: number;
  readonly rows: number;
  /** The column (x) and row (y) of a position's mark. */
  place(point: Point): Point;
  /** One row, from column `left` up to but not including `right`. */
  row(y: number, left: number, right: number): Row;
}

/** What a picture asks about each position that it draws. */
export interface Scene {
  /** What to draw on a floor position. */
  marker(position: number): MarkStyle;
  /** The character for a position in a style. */
  glyph(position: number, style: MarkStyle): string;
  /** What to draw in place of a wall tile, if anything. */
  wallMarker(position: number): MarkStyle | undefined;
  /** Walls are drawn only where this is true. */
  isSeen(position: number): boolean;
}
