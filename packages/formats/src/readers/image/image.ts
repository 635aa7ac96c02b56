import { MAX_POSITIONS } from "@bearings/core/internal/maze";
import { stampOf } from "../../documents/stamp.ts";
import { readingOfPicture, readPicture } from "../../guess/picture/read-picture.ts";
import { sketchStamped } from "../../guess/picture/sketch-picture.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressBetween } from "../../reading/progress.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { decodeImage, isImage } from "./decode-image.ts";
import { isPng } from "./png-chunks.ts";

/** A lower limit on positions lowers the limit on pixels too, but a picture has room for a few pixels a tile. */
const PIXELS_A_POSITION = 4;
/** About the share of the time that decoding takes. */
const DECODING = 0.4;

export const imageReader: Reader = {
  formats: ["png", "pixels", "drawing"],
  takes: ["wall"],
  hasSignature: ({ bytes }: Input): boolean => isImage(bytes),
  read({ bytes }: Input, options: ReadOptions): Reading {
    const { inputFormat = "png", maxPositions = MAX_POSITIONS, onProgress } = options;
    onProgress?.(0);
    const pixels = decodeImage(bytes, Math.min(PIXELS_A_POSITION * maxPositions, MAX_POSITIONS));
    onProgress?.(DECODING);
    const stamp = inputFormat === "png" && isPng(bytes) ? stampOf(bytes, pixels) : undefined;
    if (stamp !== undefined) return readingOfPicture(sketchStamped(pixels, stamp, options), options);
    return readPicture(pixels, progressBetween(options, DECODING, 1));
  },
};
