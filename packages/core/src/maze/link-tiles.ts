import { type Board, FLOOR } from "./board.ts";
import { firstDirection, only, STEP_X, STEP_Y, setOf, withoutFirst } from "./directions.ts";

/** A window is a 3x3 block of tiles, a bit for each floor: three bits a column, with the top row lowest. */
const windowBit = (stepX: number, stepY: number): number => 1 << (3 * (1 - stepX) + stepY + 1);
const WINDOW_MASK = 0b111_111_111;

const EXITS_OF_WINDOW = Uint8Array.from({ length: WINDOW_MASK + 1 }, (_, window) => {
  if ((window & windowBit(0, 0)) === 0) return 0;
  return setOf(...[...STEP_X.keys()].filter((direction) => window & windowBit(STEP_X[direction], STEP_Y[direction])));
});

/** Derives the exits of a board of tiles from its kinds. Call it once they are all set. */
export function linkTiles(board: Board): void {
  if (board.grid.isSquare && !board.grid.wrap) for (let y = 0; y < board.grid.height; y++) linkRow(board, y);
  else for (let tile = 0; tile < board.grid.size; tile++) linkTile(board, tile);
}

function linkTile(board: Board, tile: number): void {
  board.exits[tile] = 0;
  for (let rest = board.isFloor(tile) ? board.adjacent(tile) : 0; rest !== 0; rest = withoutFirst(rest)) {
    if (board.isFloor(board.grid.step(tile, firstDirection(rest)))) board.exits[tile] |= only(firstDirection(rest));
  }
}

/** Slides a window along one row, so that each tile costs three reads and a table look-up. */
function linkRow({ grid, kinds, exits }: Board, y: number): void {
  const { width, height } = grid;
  const row = y * width;
  const above = y > 0 ? row - width : row;
  const below = y < height - 1 ? row + width : row;
  const rowsOnGrid = (y > 0 ? 0b001 : 0) | 0b010 | (y < height - 1 ? 0b100 : 0);
  let window = 0;
  for (let x = 0; x < width; x++) {
    const column =
      Number(kinds[above + x] === FLOOR) |
      (Number(kinds[row + x] === FLOOR) << 1) |
      (Number(kinds[below + x] === FLOOR) << 2);
    window = ((window << 3) | (column & rowsOnGrid)) & WINDOW_MASK;
    if (x > 0) exits[row + x - 1] = EXITS_OF_WINDOW[window];
  }
  exits[row + width - 1] = EXITS_OF_WINDOW[(window << 3) & WINDOW_MASK];
}
