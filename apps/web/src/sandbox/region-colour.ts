import { mix, type Rgb } from "../canvas/palette.ts";

/** Turns by this angle never come back to the same hue, and each lands far from the last few. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const FIRST_HUE = 2;
/** Regions take these in turn, so two with similar hues still differ in lightness. */
const STRENGTHS = [0.3, 0.45, 0.6];

/** A tint of the floor for each region, counted from 0. */
export function regionColour(region: number, floor: Rgb): Rgb {
  const hue = FIRST_HUE + region * GOLDEN_ANGLE;
  const channel = (third: number): number => Math.round(127.5 * (1 + Math.cos(hue - (third * 2 * Math.PI) / 3)));
  return mix(floor, (channel(0) << 16) | (channel(1) << 8) | channel(2), STRENGTHS[region % STRENGTHS.length]);
}
