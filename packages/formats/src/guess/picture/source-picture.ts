import type { Colour } from "../../raster/colour.ts";
import type { Pixels } from "../../raster/pixels.ts";
import type { Warp } from "../../raster/resample.ts";
import type { Levels } from "./levels.ts";
import type { Placement } from "./placement.ts";

/** An image, and where its maze lies. */
export interface SourcePicture {
  readonly pixels: Pixels;
  /** In the image, or in the copy that `toSource` leads back from. */
  readonly layout: Placement;
  readonly toSource?: Warp;
  /** It was taken at an angle, as a photograph is. */
  readonly isCrooked?: boolean;
  /** Between two walls, in the units of `layout`. */
  readonly corridor: number;
  readonly wallColour: Colour | undefined;
  /** Tells which pixels are wall, where that is known of each. */
  readonly levels?: Levels;
  /** Whether `probeGrid` on `levelsOf` reads it rightly, as is done with a picture that has a stamp. */
  readonly canBeStamped: boolean;
}
