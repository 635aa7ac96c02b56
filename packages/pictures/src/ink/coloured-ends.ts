import type { Blot } from "../raster/blots.ts";
import { HUES, type Hue } from "../raster/colour.ts";

export interface ColouredEnds {
  readonly start?: Blot;
  readonly goal?: Blot;
}

/** Green is the start and red the goal. Any two marks are the ends, and the one that is nearer to green is the start. */
export function endsAmong(blots: readonly Blot[]): ColouredEnds {
  if (blots.length === 2) {
    const [start, goal] = blots.toSorted((a, b) => HUES.indexOf(a.hue) - HUES.indexOf(b.hue) || a.y - b.y || a.x - b.x);
    return { start, goal };
  }
  const only = (wanted: Hue): Blot | undefined => {
    const [first, second] = blots.filter(({ hue }) => hue === wanted);
    return second === undefined ? first : undefined;
  };
  return { start: only("green"), goal: only("red") };
}
