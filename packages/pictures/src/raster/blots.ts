import type { Point } from "@bearings/core";
import { Blend, type Colour, GREY_SPREAD, HUES, type Hue, hueAngleOf, hueAt, spreadOf } from "./colour.ts";
import { piecesOf } from "./pieces.ts";
import { type Box, type Pixels, type Plane, planeOf } from "./pixels.ts";

/** A small patch of one colour, given by its centre. */
export interface Blot extends Point {
  readonly hue: Hue;
}

/** A colour nearer than this to a blend of wall and floor is blur, shadow or a JPEG's fringe. */
const LEAST_TINT = 44;
/** Hues within this many degrees are the same. A JPEG makes a thin coloured wall paler in places, but keeps its hue. */
const SAME_HUE = 30;

/** For each pixel of neither the walls' colour nor the floor's, its place in HUES counted from 1. Otherwise 0. */
export function tintsOf({ width, height, data }: Pixels, wall: Colour, floor: Colour): Plane {
  const blend = new Blend(wall, floor);
  const wallAngle = spreadOf(...wall) > GREY_SPREAD ? hueAngleOf(...wall) : Number.NaN;
  return planeOf(width, height, (pixel) => {
    const red = data[4 * pixel];
    const green = data[4 * pixel + 1];
    const blue = data[4 * pixel + 2];
    const isGrey = spreadOf(red, green, blue) <= GREY_SPREAD || data[4 * pixel + 3] < 128;
    if (isGrey || blend.off(red, green, blue) < LEAST_TINT) return 0;
    const angle = hueAngleOf(red, green, blue);
    const isWallHue = Math.abs(((angle - wallAngle + 540) % 360) - 180) < SAME_HUE;
    return isWallHue ? 0 : HUES.indexOf(hueAt(angle)) + 1;
  });
}

/**
 * The patches within a box that could mark an end of a maze whose corridors are `pitch` apart. A hue that also draws a
 * route, or has more than two patches, marks nothing.
 */
export function blotsIn(tints: Plane, box: Box, pitch: number): Blot[] {
  const leastArea = Math.max((pitch / 6) ** 2, pitch > 3 ? 3 : 1);
  return HUES.flatMap((hue, index) => {
    if (!tints.data.includes(index + 1)) return [];
    const plane = planeOf(tints.width, tints.height, (pixel) => tints.data[pixel] === index + 1);
    const patches = piecesOf(plane, { joinsCorners: true, leastArea })
      .pieces.map(({ left, top, right, bottom, area }) => {
        const [shorter, longer] = [right - left, bottom - top].sort((a, b) => a - b);
        const isCompact = longer <= 2.5 * pitch && longer <= 3 * shorter && area >= 0.25 * shorter * longer;
        return { x: (left + right) / 2, y: (top + bottom) / 2, area, isCompact };
      })
      .filter(({ x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)
      // Where two other colours meet, blur leaves a sliver of this one.
      .filter(({ area }, _, [largest]) => area > largest.area / 6);
    const areMarks = patches.length <= 2 && patches.every(({ isCompact }) => isCompact);
    return areMarks ? patches.map(({ x, y }) => ({ x, y, hue })) : [];
  });
}
