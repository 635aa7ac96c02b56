import jpeg from "jpeg-js";
import { refusal } from "../../facts/fact.ts";
import { blankPixels, checkPixelCount, type Pixels } from "../../raster/pixels.ts";
import { viewOf } from "./png-chunks.ts";

/** jpeg-js holds about 25 bytes a pixel. This lets in the 50 megapixels of a phone's largest setting. */
const MOST_PIXELS = 2 ** 26;
/** A real file has a few dozen before its pixels. */
const MOST_SEGMENTS = 2 ** 16;

const [START_OF_SCAN, END_OF_IMAGE, EXIF] = [0xda, 0xd9, 0xe1];
/** Baseline, extended and progressive. The other frames are lossless or arithmetic, which browsers refuse too. */
const KNOWN_FRAMES = [0xc0, 0xc1, 0xc2];
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

export const isJpeg = (bytes: Uint8Array): boolean => bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[2] === 0xff;

/** Turned as its Exif orientation says, so that its pixels are where a viewer shows them. */
export function decodeJpeg(bytes: Uint8Array, maxPixels: number): Pixels {
  const { segments, scanAt } = headerOf(bytes);
  const frame = segments.find(({ marker }) => isFrame(marker));
  if (frame === undefined) throw refusal("bad-image-header", { type: "JPEG" });
  if (!KNOWN_FRAMES.includes(frame.marker) || frame.data[0] !== 8) throw refusal("rare-image", { type: "JPEG" });
  const [height, width] = [1, 3].map((at) => viewOf(frame.data).getUint16(at));
  checkPixelCount("JPEG", width, height, Math.min(maxPixels, MOST_PIXELS));

  // No encoder needs 16 bytes a pixel, and what follows the image, such as a phone's video clip, is not its own.
  const body = bytes.subarray(0, scanAt + 16 * width * height + 2 ** 16);
  // The emptiest image still has a bit for each block of 64 pixels.
  const isTooShort = 8 * 64 * (body.length - scanAt) < width * height;
  if (isTooShort || !hasEnd(body, scanAt)) throw refusal("cut-image", { type: "JPEG" });
  const { data } = jpeg.decode(body, {
    useTArray: true,
    maxResolutionInMP: (width * height + 1) / 1e6,
    maxMemoryUsageInMB: 8 + (32 * (width + 32) * (height + 32)) / 2 ** 20,
  });
  const exif = segments.find(({ marker, data }) => marker === EXIF && data[0] === "E".charCodeAt(0));
  return upright({ width, height, data }, exif === undefined ? 1 : orientationOf(exif.data.subarray(6)));
}

interface Segment {
  readonly marker: number;
  readonly data: Uint8Array;
}

function headerOf(bytes: Uint8Array): { segments: Segment[]; scanAt: number } {
  const segments: Segment[] = [];
  for (let at = 2, count = 0; count < MOST_SEGMENTS; count++) {
    if (at + 4 > bytes.length) throw refusal("cut-image", { type: "JPEG" });
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    if (marker === START_OF_SCAN) return { segments, scanAt: at };
    const end = at + 2 + viewOf(bytes).getUint16(at + 2);
    segments.push({ marker, data: bytes.subarray(at + 4, end) });
    at = end;
  }
  throw refusal("bad-image-header", { type: "JPEG" });
}

function hasEnd(bytes: Uint8Array, from: number): boolean {
  for (let at = bytes.length - 1; at > from; at--)
    if (bytes[at] === END_OF_IMAGE && bytes[at - 1] === 0xff) return true;
  return false;
}

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** From the first directory of a TIFF structure. 1, which is upright, if it does not say. */
function orientationOf(tiff: Uint8Array): number {
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const isLittle = tiff[0] === "I".charCodeAt(0);
  const directory = view.getUint32(4, isLittle);
  const entries = directory + 2 > tiff.length ? 0 : view.getUint16(directory, isLittle);
  const end = Math.min(directory + 2 + ENTRY_BYTES * entries, tiff.length);
  for (let at = directory + 2; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, isLittle) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittle);
  }
  return 1;
}

function upright(stored: Pixels, orientation: number): Pixels {
  if (orientation < 2 || orientation > 8) return stored;
  const { width, height } = stored;
  const swapsAxes = orientation >= 5;
  const flipsColumns = [2, 3, 7, 8].includes(orientation);
  const flipsRows = [3, 4, 6, 7].includes(orientation);
  const shown = swapsAxes ? blankPixels(height, width) : blankPixels(width, height);
  const [from, to] = [stored, shown].map(({ data }) => new Uint32Array(data.buffer));
  for (let y = 0; y < height; y++) {
    const row = flipsRows ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = flipsColumns ? width - 1 - x : x;
      to[swapsAxes ? column * height + row : row * width + column] = from[y * width + x];
    }
  }
  return shown;
}
