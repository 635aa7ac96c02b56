import { type Colour, GREY_SPREAD, lightnessOf } from "../raster/colour.ts";
import { sumOf } from "../raster/counts.ts";
import { type Pixels, type Plane, planeOf } from "../raster/pixels.ts";

/** An image as one byte a pixel, from 0 for the wall's colour up to 255 for what is surely floor. */
export interface Levels extends Plane {
  /** Below this a pixel is more wall than floor, which places the edge of a blurred wall. */
  readonly edge: number;
  /** Below this a pixel is not floor, which decides a tile whose wall may be very pale. */
  readonly floor: number;
  /** Red, green and blue, if the walls are not black or grey. */
  readonly colour: Colour | undefined;
}

export const inkOf = ({ width, height, data, edge }: Levels): Plane =>
  planeOf(width, height, (pixel) => data[pixel] < edge);

const PALEST_WALL = 0xe0;

/**
 * The usual way to draw a maze: walls are the grey pixels, and colour is a route. If there is almost no grey, the
 * commonest colour is the wall. Undefined if nothing is dark, or no colour is common.
 */
export function levelsOf(pixels: Pixels, wall: Colour | undefined): Levels | undefined {
  const { width, height } = pixels;
  const data = new Uint8Array(width * height);
  const byColour = (colour: Colour): Levels => {
    measureFrom(colour, pixels, data);
    return { width, height, data, edge: 140, floor: 140, colour };
  };
  if (wall !== undefined) return byColour(wall);

  const { greys, colours } = measureGrey(pixels, data);
  const lights = sumOf(greys.subarray(PALEST_WALL));
  // Paper may be off-white. It is the lightest shade that there is much of.
  const paper =
    lights === 0
      ? 255
      : Math.max(
          greys.findLastIndex((count) => count >= lights / 8),
          PALEST_WALL,
        );
  const inks = greys.subarray(0, paper - 8);
  // The blurred edge of a coloured wall is pale enough to be mistaken for grey.
  const blacks = sumOf(inks.subarray(0, 0xb0));
  if (sumOf(colours) > Math.max(10 * blacks, sumOf(inks) / 2) && blacks < data.length / 100) {
    const colour = wallColour(colours);
    return colour && byColour(colour);
  }
  if (sumOf(inks) === 0) return undefined;

  // Pale shades count only where nothing is much darker: beside black walls they are shading or a background.
  const darks = greys.subarray(0, 0x60);
  const shades = sumOf(darks) > sumOf(inks) / 3 ? darks : inks;
  let ink = 0;
  for (let rest = sumOf(shades) / 2; rest > shades[ink]; ink++) rest -= shades[ink];
  const floor = shades === darks ? PALEST_WALL - 8 : paper - 5;
  return { width, height, data, edge: Math.round(ink + 0.55 * (paper - ink)), floor, colour: undefined };
}

/** The colour that most darkens the image, which is the wall's own and no tint of it. */
function wallColour(counts: Uint32Array): Colour | undefined {
  const colourOf = (key: number): Colour => [17 * (key >> 8), 17 * ((key >> 4) & 15), 17 * (key & 15)];
  const weights = Array.from(counts, (count, key) => count * (255 - lightnessOf(...colourOf(key))) ** 4);
  const key = weights.indexOf(Math.max(...weights));
  return counts[key] > sumOf(counts) / 25 ? colourOf(key) : undefined;
}

/** Lays the image on white. Returns how many pixels have each shade, and each colour at four bits a channel. */
function measureGrey({ data }: Pixels, levels: Uint8Array): { greys: Uint32Array; colours: Uint32Array } {
  const greys = new Uint32Array(256);
  const colours = new Uint32Array(4096);
  for (let pixel = 0, at = 0; pixel < levels.length; pixel++, at += 4) {
    const alpha = data[at + 3];
    const most = Math.max(data[at], data[at + 1], data[at + 2]);
    const spread = most - Math.min(data[at], data[at + 1], data[at + 2]);
    if (spread > GREY_SPREAD && alpha > 0) {
      levels[pixel] = 255;
      colours[((data[at] >> 4) << 8) | (data[at + 1] & 0xf0) | (data[at + 2] >> 4)]++;
    } else {
      levels[pixel] = alpha === 255 ? most : 255 - ((255 - most) * alpha) / 255;
      greys[levels[pixel]]++;
    }
  }
  return { greys, colours };
}

function measureFrom([red, green, blue]: Colour, { data }: Pixels, levels: Uint8Array): void {
  const fromWhite = 255 - Math.min(red, green, blue);
  const scale = fromWhite < GREY_SPREAD ? 1 : 255 / fromWhite;
  for (let pixel = 0, at = 0; pixel < levels.length; pixel++, at += 4) {
    const distance = Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue));
    levels[pixel] = Math.min(255, scale * distance + (255 - data[at + 3]));
  }
}
