import { type Board, EAST, IntList, listDirections, MASKED, NORTH, SOUTH, WEST } from "@bearings/core/internal/maze";

/** Where a drawing has walls. Lines count from the outer wall, so there is one more of them than of cells. */
export interface ThinWalls {
  /** Along the top of cell x,y. */
  across(x: number, y: number): boolean;
  /** Along the left of cell x,y. */
  down(x: number, y: number): boolean;
}

/** Opens the passages of a blank `square` board, and returns the cell inside each gap of the outer wall, in order. */
export function carveCells(board: Board, walls: ThinWalls, ends: readonly number[] = []): number[] {
  const { width, height } = board.grid;
  const gaps: number[] = [];
  for (let y = 0, cell = 0; y < height; y++) {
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
  const isOutside = new Uint8Array(grid.size);
  const waiting = new IntList();
  const reach = (cell: number): void => {
    if (isOutside[cell] === 1 || isEnd.has(cell)) return;
    isOutside[cell] = 1;
    waiting.push(cell);
  };
  const neighbours = (cell: number): number[] => listDirections(exits[cell]).map((side) => grid.step(cell, side));
  for (const cell of gaps) reach(cell);
  while (waiting.length > 0) for (const next of neighbours(waiting.pop())) reach(next);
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
