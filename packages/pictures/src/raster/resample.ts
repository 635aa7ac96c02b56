import type { Point } from "@bearings/core";
import { blankPixels, type Pixels } from "./pixels.ts";

/** From a point of a derived image to the same point of the one that it was made from. */
export type Warp = (point: Point) => Point;

/** The least whole factor that brings an image within a number of pixels. */
export const factorFor = ({ width, height }: Pixels, most: number): number =>
  Math.ceil(Math.sqrt((width * height) / most));

/** What shows through where an image is transparent: white, unless all that is drawn is light. */
export function backdropOf({ data }: Pixels): number {
  let [darks, lights] = [0, 0];
  for (let at = 0; at < data.length; at += 4 * 7) {
    if (data[at + 3] < 128) continue;
    if (Math.min(data[at], data[at + 1], data[at + 2]) < 200) darks++;
    else lights++;
  }
  return 100 * darks < lights ? 0 : 255;
}

/** An opaque copy, with each square of `factor` pixels a side averaged into one. */
export function reduced(pixels: Pixels, factor: number): Pixels {
  const { width, height, data } = pixels;
  const backdrop = backdropOf(pixels);
  const small = blankPixels(Math.ceil(width / factor), Math.ceil(height / factor));
  for (let top = 0, to = 0; top < height; top += factor) {
    const bottom = Math.min(top + factor, height);
    for (let left = 0; left < width; left += factor, to += 4) {
      const right = Math.min(left + factor, width);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = top; y < bottom; y++) {
        for (let at = 4 * (y * width + left), end = 4 * (y * width + right); at < end; at += 4) {
          const alpha = data[at + 3];
          const behind = backdrop * (255 - alpha);
          red += data[at] * alpha + behind;
          green += data[at + 1] * alpha + behind;
          blue += data[at + 2] * alpha + behind;
        }
      }
      const weight = 255 * (right - left) * (bottom - top);
      small.data[to] = red / weight;
      small.data[to + 1] = green / weight;
      small.data[to + 2] = blue / weight;
      small.data[to + 3] = 255;
    }
  }
  return small;
}

/** A warped copy, by bilinear interpolation. Beyond the source's edge, the edge pixels are repeated. */
export function warped(source: Pixels, width: number, height: number, toSource: Warp): Pixels {
  const { data } = source;
  const result = blankPixels(width, height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const point = toSource({ x: x + 0.5, y: y + 0.5 });
      const column = Math.min(Math.max(point.x - 0.5, 0), source.width - 1.001);
      const row = Math.min(Math.max(point.y - 0.5, 0), source.height - 1.001);
      const [across, down] = [column % 1, row % 1];
      for (let at = 4 * (Math.floor(row) * source.width + Math.floor(column)), end = at + 4; at < end; at++) {
        const below = at + 4 * source.width;
        const upper = data[at] + across * (data[at + 4] - data[at]);
        const lower = data[below] + across * (data[below + 4] - data[below]);
        result.data[to++] = upper + down * (lower - upper) + 0.5;
      }
    }
  }
  return result;
}

/** A box blur: each pixel is averaged with two on either side, along rows and then along columns. */
export function blurred({ width, height, data }: Pixels): Pixels {
  const pass = (from: Uint8Array, step: number, length: number): Uint8Array => {
    const to = new Uint8Array(from.length);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const place = Math.floor(pixel / step) % length;
      const [first, last] = [Math.max(-2, -place), Math.min(2, length - 1 - place)];
      for (let at = 4 * pixel; at < 4 * pixel + 4; at++) {
        let sum = 0;
        for (let offset = first; offset <= last; offset++) sum += from[at + 4 * step * offset];
        to[at] = sum / (last - first + 1);
      }
    }
    return to;
  };
  return { width, height, data: pass(pass(data, 1, width), width, height) };
}
