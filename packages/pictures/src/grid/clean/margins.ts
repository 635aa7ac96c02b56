import type { Levels } from "../../ink/levels.ts";
import { type Axis, middleOf, type Placement } from "../placement.ts";

/** Around a map with no outer wall, a margin of whole tiles is floor. */
export function withOpenMargins(layout: Placement, levels: Levels): Placement {
  const fill = (axis: Axis, size: number): Axis | undefined => {
    const [before, count] = [axis.origin / axis.pitch, size / axis.pitch];
    const isWhole = [before, count].every((tiles) => Math.abs(tiles - Math.round(tiles)) < 0.1);
    return isWhole ? { ...axis, origin: 0, count: Math.round(count), pitch: size / Math.round(count) } : undefined;
  };
  const [columns, rows] = [fill(layout.columns, levels.width), fill(layout.rows, levels.height)];
  return columns && rows && rimShare(layout, levels) < 0.8 ? { ...layout, columns, rows } : layout;
}

/** The share of wall among the outermost tiles. */
export function rimShare({ columns, rows }: Placement, { width, data, floor }: Levels): number {
  const isWall = (x: number, y: number): number =>
    Number(data[middleOf(rows, y) * width + middleOf(columns, x)] < floor);
  let walls = 0;
  for (let x = 0; x < columns.count; x++) walls += isWall(x, 0) + isWall(x, rows.count - 1);
  for (let y = 0; y < rows.count; y++) walls += isWall(0, y) + isWall(columns.count - 1, y);
  return walls / (2 * (columns.count + rows.count));
}
