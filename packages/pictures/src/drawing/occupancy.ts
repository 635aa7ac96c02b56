import type { Point } from "@bearings/core";
import { type Pixels, planeOf } from "../raster/pixels.ts";
import { widthsOf } from "../raster/runs.ts";
import type { Drawing } from "./drawing.ts";

/** The greys in which ROS saves a map. Occupied is 0, and an editor may have made what is free pure white. */
const [UNKNOWN, FREE] = [205, 254];

/** Whether a picture is a robot's map, going by its greys alone. */
export function isOccupancyMap({ data }: Pixels): boolean {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4 * 7) if (data[at] === data[at + 2]) counts[data[at]]++;
  const known = counts[0] + counts[UNKNOWN] + counts[FREE] + counts[255];
  // Any maze may be black, white and light grey, but only a map has that grey round it.
  const isEdited = counts[255] > 0 && counts[0] > 0 && data[0] === UNKNOWN && data[data.length - 4] === UNKNOWN;
  return (counts[FREE] > 0 || isEdited) && counts[UNKNOWN] > 0 && 4 * 7 * known > 0.98 * data.length;
}

/**
 * Everything that is not known to be free is wall. `isFree` gets a pixel's mean of red, green and blue, and its alpha.
 */
export function occupancyMapOf(
  { width, height, data }: Pixels,
  origin: Point,
  isFree: (grey: number, alpha: number) => boolean = (grey) => grey >= FREE,
): Drawing {
  const greyAt = (at: number): number => (data[at] + data[at + 1] + data[at + 2]) / 3;
  const ink = planeOf(width, height, (pixel) => !isFree(greyAt(4 * pixel), data[4 * pixel + 3]));
  const { wall, corridor } = widthsOf(ink);
  const kind = { wallColour: [0, 0, 0], isNegative: false, isOccupancyMap: true } as const;
  return { width, height, origin, factor: 1, ink, wall, corridor: corridor || 1, blots: [], ...kind };
}
