import { lightnessOf } from "./colour.ts";
import type { Pixels, Plane } from "./pixels.ts";
import { backdropOf } from "./resample.ts";

/**
 * Shades of grey, with a pixel for each square of `factor` pixels a side. A line stays dark however thin it is and
 * whatever its colour. With `isNegative`, light is dark.
 */
export function shadesOf(pixels: Pixels, factor: number, isNegative: boolean): Plane {
  const { width, height, data } = pixels;
  const flip = isNegative ? 255 : 0;
  const backdrop = backdropOf(pixels) ^ flip;
  const [across, down] = [Math.ceil(width / factor), Math.ceil(height / factor)];
  const shades = new Uint8Array(across * down);
  for (let top = 0, pixel = 0; top < height; top += factor) {
    const bottom = Math.min(top + factor, height);
    for (let left = 0; left < width; left += factor, pixel++) {
      const right = Math.min(left + factor, width);
      let sum = 0;
      let darkest = 255;
      for (let y = top; y < bottom; y++) {
        for (let at = 4 * (y * width + left), end = 4 * (y * width + right); at < end; at += 4) {
          const red = data[at] ^ flip;
          const green = data[at + 1] ^ flip;
          const blue = data[at + 2] ^ flip;
          const opaque = (lightnessOf(red, green, blue) + Math.min(red, green, blue)) / 2;
          const shade = data[at + 3] === 255 ? opaque : backdrop + ((opaque - backdrop) * data[at + 3]) / 255;
          sum += shade;
          if (shade < darkest) darkest = shade;
        }
      }
      shades[pixel] = (sum / ((right - left) * (bottom - top)) + darkest + 1) / 2;
    }
  }
  return { width: across, height: down, data: shades };
}

/** Light is measured in about this many blocks along the longer side. */
const BLOCKS = 64;
/** A dark shape of up to twice this many blocks across is ink, and a wider one is shadow. */
const REACH = 4;
/** Paper darker than this share of the lightest has its contrast raised no further, since it is mostly grain. */
const DEEPEST_SHADOW = 0.4;

/** Each shade as a share of that of the paper around it, which a morphological closing estimates. */
export function evenlyLit({ width, height, data }: Plane): Plane {
  const side = Math.ceil(Math.max(width, height) / BLOCKS);
  const [across, down] = [Math.ceil(width / side), Math.ceil(height / side)];
  const lightest = new Uint8Array(across * down);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const block = Math.floor(y / side) * across + Math.floor(x / side);
      lightest[block] = Math.max(lightest[block], data[pixel]);
    }
  }
  const around = (blocks: Uint8Array, choose: (a: number, b: number) => number): Uint8Array =>
    blocks.map((own, block) => {
      const [column, row] = [block % across, Math.floor(block / across)];
      let chosen = own;
      for (let y = Math.max(row - REACH, 0); y <= Math.min(row + REACH, down - 1); y++) {
        for (let x = Math.max(column - REACH, 0); x <= Math.min(column + REACH, across - 1); x++) {
          chosen = choose(chosen, blocks[y * across + x]);
        }
      }
      return chosen;
    });
  const least = Math.max(DEEPEST_SHADOW * Math.max(...lightest), 1);
  const paper = around(around(lightest, Math.max), Math.min);

  const lit = new Uint8Array(data.length);
  const inRow = new Float32Array(across + 1);
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = Math.min(Math.max(y / side - 0.5, 0), down - 1);
    for (let column = 0; column <= across; column++) {
      const [upper, lower] = [Math.floor(row), Math.ceil(row)].map(
        (at) => paper[at * across + Math.min(column, across - 1)],
      );
      inRow[column] = upper + (row % 1) * (lower - upper);
    }
    for (let x = 0; x < width; x++, pixel++) {
      const column = Math.max(x / side - 0.5, 0);
      const before = Math.floor(column);
      const shade = inRow[before] + (column - before) * (inRow[before + 1] - inRow[before]);
      lit[pixel] = Math.min(255 - (255 * (shade - data[pixel])) / Math.max(shade, least), 255);
    }
  }
  return { width, height, data: lit };
}

/** The mean shades of the dark and the light pixels. */
export interface Split {
  readonly dark: number;
  readonly light: number;
}

/** Otsu's method: splits the shades at the threshold where the two sides differ most. */
export function splitOf({ data }: Plane): Split {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < data.length; pixel++) counts[data[pixel]]++;
  const total = counts.reduce((sum, count, shade) => sum + count * shade, 0);
  let best = { dark: total / data.length, light: total / data.length, variance: 0 };
  for (let shade = 0, darks = 0, sum = 0; shade < 255; shade++) {
    darks += counts[shade];
    sum += counts[shade] * shade;
    const [dark, light] = [sum / darks, (total - sum) / (data.length - darks)];
    const variance = darks * (data.length - darks) * (light - dark) ** 2;
    if (variance > best.variance) best = { dark, light, variance };
  }
  return best;
}
