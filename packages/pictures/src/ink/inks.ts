import { Blend, type Colour, colourAt, distanceBetween, lightnessOf, SAME_COLOUR } from "../raster/colour.ts";
import { type Pixels, planeOf } from "../raster/pixels.ts";
import type { Levels } from "./levels.ts";

/** Two colours that meet along many edges, the darker first. One is the wall and the other the floor. */
export type Contrast = readonly [Colour, Colour];

const MOST_COLOURS = 12;
const MOST_SAMPLES = 2 ** 16;

/** The contrasts that most of a picture's edges have, commonest first. Margins have few edges, however wide they are. */
export function contrastsOf(pixels: Pixels): Contrast[] {
  const { width, data } = pixels;
  const palette = paletteOf(pixels).map(({ colour }) => colour);
  const nearest = (pixel: number): number => {
    const distances = palette.map((colour) => distanceBetween(colour, colourAt(data, pixel)));
    return distances.indexOf(Math.min(...distances));
  };
  const counts = new Float64Array(palette.length ** 2);
  const last = data.length / 4 - 3 * width - 1;
  for (let pixel = 0, stride = strideFor(last); pixel < last; pixel += stride) {
    for (const other of [pixel + 3, pixel + 3 * width]) {
      if (distanceBetween(colourAt(data, pixel), colourAt(data, other)) < SAME_COLOUR) continue;
      const [a, b] = [nearest(pixel), nearest(other)];
      // Weight each edge by its contrast, so that the two ends of a blurred edge win over the shades between them.
      counts[Math.min(a, b) * palette.length + Math.max(a, b)] += distanceBetween(palette[a], palette[b]);
    }
  }
  const ranked = [...counts.keys()].filter((pair) => counts[pair] > 0).sort((a, b) => counts[b] - counts[a]);
  return ranked
    .slice(0, 3)
    .filter((pair) => counts[pair] > counts[ranked[0]] / 4)
    .map((pair) => darkerFirst(palette[Math.floor(pair / palette.length)], palette[pair % palette.length]));
}

const strideFor = (count: number): number => Math.max(Math.floor(count / MOST_SAMPLES), 1) | 1;

const darkerFirst = (a: Colour, b: Colour): Contrast => (lightnessOf(...a) <= lightnessOf(...b) ? [a, b] : [b, a]);

/** A colour, and how much of a picture has it. */
export interface Swatch {
  readonly colour: Colour;
  readonly share: number;
}

/** The commonest colours that are not the same, by counting them at four bits a channel. */
export function paletteOf({ data }: Pixels, isCounted: (pixel: number) => boolean = () => true): Swatch[] {
  const bins = Array.from({ length: 4096 }, () => ({ count: 0, sums: [0, 0, 0] }));
  const stride = strideFor(data.length / 4);
  for (let at = 0; at < data.length; at += 4 * stride) {
    if (!isCounted(at / 4)) continue;
    const bin = bins[((data[at] >> 4) << 8) | (data[at + 1] & 0xf0) | (data[at + 2] >> 4)];
    bin.count++;
    for (let channel = 0; channel < 3; channel++) bin.sums[channel] += data[at + channel];
  }
  const palette: { colour: Colour; share: number }[] = [];
  for (const { count, sums } of bins.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)) {
    const colour: Colour = [sums[0] / count, sums[1] / count, sums[2] / count];
    const share = (4 * stride * count) / data.length;
    const same = palette.find((other) => distanceBetween(colour, other.colour) <= SAME_COLOUR);
    if (same !== undefined) same.share += share;
    else if (palette.length < MOST_COLOURS) palette.push({ colour, share });
  }
  return palette;
}

/** The two main colours of a grainy picture, which has no flat colours, by k-means. */
export function meansOf({ data }: Pixels, [first, second]: Contrast): Contrast {
  let means = [first, second];
  for (let round = 0; round < 8; round++) {
    const sums = means.map((mean) => [...mean, 1]);
    for (let pixel = 0, stride = 5 * strideFor(data.length / 4); pixel < data.length / 4; pixel += stride) {
      const colour = colourAt(data, pixel);
      const sum = sums[Number(distanceBetween(colour, means[1]) < distanceBetween(colour, means[0]))];
      for (let channel = 0; channel < 4; channel++) sum[channel] += colour[channel] ?? 1;
    }
    means = sums.map(([red, green, blue, count]): Colour => [red / count, green / count, blue / count]);
  }
  return darkerFirst(means[0], means[1]);
}

/** A colour this far from every blend of wall and floor is a mark or a route, and counts as floor. */
const OTHER_COLOUR = 130;

export function levelsBetween({ width, height, data }: Pixels, wall: Colour, floor: Colour): Levels {
  const blend = new Blend(wall, floor);
  const plane = planeOf(width, height, (pixel) => {
    const red = data[4 * pixel];
    const green = data[4 * pixel + 1];
    const blue = data[4 * pixel + 2];
    const along = Math.max(blend.along(red, green, blue), 0);
    const off = blend.off(red, green, blue) / OTHER_COLOUR;
    return Math.min(255 * Math.sqrt(along * along + off * off), 255);
  });
  return { ...plane, edge: 128, floor: 128, colour: wall };
}
