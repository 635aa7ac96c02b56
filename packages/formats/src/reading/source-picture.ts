import type { Colour, Drawing, Levels, Pixels, Placement, Warp } from "@bearings/pictures";

/** An image, and where its maze lies. */
export interface SourcePicture {
  readonly pixels: Pixels;
  /** Where the grid lies in the image or, with `toSource`, in a copy of it. */
  readonly layout: Placement;
  readonly toSource?: Warp;
  /** Whether the picture was taken at an angle, as a photograph is. */
  readonly isCrooked?: boolean;
  /** The traced drawing, if the picture has no grid. */
  readonly drawing?: Drawing;
  /** The width of a corridor, in the units of `layout`. */
  readonly corridor: number;
  readonly wallColour: Colour | undefined;
  /** Tells which pixels are wall, where that is known of each. */
  readonly levels?: Levels;
  /** Whether `probeGrid` on `levelsOf` reads the picture correctly, which is how a picture with a stamp is read. */
  readonly canBeStamped: boolean;
}
