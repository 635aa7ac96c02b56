import type { Point } from "@bearings/core";
import {
  type Colour,
  colourAt,
  distanceBetween,
  distanceToNearest,
  GREY_SPREAD,
  SAME_COLOUR,
  spreadOf,
} from "../raster/colour.ts";
import { type Box, blankPixels, croppedPixels, type Pixels, shareOfCommonest } from "../raster/pixels.ts";
import { factorFor, reduced } from "../raster/resample.ts";
import { paletteOf } from "./inks.ts";
import { inkByLight } from "./lit-ink.ts";

/** What a person has said about a picture. */
export interface Hints {
  readonly crop?: Box;
  /** The walls' colours. Without `floors`, any other colour is floor. */
  readonly walls?: readonly Colour[];
  /** The floor's colours. Without `walls`, any other colour is wall. */
  readonly floors?: readonly Colour[];
}

/** The part of a picture in which a maze is looked for. */
export interface Sheet {
  readonly pixels: Pixels;
  /** Where its top left is in the whole picture. */
  readonly origin: Point;
  /** The walls' colour, if that is known. */
  readonly wall?: Colour;
  /** Whether its walls were painted black and its floor white, by the colours in the hints. Marks keep their hues. */
  readonly isRepainted: boolean;
}

export function sheetOf(picture: Pixels, { crop, walls = [], floors = [] }: Hints): Sheet {
  const pixels = crop === undefined ? picture : croppedPixels(picture, crop);
  const sheet = { pixels, origin: { x: crop?.left ?? 0, y: crop?.top ?? 0 }, isRepainted: false };
  if (walls.length <= 1 && floors.length === 0) return { ...sheet, wall: walls[0] };
  const repainted = (hasFlatColours(pixels) ? byColour : byLight)(pixels, walls, floors);
  return repainted === undefined ? sheet : { ...sheet, pixels: repainted, wall: [0, 0, 0], isRepainted: true };
}

/** Whether a picture has flat colours, as when a program drew it, even if it was then saved as JPEG. */
export const hasFlatColours = (pixels: Pixels): boolean => shareOfCommonest(pixels, 12) > 0.55;

/** A strong colour that covers less of a picture than this may mark an end. */
const LARGEST_MARK = 0.05;

/** Each pixel goes with the nearer of the wall colours and the floor colours, so a blurred edge stays where it was. */
function byColour(picture: Pixels, namedWalls: readonly Colour[], namedFloors: readonly Colour[]): Pixels {
  const pixels = reduced(picture, 1);
  const { width, data } = pixels;
  const isSharp = shareOfCommonest(pixels, 12) > 0.999;
  const isFlat = (pixel: number): boolean =>
    [1, -1, width, -width].every((step) => distanceBetween(colourAt(data, pixel), colourAt(data, pixel + step)) < 12);
  const palette = paletteOf(pixels, (pixel) => isSharp || isFlat(pixel));
  // A name such as "orange" stands for the picture's nearest colour.
  const inPicture = (named: Colour): Colour =>
    palette
      .map(({ colour }) => colour)
      .find(
        (colour, _, all) => distanceBetween(named, colour) <= Math.min(distanceToNearest(named, all), 4 * SAME_COLOUR),
      ) ?? named;
  const [walls, floors] = [namedWalls.map(inPicture), namedFloors.map(inPicture)];
  const marks: Colour[] = [];
  for (const { colour, share } of palette.filter(
    ({ colour }) => distanceToNearest(colour, [...walls, ...floors]) > 0,
  )) {
    if (share < LARGEST_MARK && spreadOf(...colour) > 2 * GREY_SPREAD) marks.push(colour);
    else if (namedWalls.length === 0) walls.push(colour);
    else if (namedFloors.length === 0) floors.push(colour);
  }
  // Lines may be too thin to have any flat part.
  if (walls.length === 0)
    walls.push(
      ...paletteOf(pixels)
        .map(({ colour }) => colour)
        .filter((colour) => distanceToNearest(colour, floors) > 4 * SAME_COLOUR),
    );

  const repaint = (colour: Colour): ArrayLike<number> => {
    const [toWall, toFloor, toMark] = [walls, floors, marks].map((some) =>
      Math.min(distanceToNearest(colour, some), 999),
    );
    if (toMark < Math.min(toWall, toFloor)) return colour.map((channel) => (255 * channel) / Math.max(...colour, 1));
    return Array(3).fill(
      toWall < SAME_COLOUR / 2 ? 0 : toFloor < SAME_COLOUR / 2 ? 255 : (255 * toWall) / (toWall + toFloor),
    );
  };
  const known: ArrayLike<number>[] = [];
  for (let at = 0; at < data.length; at += 4) {
    const key = ((data[at] >> 3) << 10) | ((data[at + 1] >> 3) << 5) | (data[at + 2] >> 3);
    known[key] ??= repaint(colourAt(data, at / 4));
    for (let channel = 0; channel < 3; channel++) data[at + channel] = known[key][channel];
  }
  return pixels;
}

/** A photograph has only ink and paper, each in many shades. Undefined if the ink is the wall, as usual. */
function byLight(picture: Pixels, walls: readonly Colour[], floors: readonly Colour[]): Pixels | undefined {
  const factor = factorFor(picture, 2 ** 21);
  const lit = inkByLight(picture, factor, undefined);
  if (lit === undefined) return undefined;
  const [named, ink, paper] =
    floors.length > 0 ? [floors, lit.wallColour, lit.floorColour] : [walls, lit.floorColour, lit.wallColour];
  if (distanceToNearest(ink, named) >= distanceToNearest(paper, named)) return undefined;
  const { width, height } = picture;
  const { levels } = lit;
  const pixels = blankPixels(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, row = Math.floor(y / factor) * levels.width; x < width; x++, at += 4) {
      if (levels.data[row + Math.floor(x / factor)] < levels.edge) pixels.data.fill(255, at, at + 3);
      pixels.data[at + 3] = 255;
    }
  }
  return pixels;
}
