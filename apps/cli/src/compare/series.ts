import type { Size } from "@bearings/core/internal/maze";
import type { Comparison } from "./comparison.ts";

/** The same comparison at each of several sizes, smallest first. */
export type Series = readonly { readonly size: Size; readonly comparison: Comparison }[];

/** As `--sizes` takes it. */
export const sizeText = ({ width, height }: Size): string => (width === height ? `${width}` : `${width}x${height}`);

/** That of a square with as many positions. */
export const sideOf = ({ width, height }: Size): number => Math.sqrt(width * height);
