import { Board } from "./board.ts";
import { createGrid, type ShapeName } from "./shapes/registry.ts";
import { type Tiling, tileGrid } from "./shapes/tilings.ts";

/** A board of any shape, all floor and with no exits. Code that makes only tile maps bundles less without it. */
export function createBoard(shape: ShapeName, width: number, height: number, tiling: Tiling = "square"): Board {
  return new Board(
    shape,
    tiling === "square" ? createGrid(shape, width, height) : tileGrid(tiling, width, height),
    tiling,
  );
}
