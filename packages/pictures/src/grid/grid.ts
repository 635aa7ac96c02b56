import { figureOf } from "../ink/figure.ts";
import { piecesOf, planeOfPieces } from "../raster/pieces.ts";
import { type Box, cropped, type Plane } from "../raster/pixels.ts";
import type { Placement } from "./placement.ts";

/** A grid that was found in a picture, and what stands on it. */
export interface FoundGrid {
  readonly layout: Placement;
  /** 1 for each wall tile. Cells are widened, so that cell x,y is tile 2x+1,2y+1. */
  readonly walls: Plane;
}

/** The shares of wall along the top, right, bottom and left of a box. */
export function sidesOf({ width, data }: Plane, { left, top, right, bottom }: Box): number[] {
  const share = (first: number, step: number, count: number): number => {
    let sum = 0;
    for (let index = 0; index < count; index++) sum += data[first + index * step];
    return sum / count;
  };
  return [
    share(top * width + left, 1, right - left),
    share(top * width + right - 1, width, bottom - top),
    share((bottom - 1) * width + left, 1, right - left),
    share(top * width + left, width, bottom - top),
  ];
}

/** The share of wall in the ring of tiles at some depth from the edge. */
export function ringShare(walls: Plane, depth: number): number {
  const box = { left: depth, top: depth, right: walls.width - depth, bottom: walls.height - depth };
  return sidesOf(walls, box).reduce((sum, share) => sum + share) / 4;
}

/** Whether it has an outer wall, with a few gaps at most. */
export const isWalled = (walls: Plane): boolean => ringShare(walls, 0) >= 0.82;

/**
 * Detects a margin that was read as a wall: the true outer wall is then a corridor all the way around, except at its
 * gaps. Returns the margin's depth in tiles, or 0 if there is no such corridor.
 */
export function depthOfMargin(walls: Plane): number {
  let depth = 0;
  const deepest = (Math.min(walls.width, walls.height) - 3) / 2;
  while (depth < deepest && ringShare(walls, depth) === 1) depth++;
  const ringLength = 2 * (walls.width + walls.height - 4 * depth);
  return depth <= deepest && ringShare(walls, depth) * ringLength < 3.5 ? depth : 0;
}

/** A grid of half the true spacing fits as well as the true one, but nothing begins or ends on every other line of it. */
export function isTooFine({ layout, walls: { width, height, data } }: FoundGrid): boolean {
  const [columns, rows] = [new Uint32Array(width), new Uint32Array(height)];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, tile = y * width + 1; x < width - 1; x++, tile++) {
      columns[x] += data[tile] ^ data[tile - 1];
      rows[y] += data[tile] ^ data[tile - width];
    }
  }
  // A mark or a letter may lie across a line that is otherwise unused.
  const usedShare = (changes: Uint32Array): number => {
    const inner = changes.subarray(2, -1);
    const few = inner.reduce((most, count) => Math.max(most, count), 0) / 8;
    return inner.length < 4 ? 1 : inner.filter((count) => count > few).length / inner.length;
  };
  return Math.min(usedShare(columns), usedShare(rows)) < (layout.shape === "blocks" ? 0.72 : 0.62);
}

/** Whether the outer wall is only a frame, round a maze that has an outer wall of its own. */
export function isFramed(walls: Plane): boolean {
  const { labels, pieces } = piecesOf(walls, { joinsCorners: true });
  const isOnRim = ({ left, top, right, bottom }: Box): boolean =>
    left === 0 || top === 0 || right === walls.width || bottom === walls.height;
  const inner = pieces.filter((piece) => !isOnRim(piece));
  if (inner.length === 0 || inner.length === pieces.length) return false;
  const box = figureOf(inner);
  const within = cropped(planeOfPieces(walls, labels, inner), box);
  const hasMazeInside =
    Math.min(within.width, within.height) >= 7 &&
    within.data.filter(Boolean).length > 2.5 * (within.width + within.height);
  return (
    hasMazeInside && isWalled(within) && cropped(walls, box).data.every((wall, tile) => wall === within.data[tile])
  );
}
