import type { Box } from "../outline/positions.ts";
import type { PerPage } from "../pdf/paper.ts";

/** In points. */
const GUTTER = 16;

export const aspectOf = ({ left, top, right, bottom }: Box): number => (right - left) / (bottom - top);

/** The places for mazes on an upright page, in reading order. Mazes of a wide `aspect` are larger in one column. */
export function slotsOf({ left, top, right, bottom }: Box, perPage: PerPage, aspect: number): Box[] {
  const columns = perPage > 2 && aspect < perPage - 1.5 ? 2 : 1;
  const across = (right - left + GUTTER) / columns;
  const down = (bottom - top + GUTTER) / (perPage / columns);
  return Array.from({ length: perPage }, (_, slot) => {
    const [x, y] = [left + (slot % columns) * across, top + Math.floor(slot / columns) * down];
    return { left: x, top: y, right: x + across - GUTTER, bottom: y + down - GUTTER };
  });
}
