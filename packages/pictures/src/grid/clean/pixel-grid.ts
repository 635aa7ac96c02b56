import type { Levels } from "../../ink/levels.ts";
import { sumOf, usualLength } from "../../raster/counts.ts";
import type { Axis, Placement } from "../placement.ts";
import { rimShare, withOpenMargins } from "./margins.ts";
import { boxOfWalls, type Profile } from "./profile.ts";

/** An image this small can be nothing but a pixel a tile. */
const TINY_SIDE = 16;

/** One pixel a tile. */
export function pixelGrid(levels: Levels): Placement {
  const { left, top, right, bottom } = boxOfWalls(levels, levels.floor);
  const axis = (origin: number, end: number): Axis => ({ origin, pitch: 1, count: end - origin, thickness: 0 });
  return withOpenMargins({ shape: "blocks", columns: axis(left, right), rows: axis(top, bottom) }, levels);
}

/**
 * `pixelGrid`, if the image supports that reading. Two of three signs are enough: an outer wall, passages a pixel wide
 * (which curves and text lack), and walls that seldom meet at their corners only (as they do in noise).
 */
export function findPixelGrid(levels: Levels, across: Profile, down: Profile): Placement | undefined {
  if (across.end <= across.first) return undefined;
  const layout = pixelGrid(levels);
  if (Math.max(levels.width, levels.height) <= TINY_SIDE) return layout;
  if (!isNarrow(across.wallRuns) || !isNarrow(down.wallRuns) || !hasFloor(levels)) return undefined;

  const isWalled = rimShare(layout, levels) > 0.9 && usualLength(across.outerRuns) < 1.5;
  const hasPassages = isNarrow(across.floorRuns) && isNarrow(down.floorRuns);
  if (isWalled && hasPassages) return layout;
  const edges = sumOf(across.edges);
  return (isWalled || hasPassages) && countCheckers(levels) < edges / 20 ? layout : undefined;
}

/** Whether many of the runs are one pixel long. */
export const isNarrow = (runs: Uint32Array): boolean => runs[1] > sumOf(runs) / 5;

/** A photograph has hardly any pure floor. Every seventh pixel is enough to tell. */
function hasFloor({ data, floor }: Levels): boolean {
  let floors = 0;
  for (let pixel = 0; pixel < data.length; pixel += 7) floors += Number(data[pixel] >= floor);
  return 7 * floors > data.length / 10;
}

/** The squares of four pixels that have walls on one diagonal and floor on the other. */
function countCheckers({ width, data, floor }: Levels): number {
  const wallAt = (pixel: number): number => Number(data[pixel] < floor);
  let count = 0;
  for (let at = 0; at + width + 1 < data.length; at++) {
    count += (wallAt(at) ^ wallAt(at + 1)) & (wallAt(at) ^ wallAt(at + width)) & ~(wallAt(at) ^ wallAt(at + width + 1));
  }
  return count;
}
