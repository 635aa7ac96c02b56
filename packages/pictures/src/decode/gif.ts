import { GifReader } from "omggif";
import { refusal } from "../facts.ts";
import { blankPixels, checkPixelCount, type Pixels } from "../raster/pixels.ts";
import { viewOf } from "./png-chunks.ts";

const SIGNATURE = /^GIF8[79]a/;
const HEADER_BYTES = 13;
const [EXTENSION, IMAGE] = [0x21, 0x2c];
const MOST_CODES = 2 ** 12;

export const isGif = (bytes: Uint8Array): boolean => SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 6)));

/** Decodes the first frame of a GIF. */
export function decodeGif(bytes: Uint8Array, maxPixels: number): Pixels {
  if (bytes.length < HEADER_BYTES) throw refusal("cut-image", { type: "GIF" });
  const [width, height] = [6, 8].map((at) => viewOf(bytes).getUint16(at, true));
  checkPixelCount("GIF", width, height, maxPixels);
  const reader = new GifReader(bytes.subarray(0, endOfFirstFrame(bytes)));
  const frame = reader.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height) {
    throw refusal("bad-image-header", { type: "GIF" });
  }
  if (countPixels(bytes, frame.data_offset) !== frame.width * frame.height) {
    throw refusal("bad-image-data", { type: "GIF" });
  }
  const pixels = blankPixels(width, height);
  reader.decodeAndBlitFrameRGBA(0, pixels.data);
  return pixels;
}

/**
 * Finds where to cut the file, because omggif lists every frame before it decodes one, and a long animation has
 * millions.
 */
function endOfFirstFrame(bytes: Uint8Array): number {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = HEADER_BYTES + paletteBytes(bytes[10]);
  while (at < bytes.length) {
    const kind = bytes[at];
    if (kind !== EXTENSION && kind !== IMAGE) throw refusal("bad-image-data", { type: "GIF" });
    at += kind === EXTENSION ? 2 : 11 + paletteBytes(bytes[at + 9]);
    while (bytes[at] > 0) at += bytes[at] + 1;
    if (++at <= bytes.length && kind === IMAGE) return at;
  }
  throw refusal("cut-image", { type: "GIF" });
}

/**
 * How many pixels an LZW stream holds, or NaN if it uses a code before defining it. omggif loops for ever on such a
 * code, and answers a wrong count by writing to standard output.
 */
function countPixels(bytes: Uint8Array, start: number): number {
  const leastBits = bytes[start] + 1;
  if (leastBits < 2 || leastBits > 9) return Number.NaN;
  const clear = 1 << (leastBits - 1);
  const lengths = new Uint16Array(MOST_CODES).fill(1);
  let [count, next, codeBits, lastLength, held, heldBits] = [0, clear + 2, leastBits, 0, 0, 0];
  for (let block = start + 1; bytes[block] > 0; block += bytes[block] + 1) {
    for (let at = block + 1; at <= block + bytes[block]; at++) {
      held |= bytes[at] << heldBits;
      for (heldBits += 8; heldBits >= codeBits; ) {
        const code = held & ((1 << codeBits) - 1);
        held >>= codeBits;
        heldBits -= codeBits;
        if (code === clear + 1) return count;
        if (code === clear) {
          [next, codeBits, lastLength] = [clear + 2, leastBits, 0];
          continue;
        }
        if (lastLength > 0 && next < MOST_CODES) lengths[next++] = lastLength + 1;
        if (code >= next) return Number.NaN;
        if (lastLength > 0 && next >= 1 << codeBits && next < MOST_CODES) codeBits++;
        lastLength = lengths[code];
        count += lastLength;
      }
    }
  }
  return count;
}
