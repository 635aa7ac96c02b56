import { refusal } from "../facts.ts";
import { blankPixels, checkPixelCount, type Pixels } from "../raster/pixels.ts";
import { viewOf } from "./png-chunks.ts";

// Written here because fast-bmp ignores palettes and refuses 16 colours, and bmp-ts needs Node's Buffer.

const FILE_HEADER_BYTES = 14;
const OLDEST_HEADER = 12;
const HEADER_SIZES = [OLDEST_HEADER, 40, 52, 56, 64, 108, 124];
const [PLAIN, RUNS_OF_8, RUNS_OF_4, BIT_FIELDS] = [0, 1, 2, 3];
const DEPTHS = [[1, 2, 4, 8, 16, 24, 32], [8], [4], [16, 32]];

export const isBmp = (bytes: Uint8Array): boolean =>
  bytes.length >= FILE_HEADER_BYTES + 4 &&
  String.fromCharCode(bytes[0], bytes[1]) === "BM" &&
  HEADER_SIZES.includes(viewOf(bytes).getUint32(FILE_HEADER_BYTES, true));

/** Gives the pixel in a column of a stored row a palette index or a packed colour. */
type Plot = (x: number, row: number, value: number) => void;

export function decodeBmp(bytes: Uint8Array, maxPixels: number): Pixels {
  const view = viewOf(bytes);
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getInt32(at, true)];
  const [start, headerSize] = [long(10) >>> 0, long(FILE_HEADER_BYTES)];
  if (bytes.length <= Math.max(start, FILE_HEADER_BYTES + headerSize)) throw refusal("cut-image", { type: "BMP" });
  const isOldest = headerSize === OLDEST_HEADER;
  const [width, signedHeight, depth, packing] = isOldest
    ? [short(18), short(20), short(24), PLAIN]
    : [long(18), long(22), short(28), long(30)];
  const height = Math.abs(signedHeight);
  checkPixelCount("BMP", width, height, maxPixels);
  if (!DEPTHS[packing]?.includes(depth)) throw refusal("rare-image", { type: "BMP" });
  const hasRuns = packing === RUNS_OF_8 || packing === RUNS_OF_4;
  const rowBytes = 4 * Math.ceil((width * depth) / 32);
  if (!hasRuns && start + rowBytes * height > bytes.length + 3) throw refusal("cut-image", { type: "BMP" });

  const usualMasks = depth === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff];
  const masks = packing === BIT_FIELDS ? [54, 58, 62, 66].slice(0, headerSize < 56 ? 3 : 4).map(long) : usualMasks;
  const [red, green, blue, alpha] = [0, 1, 2, 3].map((channel) => channelReader(masks[channel]));
  const pixels = blankPixels(width, height);
  const { data } = pixels;
  const plot: Plot = (x: number, row: number, value: number): void => {
    if (x >= width || row >= height) return;
    const colour = depth > 8 ? value : numberAt(bytes, FILE_HEADER_BYTES + headerSize + value * (isOldest ? 3 : 4), 3);
    const at = 4 * ((signedHeight < 0 ? row : height - 1 - row) * width + x);
    data[at] = red(colour);
    data[at + 1] = green(colour);
    data[at + 2] = blue(colour);
    data[at + 3] = alpha(colour);
  };

  if (hasRuns) plotRuns(bytes.subarray(start), depth, pixels, plot);
  for (let row = 0; row < height && !hasRuns; row++) {
    for (let x = 0; x < width; x++) plot(x, row, valueAt(bytes, start + row * rowBytes, x, depth));
  }
  return pixels;
}

/** Scales the bits under a mask to a byte. Without a mask it gives 255, as for an alpha that is not stored. */
function channelReader(mask: number = 0): (colour: number) => number {
  if (mask === 0) return (): number => 255;
  const scale = 255 / (mask >>> 0);
  return (colour: number): number => Math.round(((colour & mask) >>> 0) * scale);
}

/** Reads a little-endian number. */
function numberAt(bytes: Uint8Array, at: number, length: number): number {
  let value = 0;
  for (let index = 0; index < length; index++) value |= bytes[at + index] << (8 * index);
  return value;
}

function valueAt(bytes: Uint8Array, start: number, index: number, depth: number): number {
  const at = start + Math.floor((index * depth) / 8);
  return depth >= 8 ? numberAt(bytes, at, depth / 8) : (bytes[at] >> (8 - depth - ((index * depth) & 7))) % 2 ** depth;
}

const [END_OF_ROW, END_OF_IMAGE, SKIP] = [0, 1, 2];
/** Some encoders pad a row to a whole word. */
const MOST_PADDING = 8;

/** Pairs of a count and a value. After a count of 0 comes an escape, or the number of pixels that follow unpacked. */
function plotRuns(bytes: Uint8Array, depth: number, { width, height }: Pixels, plot: Plot): void {
  for (let at = 0, x = 0, row = 0; row < height; at += 2) {
    if (at + 2 > bytes.length) throw refusal("cut-image", { type: "BMP" });
    if (x > width + MOST_PADDING) throw refusal("bad-image-data", { type: "BMP" });
    const [count, value] = [bytes[at], bytes[at + 1]];
    if (count > 0) {
      for (let index = 0; index < count; index++) plot(x++, row, valueAt(bytes, at + 1, index % (8 / depth), depth));
    } else if (value === END_OF_ROW) {
      [x, row] = [0, row + 1];
    } else if (value === END_OF_IMAGE) {
      return;
    } else if (value === SKIP) {
      at += 2;
      [x, row] = [x + bytes[at], row + bytes[at + 1]];
    } else {
      for (let index = 0; index < value; index++) plot(x++, row, valueAt(bytes, at + 2, index, depth));
      at += 2 * Math.ceil((value * depth) / 16);
    }
  }
}
