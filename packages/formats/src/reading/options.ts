import type { Point } from "@bearings/core";

/** `tiles` and `wide-tiles` take one and two characters a tile. `pixels` is a PNG with one pixel a tile. */
export const INPUT_FORMATS = ["tiles", "wide-tiles", "walls", "matrix", "movingai", "png", "pixels", "json"] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The command line's reading flags. */
export interface ReadOptions {
  /** Default: chosen from the contents. */
  readonly inputFormat?: InputFormat;
  /** The wall characters, the wall fields of a matrix, or a PNG's wall colour. All else is then floor or a mark. */
  readonly wall?: string;
  /** A matrix holds the costs of entering, and 0 is a wall. */
  readonly costs?: boolean;
  readonly from?: Point;
  readonly to?: Point | readonly Point[];
  /** A limit below core's own, checked before the maze is allocated. */
  readonly maxPositions?: number;
}
