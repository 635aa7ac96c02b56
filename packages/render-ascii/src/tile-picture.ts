import type { Point } from "@bearings/core";
import { type Board, MASKED, WALL } from "@bearings/core/internal";
import { MARKS } from "./glyphs.ts";
import type { Picture, Scene } from "./picture.ts";
import { type Row, RowBuilder } from "./row-builder.ts";

/** A `blocks` maze, with each tile `tileWidth` columns wide. */
export function tilePicture({ grid, kinds }: Board, scene: Scene, wall: string, tileWidth: 1 | 2): Picture {
  return {
    columns: grid.width * tileWidth,
    rows: grid.height,
    place: ({ x, y }: Point): Point => ({ x: x * tileWidth, y }),
    row(y: number, left: number, right: number): Row {
      const row = new RowBuilder();
      for (let column = left; column < right; column++) {
        const tile = y * grid.width + Math.floor(column / tileWidth);
        if (kinds[tile] === WALL && scene.isSeen(tile)) {
          row.add(wall, "wall");
        } else {
          const style = kinds[tile] === WALL ? "fog" : kinds[tile] === MASKED ? "floor" : scene.marker(tile);
          row.add(column % tileWidth === 0 ? MARKS[style] : " ", style);
        }
      }
      return row.finish();
    },
  };
}
