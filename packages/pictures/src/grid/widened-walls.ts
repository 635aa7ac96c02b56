import type { Plane } from "../raster/pixels.ts";
import type { Axis, Placement } from "./placement.ts";

/** Asked of each side of a cell: the stretch of one `line` of an axis that lies beside a `cell` of the other. */
type HasWall = (across: Axis, line: number, along: Axis, cell: number, isUpright: boolean) => boolean;

/** Thin walls as tiles. A post is wall where any wall meets it. */
export function widenedWalls({ columns, rows }: Placement, hasWall: HasWall): Plane {
  const [width, height] = [2 * columns.count + 1, 2 * rows.count + 1];
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const isUpright = y % 2 === 1;
    const step = isUpright ? width : 1;
    for (let x = isUpright ? 0 : 1, tile = y * width + x; x < width; x += 2, tile += 2) {
      const isWall = isUpright
        ? hasWall(columns, x >> 1, rows, y >> 1, true)
        : hasWall(rows, y >> 1, columns, x >> 1, false);
      if (isWall) data[tile - step] = data[tile] = data[tile + step] = 1;
    }
  }
  return { width, height, data };
}
