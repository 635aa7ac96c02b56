import type { Mask } from "@bearings/core/internal/maze";
import type { Pixels } from "@bearings/pictures";

const HALF_OPAQUE = 128;
/**
 * The least difference from the background in red, green or blue, out of 255. Pale pink on white has more, and scanner
 * noise has less.
 */
const LEAST_CONTRAST = 48;
const WHITE = Uint8Array.of(255, 255, 255);

/**
 * In an image with transparent parts, the opaque part is inside. In any other, the inside is whatever differs from the
 * background, which is the colour all around the edge, or else white.
 */
export function maskOfImage(pixels: Pixels): Mask {
  const { width, height, data } = pixels;
  const background = hasClearParts(data) ? undefined : backgroundOf(pixels);
  return Array.from({ length: height }, (_, y) => {
    const row = new Uint8Array(width);
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      row[x] = Number(background === undefined ? data[at + 3] >= HALF_OPAQUE : standsOut(data, at, background));
    }
    return row;
  });
}

function hasClearParts(data: Uint8Array): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] < HALF_OPAQUE) return true;
  return false;
}

function backgroundOf({ width, height, data }: Pixels): Uint8Array {
  const corner = data.subarray(0, 3);
  let hasFigure = false;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!standsOut(data, 4 * (y * width + x), corner)) continue;
      if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return WHITE;
      hasFigure = true;
    }
  }
  return hasFigure ? corner : WHITE;
}

function standsOut(data: Uint8Array, at: number, colour: Uint8Array): boolean {
  return (
    Math.max(Math.abs(data[at] - colour[0]), Math.abs(data[at + 1] - colour[1]), Math.abs(data[at + 2] - colour[2])) >
    LEAST_CONTRAST
  );
}
