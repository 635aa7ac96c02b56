import type { Mask } from "@bearings/core/internal/maze";
import { trimmedSilhouette } from "@bearings/core/internal/puzzle";
import { decodeImage, isImage } from "@bearings/pictures";
import { decodeText } from "../../reading/input.ts";
import { maskOfImage } from "./image-mask.ts";
import { maskOfText } from "./text-mask.ts";

/** A mask may have up to 4096x4096 pixels. */
const MAX_PIXELS = 2 ** 24;

/**
 * Anti-aliasing leaves loose pixels at a drawing's sharp points. Pieces of up to this share of the largest are erased.
 */
const SPECK_SHARE = 1 / 500;

/** The `mask` for `generate`, from a text picture or an image of a silhouette, without its margins. It is in one piece. */
export function readMask(input: Uint8Array | string): Mask {
  if (typeof input !== "string" && isImage(input)) {
    return trimmedSilhouette(maskOfImage(decodeImage(input, MAX_PIXELS)), SPECK_SHARE);
  }
  return trimmedSilhouette(maskOfText(decodeText(input), MAX_PIXELS), 0);
}
