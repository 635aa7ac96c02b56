import type { Point } from "@bearings/core";
import { type Board, type Grid, MASKED, NONE, OffsetGrid, WALL } from "@bearings/core/internal/maze";
import type { Picture, Scene } from "./picture.ts";
import { type Row, RowBuilder } from "./row-builder.ts";

/**
 * How tiles lie on the sheet: their size in characters, and which rows or columns are shifted by one.
 */
interface Bricks {
  readonly width: number;
  readonly height: number;
  rightOf(y: number): number;
  downOf(x: number): number;
}

const unpushed = (): number => 0;

/** Hexagons and diamonds are laid like bricks, so that each touches the tiles that it shares a side with. */
function bricksOf(grid: Grid, tileWidth: 1 | 2): Bricks {
  if (!(grid instanceof OffsetGrid)) return { width: tileWidth, height: 1, rightOf: unpushed, downOf: unpushed };
  return grid.hasColumns
    ? { width: tileWidth, height: 2, rightOf: unpushed, downOf: (x) => grid.doubledY(x, 0) }
    : { width: 2, height: 1, rightOf: (y) => grid.doubledX(0, y), downOf: unpushed };
}

/** A map of tiles. Each has its mark in its top left character. */
export function tilePicture({ grid, kinds }: Board, scene: Scene, wall: string, tileWidth: 1 | 2): Picture {
  const { width, height, rightOf, downOf } = bricksOf(grid, tileWidth);
  return {
    columns: grid.width * width + Math.max(rightOf(0), rightOf(Math.min(1, grid.height - 1))),
    rows: grid.height * height + Math.max(downOf(0), downOf(Math.min(1, grid.width - 1))),
    place: ({ x, y }: Point): Point => ({ x: x * width + rightOf(y), y: y * height + downOf(x) }),
    row(line: number, left: number, right: number): Row {
      const row = new RowBuilder();
      const push = rightOf(line);
      for (let column = left; column < right; column++) {
        const x = Math.floor((column - push) / width);
        const down = line - downOf(x);
        const tile = grid.positionOf(x, Math.floor(down / height));
        const isOutside = tile === NONE || kinds[tile] === MASKED;
        const style = isOutside ? "floor" : kinds[tile] === WALL ? scene.wallMarker(tile) : scene.marker(tile);
        const isMarked = !isOutside && (column - push) % width === 0 && down % height === 0;
        if (style === undefined) row.add(wall, "wall");
        else row.add(isMarked ? scene.glyph(tile, style) : " ", style);
      }
      return row.finish();
    },
  };
}
