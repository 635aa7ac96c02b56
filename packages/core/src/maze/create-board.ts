import { Board } from "./board.ts";
import type { Wrap } from "./shapes/grid.ts";
import { createGrid, type ShapeName } from "./shapes/registry.ts";
import { type Tiling, tileGrid } from "./shapes/tilings.ts";

/**
 * A board of any shape, all floor and with no exits. It has its own file, so that code for tile maps need not bundle
 * every shape.
 */
export function createBoard(
  shape: ShapeName,
  width: number,
  height: number,
  tiling: Tiling = "square",
  wrap?: Wrap,
): Board {
  const isPlain = tiling === "square" && wrap === undefined;
  return new Board(shape, isPlain ? createGrid(shape, width, height) : tileGrid(tiling, width, height, wrap), tiling);
}
