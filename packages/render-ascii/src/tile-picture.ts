import type { Point } from "@bearings/core";
import { type Board, MASKED, WALL } from "@bearings/core/internal/maze";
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
        const style =
          kinds[tile] === WALL ? scene.wallMarker(tile) : kinds[tile] === MASKED ? "floor" : scene.marker(tile);
        if (style === undefined) row.add(wall, "wall");
        else row.add(column % tileWidth === 0 ? MARKS[style] : " ", style);
      }
      return row.finish();
    },
  };
}
