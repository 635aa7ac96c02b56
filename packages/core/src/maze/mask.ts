import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument } from "../errors/checks.ts";
import type { Budget, Steps } from "../trace/run.ts";
import { type Board, FLOOR, MASKED } from "./board.ts";
import { Flood } from "./flood.ts";
import { type Rows, readRows } from "./matrix.ts";
import { innerSides } from "./outline.ts";

/** A silhouette, as `rows[y][x]`: 1 or true is inside the maze. It must be in one piece. */
export type Mask = Rows<number | boolean>;

/** Sampling can cut the tip off a thin point. Up to this share of the cells is dropped without complaint. */
const MOST_CRUMBS = 0.1;

/** Masks out every cell whose centre falls outside the silhouette, which is centred and scaled to fit. */
export function* applyMask(cells: Board, mask: Mask, budget: Budget): Steps {
  const picture = readRows(mask, (value, x, y) => {
    if (value === 1 || value === true) return 1;
    if (value === 0 || value === false) return Infinity;
    throw badArgument(`mask[${y}][${x}]`, "0, 1, false or true", value);
  });
  const pieces = yield* piecesOf(picture, (pixel) => picture.exits[pixel], budget);
  if (pieces.length === 0) throw new BearingsError("bad-argument", "the mask is empty");
  if (pieces.length > 1) {
    const stray = `${picture.grid.xOf(pieces[1].first)},${picture.grid.yOf(pieces[1].first)}`;
    throw new BearingsError(
      "bad-argument",
      `the mask is in ${pieces.length} pieces, and a maze needs one; join or erase the piece at ${stray}`,
    );
  }

  const { extent, size } = cells.grid;
  const scale = Math.max(picture.grid.width / extent.width, picture.grid.height / extent.height);
  for (let cell = 0; cell < size; cell++) {
    const { x, y } = cells.grid.centre(cell);
    const pixel = picture.grid.locate({
      x: (x - extent.width / 2) * scale + picture.grid.width / 2,
      y: (y - extent.height / 2) * scale + picture.grid.height / 2,
    });
    cells.kinds[cell] = picture.isFloor(pixel) ? FLOOR : MASKED;
    if (budget.spend()) yield;
  }
  yield* keepLargestPiece(cells, budget);
}

function* keepLargestPiece(cells: Board, budget: Budget): Steps {
  const sides = (cell: number): number => innerSides(cells, cell);
  const [largest] = yield* piecesOf(cells, sides, budget);
  if (largest === undefined || largest.size < (1 - MOST_CRUMBS) * cells.count(FLOOR)) {
    throw new BearingsError(
      "bad-argument",
      "the mask falls into pieces at this size; use a larger size or a thicker outline",
    );
  }
  const flood = new Flood(cells.grid, sides);
  yield* flood.spread(largest.first, budget);
  for (let cell = 0; cell < cells.grid.size; cell++) if (flood.reached[cell] === 0) cells.kinds[cell] = MASKED;
}

interface Piece {
  readonly first: number;
  readonly size: number;
}

/** The connected pieces of a board's floor, largest first. */
function* piecesOf(board: Board, waysOut: (position: number) => number, budget: Budget): Steps<Piece[]> {
  const flood = new Flood(board.grid, waysOut);
  const pieces: Piece[] = [];
  for (let first = 0; first < board.grid.size; first++) {
    if (board.isFloor(first) && flood.reached[first] === 0)
      pieces.push({ first, size: yield* flood.spread(first, budget) });
  }
  return pieces.sort((a, b) => b.size - a.size);
}
