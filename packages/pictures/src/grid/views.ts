import type { Point } from "@bearings/core";
import { type Contrast, contrastsOf, levelsBetween, meansOf } from "../ink/inks.ts";
import { type Levels, levelsOf } from "../ink/levels.ts";
import { inkByLight } from "../ink/lit-ink.ts";
import { type Colour, distanceBetween } from "../raster/colour.ts";
import { isPhotograph, isSliver, type Pixels, shareOfCommonest } from "../raster/pixels.ts";
import { blurred, factorFor, reduced, type Warp } from "../raster/resample.ts";
import { straightened } from "./straighten.ts";

/** One way to tell a picture's walls from its floor. */
export interface View {
  /** The picture itself, or a smaller or straightened copy. */
  readonly pixels: Pixels;
  readonly levels: Levels;
  /** Absent if `pixels` is the picture itself. */
  readonly toSource?: Warp;
  /** Whether it is worth looking for a grid that every edge lies on, and for one that most do. */
  readonly mayBeClean: boolean;
  readonly mayBeRough: boolean;
  /** Whether a few exact colours fill the picture, as when a program drew it. */
  readonly isCrisp?: boolean;
  /** Whether `levelsOf` gives these levels, as it will when a stamped copy is opened. */
  readonly isPlain?: boolean;
  readonly isStraightened?: boolean;
}

/** A larger picture is searched at a smaller size. A photograph has less detail for its pixels. */
const [MOST_PIXELS, MOST_PHOTOGRAPH_PIXELS] = [2 ** 22, 2 ** 21];
/** Grain hides the walls only in a small picture, since making a large one smaller evens it out. */
const MOST_GRAINY_PIXELS = 2 ** 20;

/** About how many views there are, for a progress bar. */
export const USUAL_VIEWS = 8;

/**
 * The views of a picture, the most likely first. Each is made only when needed. `named` is the walls' colour, if that
 * is known.
 */
export function* viewsOf(picture: Pixels, named: Colour | undefined): Generator<View> {
  const mayBeClean = !isPhotograph(picture) || picture.width * picture.height <= 2 ** 8;
  const isCrisp = shareOfCommonest(picture, 8) > 0.97;
  const least = factorFor(picture, mayBeClean ? MOST_PIXELS : MOST_PHOTOGRAPH_PIXELS);
  // A camera's full size has taken long to decode already. What is too fine for the smaller copy is read as a drawing.
  const factor = !mayBeClean && least > 2 ? factorFor(picture, MOST_PHOTOGRAPH_PIXELS / 2) : least;
  const plain = mayBeClean || factor === 1 ? levelsOf(picture, named) : undefined;
  if (plain) yield { pixels: picture, levels: plain, mayBeClean, mayBeRough: factor === 1, isCrisp, isPlain: true };
  if (isSliver(picture)) return;

  const pixels = reduced(picture, factor);
  const enlarge: Warp = ({ x, y }: Point): Point => ({ x: factor * x, y: factor * y });
  const rough = { mayBeClean: false, mayBeRough: true, toSource: factor === 1 ? undefined : enlarge };
  const lit = inkByLight(pixels, 1, named)?.levels;
  if (lit) yield { ...rough, pixels, levels: lit };
  const square = lit && straightened(pixels, lit);
  const squareLevels = square && inkByLight(square.pixels, 1, named)?.levels;
  if (square && squareLevels) {
    const toSource: Warp = (point: Point): Point => enlarge(square.toSource(point));
    yield { ...rough, pixels: square.pixels, levels: squareLevels, toSource, isStraightened: true };
  }
  // A large photograph has no flat colours to go by, and each view of it takes long.
  if (!mayBeClean && factor > 1) return;

  const contrasts = contrastsOf(pixels);
  const unscaled = factor === 1 ? { mayBeClean, isCrisp } : {};
  for (const contrast of contrasts) {
    for (const levels of eachWay(pixels, contrast, named)) yield { ...rough, ...unscaled, pixels, levels };
  }
  if (contrasts.length > 0 && pixels.width * pixels.height <= MOST_GRAINY_PIXELS && !mayBeClean) {
    const smooth = blurred(pixels);
    for (const levels of eachWay(smooth, meansOf(smooth, contrasts[0]), named))
      yield { ...rough, pixels: smooth, levels };
  }
}

/** The levels with each colour as the wall, or only with the one that is nearer to a named colour. */
function* eachWay(pixels: Pixels, [dark, light]: Contrast, named: Colour | undefined): Generator<Levels> {
  const isWall = (wall: Colour, floor: Colour): boolean =>
    named === undefined || distanceBetween(named, wall) < distanceBetween(named, floor);
  if (isWall(dark, light)) yield levelsBetween(pixels, dark, light);
  if (isWall(light, dark)) yield levelsBetween(pixels, light, dark);
}
