import { type Board, EAST, Flood, listDirections, MASKED, NORTH, SOUTH, WEST } from "@bearings/core/internal/maze";
import { finish } from "@bearings/core/internal/run";

/** Where a drawing has walls. Lines count from the outer wall, so there is one more of them than of cells. */
export interface ThinWalls {
  /** Whether there is a wall along the top of cell x,y. */
  across(x: number, y: number): boolean;
  /** Whether there is a wall along the left of cell x,y. */
  down(x: number, y: number): boolean;
}

/** Opens the passages of a blank `square` board, and returns the cell inside each gap of the outer wall, in order. */
export function carveCells(
  board: Board,
  walls: ThinWalls,
  ends: readonly number[] = [],
  report?: (row: number) => void,
): number[] {
  const { width, height } = board.grid;
  const gaps: number[] = [];
  for (let y = 0, cell = 0; y < height; y++) {
    report?.(y);
    for (let x = 0; x < width; x++, cell++) {
      if (!board.isFloor(cell)) continue;
      const sides = [
        !walls.across(x, y),
        x === width - 1 && !walls.down(width, y),
        y === height - 1 && !walls.across(x, height),
        !walls.down(x, y),
      ];
      for (const side of [NORTH, EAST, SOUTH, WEST]) {
        if (!sides[side]) continue;
        const isInner = (side === NORTH && y > 0) || (side === WEST && x > 0);
        if (isInner && board.isFloor(board.grid.step(cell, side))) board.setPassage(cell, side, true);
        else gaps.push(cell);
      }
    }
  }
  // A maze in the shape of a heart leaves much of its frame open.
  return ends.length > 0 && gaps.length > (width + height) / 2 + 2 ? maskOutside(board, gaps, ends) : gaps;
}

/** Masks out the cells around a shaped maze, which would otherwise be a short cut from its entrance to its exit. */
function maskOutside(board: Board, gaps: number[], ends: readonly number[]): number[] {
  const { grid, exits, kinds } = board;
  const isEnd = new Set(ends);
  const neighbours = (cell: number): number[] => listDirections(exits[cell]).map((side) => grid.step(cell, side));
  const flood = new Flood(grid, (cell) => exits[cell]);
  // Marking the ends as reached stops the flood fill from passing through them.
  for (const end of ends) flood.reached[end] = 1;
  const sources = gaps.filter((cell) => !isEnd.has(cell));
  finish((budget) => flood.spread(sources, budget));
  const isOutside = flood.reached;
  for (const end of ends) isOutside[end] = 0;
  // If the flood got inside, this is a maze with no outer wall.
  if (ends.some((end) => neighbours(end).every((cell) => isOutside[cell] === 1))) return gaps;

  const open = ends.filter((end) => gaps.includes(end) || neighbours(end).some((cell) => isOutside[cell] === 1));
  for (let cell = 0; cell < grid.size; cell++) {
    if (isOutside[cell] === 0) continue;
    for (const side of listDirections(exits[cell])) board.setPassage(cell, side, false);
    kinds[cell] = MASKED;
  }
  return open.sort((a, b) => a - b);
}
