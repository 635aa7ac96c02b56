/** Evenly spaced lines across an image, in pixels: the edges of tiles, or the middles of thin walls. */
export interface Axis {
  readonly origin: number;
  readonly pitch: number;
  /** The tiles or cells between the lines. */
  readonly count: number;
  /** The thickness of a thin wall, or 0 for tiles. */
  readonly thickness: number;
}

/** Where a maze lies in an image. */
export interface Placement {
  readonly shape: "blocks" | "square";
  readonly columns: Axis;
  readonly rows: Axis;
}

/** `index` may be a fraction: the middle of tile 3 is at 3.5. */
export const lineAt = ({ origin, pitch }: Axis, index: number): number => origin + index * pitch;

export const middleOf = (axis: Axis, index: number): number => Math.floor(lineAt(axis, index + 0.5));
