import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument } from "../errors/checks.ts";
import { makingNotice } from "../errors/sentences.ts";
import { passages } from "../movement/movement.ts";
import { type Budget, finish, type Steps } from "../run/run.ts";
import type { Board } from "./board.ts";
import { Flood } from "./flood.ts";
import { type Rows, readRows } from "./matrix.ts";

/** A silhouette, as `rows[y][x]`: 1 or true is inside the maze. It must be in one piece. */
export type Mask = Rows<number | boolean>;

/** A mask that has been checked: rows of equal length, of 0 and 1, in one piece. */
export type Silhouette = readonly Uint8Array[];

/**
 * The masks that are already checked. Checking reads every pixel, and one mask can shape hundreds of mazes. Only copies
 * made here are remembered, since a caller may change the original.
 */
const checked = new WeakSet<Mask>();

export function silhouetteOf(mask: Mask): Silhouette {
  return finish((budget) => checkingMask(mask, budget));
}

/** Pieces up to `speckShare` of the largest are erased. Any other second piece is an error. */
export function* checkingMask(mask: Mask, budget: Budget, speckShare: number = 0): Steps<Silhouette> {
  if (checked.has(mask)) return mask as Silhouette;
  if (!Array.isArray(mask) || !(mask[0]?.length > 0)) throw badArgument("mask", "an array of rows of 0 and 1", mask);
  const picture = readRows(mask, (value, x, y) => {
    if (value === 1 || value === true) return 1;
    if (value === 0 || value === false) return Infinity;
    throw badArgument(`mask[${y}][${x}]`, "0, 1, false or true", value);
  });
  const { grid } = picture;
  const { pieces, largest } = yield* piecesOf(picture, (pixel) => passages(picture, pixel), budget);
  if (pieces.length === 0) throw new BearingsError("bad-argument", makingNotice("empty-mask"));
  const strays = pieces.slice(1).filter(({ size }) => size > speckShare * pieces[0].size);
  if (strays.length > 0) {
    const place = `${grid.xOf(strays[0].first)},${grid.yOf(strays[0].first)}`;
    throw new BearingsError(
      "bad-argument",
      makingNotice("mask-in-pieces", { pieces: strays.length + 1, point: place }),
    );
  }
  const rows = Array.from({ length: grid.height }, (_, y) => largest.slice(y * grid.width, (y + 1) * grid.width));
  checked.add(rows);
  return rows;
}

/** A checked mask without its blank margins, so that the figure and not its paper is fitted to the maze. */
export function trimmedSilhouette(mask: Mask, speckShare: number): Silhouette {
  const inked = finish((budget) => checkingMask(mask, budget, speckShare)).filter((row) => row.includes(1));
  const left = inked.reduce((least, row) => Math.min(least, row.indexOf(1)), Infinity);
  const right = inked.reduce((most, row) => Math.max(most, row.lastIndexOf(1)), 0);
  const rows = inked.map((row) => row.slice(left, right + 1));
  checked.add(rows);
  return rows;
}

interface Pieces {
  /** The pieces, largest first. */
  readonly pieces: readonly { readonly first: number; readonly size: number }[];
  /** 1 for each position of the largest piece. */
  readonly largest: Uint8Array;
}

/** The connected pieces of a board's floor. */
export function* piecesOf(board: Board, waysOut: (position: number) => number, budget: Budget): Steps<Pieces> {
  let flood = new Flood(board.grid, waysOut);
  const pieces: { first: number; size: number }[] = [];
  for (let first = 0; first < board.grid.size; first++) {
    if (board.isFloor(first) && flood.reached[first] === 0) {
      pieces.push({ first, size: yield* flood.spread(first, budget) });
    }
  }
  pieces.sort((a, b) => b.size - a.size);
  if (pieces.length > 1) {
    flood = new Flood(board.grid, waysOut);
    yield* flood.spread(pieces[0].first, budget);
  }
  return { pieces, largest: flood.reached };
}
