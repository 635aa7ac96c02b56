import { refusal } from "../facts.ts";
import { blankPixels, checkPixelCount, type Pixels } from "../raster/pixels.ts";

/** The kind, the width and the height, with comments anywhere between them. */
const SIGNATURE = /^P[1-6](?:\s|#[^\n\r]*[\n\r])+\d+(?:\s|#[^\n\r]*[\n\r])+\d+[\s#]/;
const LONGEST_HEADER = 2 ** 10;
const [ZERO, HASH, SPACE, LINE_FEED, RETURN] = new TextEncoder().encode("0# \n\r");

export const isNetpbm = (bytes: Uint8Array): boolean =>
  SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, LONGEST_HEADER)));

/** PBM, PGM or PPM: bits, greys or colours, as text (P1 to P3) or as bytes (P4 to P6). */
export function decodeNetpbm(bytes: Uint8Array, maxPixels: number): Pixels {
  const kind = bytes[1] - ZERO - 1;
  const type = ["PBM", "PGM", "PPM"][kind % 3];
  const [isText, isBits, channels] = [kind < 3, type === "PBM", type === "PPM" ? 3 : 1];
  let at = 2;
  const nextNumber = (mostDigits: number = 10): number => {
    for (let inComment = false; at < bytes.length && (inComment || bytes[at] <= SPACE || bytes[at] === HASH); at++) {
      inComment = bytes[at] === HASH || (inComment && bytes[at] !== LINE_FEED && bytes[at] !== RETURN);
    }
    const first = at;
    let value = 0;
    while (at - first < mostDigits && bytes[at] >= ZERO && bytes[at] <= ZERO + 9)
      value = 10 * value + bytes[at++] - ZERO;
    if (at === first) throw refusal(at < bytes.length ? "bad-image-data" : "cut-image", { type });
    return value;
  };

  const [width, height, white] = [nextNumber(), nextNumber(), isBits ? 1 : nextNumber()];
  checkPixelCount(type, width, height, maxPixels);
  if (white < 1 || white >= 2 ** 16) throw refusal("bad-image-header", { type });
  const sampleBytes = white > 255 && !isText ? 2 : 1;
  const rowBytes = isBits && !isText ? Math.ceil(width / 8) : width * channels * sampleBytes;
  // One white space ends the header, unless Windows has made it two.
  const start = at + (bytes[at] === RETURN && bytes.length - at - 2 === rowBytes * height ? 2 : 1);
  if (start + rowBytes * height > bytes.length) throw refusal("cut-image", { type });

  const sampleAt = (row: number, index: number): number => {
    if (isText) return nextNumber(isBits ? 1 : 10);
    if (isBits) return (bytes[row + (index >> 3)] >> (7 - (index & 7))) & 1;
    return sampleBytes === 1 ? bytes[row + index] : 256 * bytes[row + 2 * index] + bytes[row + 2 * index + 1];
  };
  const pixels = blankPixels(width, height);
  const { data } = pixels;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, level = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        if (channel < channels)
          level = Math.round((255 * sampleAt(start + y * rowBytes, x * channels + channel)) / white);
        if (level > 255) throw refusal("bad-image-data", { type });
        data[to++] = isBits ? 255 - level : level;
      }
      data[to++] = 255;
    }
  }
  return pixels;
}
