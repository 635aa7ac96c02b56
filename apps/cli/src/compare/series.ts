import type { Size } from "@bearings/core/internal/maze";
import type { Comparison } from "./comparison.ts";

/** The same comparison at each of several sizes, smallest first. */
export type Series = readonly { readonly size: Size; readonly comparison: Comparison }[];

/** A size in the form that `--sizes` takes. */
export const sizeText = ({ width, height }: Size): string => (width === height ? `${width}` : `${width}x${height}`);

/** The side of a square with the same number of positions. */
export const sideOf = ({ width, height }: Size): number => Math.sqrt(width * height);
