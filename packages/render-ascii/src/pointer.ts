import type { Point } from "@bearings/core";
import { MARKS } from "./glyphs.ts";
import type { Picture } from "./picture.ts";
import type { Row } from "./row-builder.ts";
import type { Viewport } from "./viewport.ts";

/** A picture with a label such as `[E v]` at the edge of a viewport, on the side where an exit lies outside it. */
export function withExitPointer(picture: Picture, viewport: Viewport, exit: Point): Picture {
  const { x, y } = picture.place(exit);
  const [right, bottom] = [viewport.left + viewport.columns, viewport.top + viewport.rows];
  const across = x < viewport.left ? "<" : x >= right ? ">" : "";
  const down = y < viewport.top ? "^" : y >= bottom ? "v" : "";
  const text = `[${MARKS.exit} ${down}${across}]`;
  // In a tiny window the label would hide the player.
  if (viewport.columns < 4 * text.length && viewport.rows < 5) return picture;

  const row = Math.max(viewport.top, Math.min(y, bottom - 1));
  const column = Math.max(viewport.left, Math.min(x - 1, right - text.length));
  const labelled = (left: number, end: number): Row => [
    ...picture.row(row, left, column),
    { text: text.slice(0, end - column), style: "exit" },
    ...picture.row(row, Math.min(column + text.length, end), end),
  ];
  return { ...picture, row: (line, left, end) => (line === row ? labelled(left, end) : picture.row(line, left, end)) };
}
