import type { ShapeName } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import type { Room } from "@bearings/render-ascii";

export const PANEL_GAP = 2;

/** The page's three lines, and the scoreboard's heading. */
const ROWS_AROUND_A_RACE = 4;

/** How the panels of a race share a room. Each has a line for its name, and then `room` for its maze. */
export interface Panels {
  readonly across: number;
  readonly room: Room;
}

/** The grid in which the largest square maze would fit. A tile is about twice as tall as a column is wide. */
export function arrangePanels(count: number, { columns, rows }: Room): Panels {
  const grids = Array.from({ length: count }, (_, index) => {
    const across = count - index;
    const room = {
      columns: Math.max(Math.floor((columns + PANEL_GAP) / across) - PANEL_GAP, 0),
      rows: Math.max(Math.floor(rows / Math.ceil(count / across)) - 1, 0),
    };
    return { across, room, side: Math.min(room.columns * 0.75, room.rows) };
  });
  return grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
}

/** The size of maze that shows whole in each panel when `count` algorithms race in a window. */
export function raceSize(count: number, shape: ShapeName, window: Room): Size {
  const { columns, rows } = arrangePanels(count, { ...window, rows: window.rows - ROWS_AROUND_A_RACE - count }).room;
  if (shape !== "blocks") return { width: Math.max((columns - 1) >> 2, 2), height: Math.max((rows - 1) >> 1, 2) };
  const odd = (side: number): number => Math.max(side - 1 + (side % 2), 5);
  const width = odd(columns >= 36 ? columns >> 1 : columns);
  return { width, height: odd(Math.min(rows, width + 10)) };
}
