import type { Colour, Drawing, Levels, Pixels, Placement, Warp } from "@bearings/pictures";

/** An image, and where its maze lies. */
export interface SourcePicture {
  readonly pixels: Pixels;
  /** In the image, or in the copy that `toSource` leads back from. */
  readonly layout: Placement;
  readonly toSource?: Warp;
  /** It was taken at an angle, as a photograph is. */
  readonly isCrooked?: boolean;
  /** Set if it has no grid. */
  readonly drawing?: Drawing;
  /** Between two walls, in the units of `layout`. */
  readonly corridor: number;
  readonly wallColour: Colour | undefined;
  /** Tells which pixels are wall, where that is known of each. */
  readonly levels?: Levels;
  /** Whether `probeGrid` on `levelsOf` reads it rightly, as is done with a picture that has a stamp. */
  readonly canBeStamped: boolean;
}
