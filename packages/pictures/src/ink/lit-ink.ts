import { tintsOf } from "../raster/blots.ts";
import { Blend, type Colour, colourAt, lightnessOf, medianColour } from "../raster/colour.ts";
import { evenlyLit, shadesOf, splitOf } from "../raster/light.ts";
import { type Pixels, type Plane, planeOf } from "../raster/pixels.ts";
import { reduced } from "../raster/resample.ts";
import { widthsOf } from "../raster/runs.ts";
import { inkOf, type Levels } from "./levels.ts";

export interface LitInk {
  readonly levels: Levels;
  /** The tints, as `tintsOf` gives them. */
  readonly tints: Plane;
  readonly wallColour: Colour;
  readonly floorColour: Colour;
  /** Whether it has light walls on a dark floor. */
  readonly isNegative: boolean;
}

/** The least contrast of ink, out of 255. Blank paper varies by this much. */
const LEAST_CONTRAST = 24;
/** If more of the ink than this has other colours, the walls themselves have several colours. */
const MOST_TINTED = 0.42;

/**
 * Finds the walls of a photograph or a drawing, `factor` times smaller. They are what is darker than the paper around
 * it, without the marks and routes in other colours. `named` is the walls' colour, if it is known. Undefined if nothing
 * stands out.
 */
export function inkByLight(picture: Pixels, factor: number, named: Colour | undefined): LitInk | undefined {
  const shades = shadesOf(picture, factor, false);
  const isNegative = named === undefined ? hasLightLines(shades) : lightnessOf(...named) > medianOf(shades) + 32;
  const lit = evenlyLit(isNegative ? shadesOf(picture, factor, true) : shades);
  const first = levelsFrom(lit);
  if (first === undefined) return undefined;

  const pixels = reduced(picture, factor);
  const { data } = inkOf(first);
  // Counted along its edges, a thin wall outweighs a broad route or a dark table.
  const isOutline = (pixel: number): boolean => data[pixel] === 1 && data[pixel - 1] === 0;
  const inward = (pixel: number): number => (lit.data[pixel + 1] < lit.data[pixel] ? pixel + 1 : pixel);
  const outline = sampleOf(data.length, isOutline).map(inward);
  const wallColour = named ?? medianColour(pixels.data, outline);
  const floorColour = medianColour(
    pixels.data,
    sampleOf(data.length, (pixel) => data[pixel] === 0),
  );
  const tints = tintsOf(pixels, wallColour, floorColour);
  const tinted = outline.filter((pixel) => tints.data[pixel] !== 0).length;
  if (named !== undefined || tinted < MOST_TINTED * outline.length)
    eraseTints(lit, tints, pixels, new Blend(wallColour, floorColour));
  return { levels: levelsFrom(lit) ?? first, tints, wallColour, floorColour, isNegative };
}

function levelsFrom(lit: Plane): Levels | undefined {
  const { dark, light } = splitOf(lit);
  const edge = Math.round((dark + light) / 2);
  return light - dark < LEAST_CONTRAST ? undefined : { ...lit, edge, floor: edge, colour: undefined };
}

/** A JPEG keeps colour more coarsely than light, so a mark has a fringe of up to this many pixels that is nearly grey. */
const [FRINGE, FRINGE_TINT] = [3, 14];

/** Erases coloured marks. It also erases their fringe, unless that is darker than the mark, as a wall would be. */
function eraseTints({ width, data }: Plane, tints: Plane, pixels: Pixels, blend: Blend): void {
  const lightnessAt = (pixel: number): number => lightnessOf(...colourAt(pixels.data, pixel));
  const rims: number[] = [];
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (tints.data[pixel] === 0) continue;
    data[pixel] = 255;
    if (tints.data[pixel - 1] * tints.data[pixel + 1] * tints.data[pixel - width] * tints.data[pixel + width] === 0)
      rims.push(pixel);
  }
  for (const rim of rims) {
    const darkest = lightnessAt(rim) - 20;
    for (const step of [1, -1, width, -width]) {
      for (let pixel = rim + step, left = FRINGE; left > 0 && tints.data[pixel] === 0; pixel += step, left--) {
        if (lightnessAt(pixel) < darkest || blend.off(...colourAt(pixels.data, pixel)) < FRINGE_TINT) break;
        data[pixel] = 255;
      }
    }
  }
}

/** Whether the picture is mostly dark, with light lines that are much thinner than the spaces between them. */
function hasLightLines(shades: Plane): boolean {
  const { dark, light } = splitOf(shades);
  const edge = (dark + light) / 2;
  if (medianOf(shades) >= edge) return false;
  const { wall, corridor } = widthsOf(planeOf(shades.width, shades.height, (pixel) => shades.data[pixel] >= edge));
  // The grain along the edge of a shadow makes thin runs of both kinds.
  return wall < 0.6 * corridor && corridor > 3;
}

const SAMPLES = 2 ** 16;

function sampleOf(count: number, holds: (pixel: number) => boolean): number[] {
  const pixels: number[] = [];
  for (let pixel = 0; pixel < count; pixel += Math.floor(count / SAMPLES) | 1) if (holds(pixel)) pixels.push(pixel);
  return pixels;
}

function medianOf({ data }: Plane): number {
  const shades = Uint8Array.from(
    sampleOf(data.length, () => true),
    (pixel) => data[pixel],
  ).sort();
  return shades[shades.length >> 1];
}
