import { colord, extend } from "colord";
import namesPlugin from "colord/plugins/names";

export type Colour = readonly [red: number, green: number, blue: number];

/** Parses a CSS colour. Returns undefined for `none`, and for anything else that is not a colour. */
export function parseCssColour(text: string): { colour: Colour; opacity: number } | undefined {
  extend([namesPlugin]);
  const parsed = colord(text);
  const { r, g, b, a } = parsed.rgba;
  return parsed.isValid() ? { colour: [r, g, b], opacity: a } : undefined;
}

/** Parses a CSS colour name, or six hex digits with or without `#`. */
export const parseColour = (text: string): Colour | undefined =>
  parseCssColour(/^[\da-f]{6}$/i.test(text) ? `#${text}` : text)?.colour;

/** A colour's name, in a form that `parseColour` takes. */
export function nameOf(colour: Colour): string {
  return Math.min(...colour) > 245 ? "white" : Math.max(...colour) < 10 ? "black" : hexOf(colour);
}

/** A colour whose channels differ by more than this is not a shade of grey. */
export const GREY_SPREAD = 48;

export const colourAt = (data: Uint8Array, pixel: number): Colour => [
  data[4 * pixel],
  data[4 * pixel + 1],
  data[4 * pixel + 2],
];

export const spreadOf = (red: number, green: number, blue: number): number =>
  Math.max(red, green, blue) - Math.min(red, green, blue);

export const lightnessOf = (red: number, green: number, blue: number): number => 0.3 * red + 0.59 * green + 0.11 * blue;

export const distanceBetween = (a: Colour, b: Colour): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

/** Colours that are closer than this count as one colour with noise. */
export const SAME_COLOUR = 36;

/** How far the nearest of some colours is. Infinity if there are none. */
export const distanceToNearest = (colour: Colour, others: readonly Colour[]): number =>
  others.reduce((least, other) => Math.min(least, distanceBetween(colour, other)), Infinity);

/** The median of each channel. Transparent pixels count as white, and the median of no pixels is white. */
export function medianColour(data: Uint8Array, pixels: readonly number[]): Colour {
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const values = Uint8Array.from(pixels, (pixel) => (data[4 * pixel + 3] < 128 ? 255 : data[4 * pixel + channel]));
    return values.sort()[values.length >> 1] ?? 255;
  });
  return [red, green, blue];
}

export const hexOf = (colour: Colour): string =>
  colour.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("");

/** The line through two colours. Blurred and shaded pixels between the two lie on it. */
export class Blend {
  private readonly from: Colour;
  private readonly step: Colour;
  private readonly squaredLength: number;

  constructor(from: Colour, to: Colour) {
    this.from = from;
    this.step = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    this.squaredLength = Math.max(distanceBetween(from, to) ** 2, 1);
  }

  /** A colour's position along the line: 0 at the first colour and 1 at the second. */
  along(red: number, green: number, blue: number): number {
    const { from, step } = this;
    return ((red - from[0]) * step[0] + (green - from[1]) * step[1] + (blue - from[2]) * step[2]) / this.squaredLength;
  }

  /** How far a colour is from the line. */
  off(red: number, green: number, blue: number): number {
    const { from } = this;
    const squared = (red - from[0]) ** 2 + (green - from[1]) ** 2 + (blue - from[2]) ** 2;
    return Math.sqrt(Math.max(squared - this.along(red, green, blue) ** 2 * this.squaredLength, 0));
  }
}

/** The hues, from the most likely for a start to the most likely for a goal. */
export const HUES = ["green", "blue", "yellow", "purple", "red"] as const;

export type Hue = (typeof HUES)[number];

/** A colour's hue, in degrees from red, through green and blue. */
export const hueAngleOf = (red: number, green: number, blue: number): number =>
  ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;

/** Orange counts as red. The crimson of Bearings' own routes counts as purple, so that it is not taken for the goal. */
export function hueAt(degrees: number): Hue {
  if (degrees < 36 || degrees > 345) return "red";
  return degrees < 75 ? "yellow" : degrees < 170 ? "green" : degrees < 262 ? "blue" : "purple";
}
