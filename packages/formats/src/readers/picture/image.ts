import { MAX_POSITIONS } from "@bearings/core/internal/maze";
import { decodeImage, isImage, isPng, type Pixels } from "@bearings/pictures";
import { stampOf } from "../../documents/stamp.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressBetween } from "../../reading/progress.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { hintsOf, readPicture } from "./read-picture.ts";
import { readStamped } from "./read-stamped.ts";

/** A lower limit on positions also lowers the limit on pixels, which is this many for each position. */
const PIXELS_A_POSITION = 4;
/** About the share of the time that decoding takes. */
const DECODING = 0.4;

export const decodeWithin = (bytes: Uint8Array, { maxPositions = MAX_POSITIONS }: ReadOptions): Pixels =>
  decodeImage(bytes, Math.min(PIXELS_A_POSITION * maxPositions, MAX_POSITIONS));

export const imageReader: Reader = {
  formats: ["png", "pixels", "drawing"],
  takes: ["wall", "tileCosts", "crop"],
  hasSignature: ({ bytes }: Input): boolean => isImage(bytes),
  read(input: Input, options: ReadOptions): Reading {
    const { bytes } = input;
    const { inputFormat = "png", crop, onProgress } = options;
    onProgress?.(0);
    const pixels = input.remember("pixels", options.maxPositions, () => decodeWithin(bytes, options));
    onProgress?.(DECODING);
    const stamp = inputFormat === "png" && crop === undefined && isPng(bytes) ? stampOf(bytes, pixels) : undefined;
    if (stamp !== undefined)
      return readStamped(
        pixels,
        hintsOf({ ...options, wall: options.wall ?? (options.floor ? undefined : stamp.wall) }, pixels),
        stamp,
        options,
      );
    return readPicture(input, pixels, progressBetween(options, DECODING, 1));
  },
};
