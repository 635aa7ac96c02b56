import type { Box } from "../outline/positions.ts";
import type { PerPage } from "../pdf/paper.ts";

/** In points. */
const GUTTER = 16;

/** The places for mazes on an upright page, in reading order. */
export function slotsOf({ left, top, right, bottom }: Box, perPage: PerPage): Box[] {
  const columns = perPage > 2 ? 2 : 1;
  const across = (right - left + GUTTER) / columns;
  const down = (bottom - top + GUTTER) / (perPage / columns);
  return Array.from({ length: perPage }, (_, slot) => {
    const [x, y] = [left + (slot % columns) * across, top + Math.floor(slot / columns) * down];
    return { left: x, top: y, right: x + across - GUTTER, bottom: y + down - GUTTER };
  });
}
