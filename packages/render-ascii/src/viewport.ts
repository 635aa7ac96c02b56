import type { Point } from "@bearings/core";
import type { Picture } from "./picture.ts";

/** A window on a picture, in columns and rows of text. */
export interface Viewport {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

export type Room = Pick<Viewport, "columns" | "rows">;

/** The view scrolls to keep the focus at least this share of the viewport away from each side. */
const MARGIN = 0.35;

/**
 * A viewport that fits the room and shows `focus`, a position's x and y. It moves from `previous` only enough to keep a
 * margin around the focus, so the maze stays still during small moves. Without `previous` it is centred.
 */
export function follow(picture: Picture, room: Room, focus: Point, previous?: Viewport): Viewport {
  const { x, y } = picture.place(focus);
  const columns = Math.max(Math.min(room.columns, picture.columns), 0);
  const rows = Math.max(Math.min(room.rows, picture.rows), 0);
  return {
    left: scroll(x, columns, picture.columns, previous?.left),
    top: scroll(y, rows, picture.rows, previous?.top),
    columns,
    rows,
  };
}

function scroll(focus: number, shown: number, whole: number, previous: number = focus - (shown >> 1)): number {
  const margin = Math.floor(shown * MARGIN);
  const near = Math.min(Math.max(previous, focus + margin + 1 - shown), focus - margin);
  return Math.max(Math.min(near, whole - shown), 0);
}
