import { BearingsError } from "../errors/bearings-error.ts";
import { makingNotice } from "../errors/sentences.ts";
import type { Budget, Steps } from "../run/run.ts";
import { type Board, FLOOR, MASKED } from "./board.ts";
import { innerSides } from "./outline.ts";
import { checkingMask, type Mask, piecesOf, type Silhouette } from "./silhouette.ts";

export type { Mask };

/** Sampling can cut the tip off a thin point. Up to this share of the cells may be dropped without an error. */
const MOST_DROPPED_SHARE = 0.1;

/** Masks out every cell whose centre falls outside the silhouette, which is centred and scaled to fit. */
export function* applyMask(cells: Board, mask: Mask, budget: Budget): Steps {
  if ((yield* layMask(cells, yield* checkingMask(mask, budget), budget)) <= MOST_DROPPED_SHARE) return;
  throw new BearingsError("bad-argument", makingNotice("mask-too-thin"));
}

/** Keeps the largest piece that the cells under a silhouette form. Returns the share of them that is lost. */
export function* layMask(cells: Board, silhouette: Silhouette, budget: Budget): Steps<number> {
  const { extent, size } = cells.grid;
  const [width, height] = [silhouette[0].length, silhouette.length];
  const scale =
    cells.shape === "circle"
      ? diameterOf(silhouette) / extent.width
      : Math.max(width / extent.width, height / extent.height);
  for (let cell = 0; cell < size; cell++) {
    const { x, y } = cells.grid.centre(cell);
    const row = silhouette[pixelAt((y - extent.height / 2) * scale + height / 2)];
    cells.kinds[cell] = row?.[pixelAt((x - extent.width / 2) * scale + width / 2)] === 1 ? FLOOR : MASKED;
    if (budget.spend()) yield;
  }

  const { pieces, largest } = yield* piecesOf(cells, (cell) => innerSides(cells, cell), budget);
  if (pieces.length === 0) return 1;
  const lost = 1 - pieces[0].size / cells.count(FLOOR);
  for (let cell = 0; cell < size; cell++) if (largest[cell] === 0) cells.kinds[cell] = MASKED;
  return lost;
}

/**
 * Engines differ in a sine's last digit. The small offset makes them agree on a centre that lies between two pixels.
 */
const pixelAt = (coordinate: number): number => Math.floor(coordinate + 1e-7);

/** The diameter, in pixels, of the smallest circle around the silhouette's middle that holds all of it. */
export function diameterOf(silhouette: Silhouette): number {
  const [width, height] = [silhouette[0].length, silhouette.length];
  let squared = 0;
  for (const [y, row] of silhouette.entries()) {
    if (!row.includes(1)) continue;
    const across = Math.max(width - 2 * row.indexOf(1), 2 * row.lastIndexOf(1) + 2 - width);
    const down = Math.max(height - 2 * y, 2 * y + 2 - height);
    squared = Math.max(squared, across * across + down * down);
  }
  return Math.sqrt(squared);
}
