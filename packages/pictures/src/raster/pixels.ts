import { pastLimit, refusal } from "../facts.ts";

/** Red, green, blue and alpha, a byte each, row by row: the layout of a canvas's ImageData. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** One byte a pixel, row by row: a shade of grey, or 1 and 0 for in and out. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** From left,top up to but not including right,bottom. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

/** Call it with the size in a file's header, before anything is decoded. */
export function checkPixelCount(type: string, width: number, height: number, limit: number): void {
  if (!(width > 0 && height > 0)) throw refusal("bad-image-header", { type });
  if (width * height > limit) throw pastLimit("many-pixels", { width, height, limit });
}

/** An image that is fully transparent. */
export const blankPixels = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8Array(4 * width * height),
});

export function planeOf(width: number, height: number, valueAt: (pixel: number) => number | boolean): Plane {
  const data = new Uint8Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] = +valueAt(pixel);
  return { width, height, data };
}

/** The box may reach past the plane, where it is filled with 0. */
export function cropped({ width, height, data }: Plane, { left, top, right, bottom }: Box): Plane {
  const part = new Uint8Array((right - left) * (bottom - top));
  const [from, to] = [Math.max(left, 0), Math.min(right, width)];
  for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
    part.set(data.subarray(y * width + from, y * width + to), (y - top) * (right - left) + from - left);
  }
  return { width: right - left, height: bottom - top, data: part };
}

export function croppedPixels({ width, height, data }: Pixels, { left, top, right, bottom }: Box): Pixels {
  const bytes = cropped({ width: 4 * width, height, data }, { left: 4 * left, top, right: 4 * right, bottom });
  return { ...bytes, width: right - left };
}

export const grownBox = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return false;
  return true;
}

/** Three bytes a pixel. */
export function withoutAlpha({ width, height, data }: Pixels): Uint8Array {
  const colours = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; from < data.length; from += 4, to += 3) {
    colours[to] = data[from];
    colours[to + 1] = data[from + 1];
    colours[to + 2] = data[from + 2];
  }
  return colours;
}

const SAMPLES = 2 ** 12;

/** About how much of an image its `count` commonest colours cover. */
export function shareOfCommonest({ data }: Pixels, count: number): number {
  const colours = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  const counts = new Map<number, number>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    // Steps of the golden ratio spread the samples evenly, and do not line up with any grid.
    const colour = colours[Math.floor(((sample * 0.6180339887) % 1) * colours.length)];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, count);
  return commonest.reduce((sum, each) => sum + each) / SAMPLES;
}

/** Photographs and noise never have much of exactly one colour. */
export const isPhotograph = (pixels: Pixels): boolean => shareOfCommonest(pixels, 1) <= 1 / 7;

/** Too narrow to show a maze, unless each pixel is a tile. */
export const isSliver = ({ width, height }: Pixels): boolean => Math.min(width, height) < 8;
