import { BearingsError } from "../../errors/bearings-error.ts";
import { badArgument } from "../../errors/checks.ts";
import { notice } from "../../errors/sentences.ts";
import type { Board } from "../../maze/board.ts";
import { boardOf, type Maze, pointOf } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { TileId } from "../../maze/tile-ids.ts";

/**
 * What blocks sight, in place of the map's walls: a test of a tile, tile ids of the map's world or level, or another map of
 * the same tiles, whose walls then count.
 */
export type Opaque = ((tile: Point) => boolean) | readonly TileId[] | Maze;

/** Either an array with a non-zero value for each tile that blocks sight, or a function that tests a tile. */
export type Opacity = Uint8Array | ((tile: number) => boolean);

export function opacityOn(board: Board, opaque: Opaque | undefined): Opacity {
  const { grid, shape } = board;
  if (!board.hasWallTiles) {
    throw new BearingsError("unsupported", notice("sight-needs-tiles", { shape }));
  }
  const { view } = board;
  // A large unit cannot stand beside a wall, but it can see there.
  if (opaque === undefined) return view && board.unitSize > 1 ? view.testFor() : board.kinds;
  if (typeof opaque === "function") return (tile) => opaque(pointOf(grid, tile));
  if (view && Array.isArray(opaque) && opaque.every((id) => typeof id !== "object")) return view.testFor(opaque);
  const { width, height, tiling } = (opaque ?? {}) as Maze;
  if (width === grid.width && height === grid.height && (tiling ?? "square") === board.tiling) {
    return opacityOn(boardOf(opaque as Maze), undefined);
  }
  throw badArgument("opaque", "a function of a point, a map of the same tiles or, in a world, a list of ids", opaque);
}
