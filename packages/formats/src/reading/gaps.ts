import { type Board, listDirections, STRAIGHT_DIRECTIONS } from "@bearings/core/internal/maze";
import { rimOf } from "./rim.ts";

/** The positions of one opening in the outer wall, in reading order. */
export type Gap = readonly number[];

/**
 * The openings in the outer wall, in reading order. There are none where the rim is mostly open, since it then has no
 * outer wall. For thin walls, `cells` has the cell inside each open side.
 */
export function gapsOf(board: Board, cells?: readonly number[]): Gap[] {
  const gaps = cells === undefined ? gapsBetweenTiles(board) : gapsBetweenCells(board, cells);
  return gaps.map((gap) => gap.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
}

/** Cells that are side by side with no wall between them make one wide gap. */
function gapsBetweenCells({ grid, exits }: Board, cells: readonly number[]): number[][] {
  if (cells.length <= 2) return cells.map((cell) => [cell]);
  if (cells.length > grid.width + grid.height) return [];
  const left = new Set(cells);
  return cells.flatMap((first) => {
    const gap = left.delete(first) ? [first] : [];
    for (const cell of gap) {
      gap.push(
        ...listDirections(exits[cell])
          .map((side) => grid.step(cell, side))
          .filter((next) => left.delete(next)),
      );
    }
    return gap.length > 0 ? [gap] : [];
  });
}

/** The runs of floor around the rim that lead inwards. */
function gapsBetweenTiles(board: Board): number[][] {
  const { grid } = board;
  const { width, height, size } = grid;
  if (width < 3 || height < 3) return [];
  const rim = rimOf(grid);
  if (2 * rim.filter((tile) => board.isFloor(tile)).length > rim.length) return [];

  const firstWall = rim.findIndex((tile) => !board.isFloor(tile));
  const runs: number[][] = [[]];
  for (const tile of [...rim.slice(firstWall), ...rim.slice(0, firstWall)]) {
    if (board.isFloor(tile)) runs[runs.length - 1].push(tile);
    else if (runs[runs.length - 1].length > 0) runs.push([]);
  }
  const isInner = (tile: number): boolean => grid.neighbours(tile) === STRAIGHT_DIRECTIONS;
  const leadsInwards = (tile: number): boolean =>
    listDirections(board.exits[tile] & STRAIGHT_DIRECTIONS).some((side) => isInner(grid.step(tile, side)));
  const gaps = runs.filter((run) => run.some(leadsInwards));
  // A grid that is merely dense has many gaps too, and often one in a corner.
  const hasOpenCorner = [0, width - 1, size - width, size - 1].some((tile) => gaps.some((gap) => gap.includes(tile)));
  return gaps.length > 2 && hasOpenCorner ? [] : gaps;
}
