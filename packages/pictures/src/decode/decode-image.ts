import { BearingsError } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import { MAX_POSITIONS } from "@bearings/core/internal/maze";
import { refusal } from "../facts.ts";
import type { Pixels } from "../raster/pixels.ts";
import { decodeBmp, isBmp } from "./bmp.ts";
import { decodeGif, isGif } from "./gif.ts";
import { decodeJpeg, isJpeg } from "./jpeg.ts";
import { decodeNetpbm, isNetpbm } from "./netpbm.ts";
import { decodePng } from "./png.ts";
import { isPng } from "./png-chunks.ts";

const IMAGE_TYPES = [
  { type: "PNG", hasSignature: isPng, decode: decodePng },
  { type: "JPEG", hasSignature: isJpeg, decode: decodeJpeg },
  { type: "GIF", hasSignature: isGif, decode: decodeGif },
  { type: "BMP", hasSignature: isBmp, decode: decodeBmp },
  { type: "PGM", hasSignature: isNetpbm, decode: decodeNetpbm },
] as const;

export const isImage = (bytes: Uint8Array): boolean => IMAGE_TYPES.some(({ hasSignature }) => hasSignature(bytes));

/** An image of any known type, upright. One of more than `maxPixels` is refused from its header. */
export function decodeImage(bytes: Uint8Array, maxPixels: number = MAX_POSITIONS): Pixels {
  const known = IMAGE_TYPES.find(({ hasSignature }) => hasSignature(bytes));
  if (known === undefined) throw refusal("not-an-image");
  try {
    return known.decode(bytes, maxPixels);
  } catch (error) {
    if (error instanceof BearingsError) throw error;
    // These errors come from inside a decoder, and their messages would not help a user.
    if (error instanceof TypeError || error instanceof RangeError)
      throw refusal("bad-image-data", { type: known.type });
    throw refusal("damaged-image", { type: known.type, cause: printable((error as Error).message) });
  }
}
