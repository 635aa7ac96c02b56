import { blankPixels, type Pixels } from "../raster/pixels.ts";
import { viewOf } from "./png-chunks.ts";

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** The orientation in the first directory of a TIFF structure. The default is 1, which is upright. */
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

/** Turns an image as its Exif data says, so that its pixels are where a viewer shows them. */
export function upright(stored: Pixels, exif: Uint8Array | undefined): Pixels {
  const orientation = exif === undefined ? 1 : orientationOf(exif);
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
