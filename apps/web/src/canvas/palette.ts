import { useStore } from "../state/store.ts";
import { theme } from "../state/theme.ts";

/** 0xRRGGBB. */
export type Rgb = number;

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export const css = (colour: Rgb): string => `#${colour.toString(16).padStart(6, "0")}`;

/*
 * Visited, frontier and route are blue, amber and crimson, and differ in lightness too, so that they stay apart with
 * any kind of colour blindness. The route is also the only line.
 */
const LIGHT = {
  backdrop: 0xf6f4ef,
  floor: 0xffffff,
  wall: 0x27324a,
  visited: 0xb7dbf5,
  frontier: 0xf5b02e,
  abandoned: 0xd9d7de,
  route: 0xc81e5b,
  trail: 0x8cc4ee,
  detour: 0xfbdc9a,
  terrain: 0x6f6234,
  fog: 0xdedbd3,
  ink: 0x27324a,
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  backdrop: 0x10141c,
  floor: 0x1a202c,
  wall: 0x76839f,
  visited: 0x1c4a73,
  frontier: 0xf5c044,
  abandoned: 0x34374a,
  route: 0xff7aa2,
  trail: 0x2f6ea8,
  detour: 0x7a5f1e,
  terrain: 0x8c7a3c,
  fog: 0x232938,
  ink: 0xf1f3f8,
};

export const usePalette = (): Palette => (useStore(theme) === "dark" ? DARK : LIGHT);

/** From near to far. It runs from yellow to blue and darkens all the way, so its order shows without hue. */
export const HEAT_STOPS: readonly Rgb[] = [0xfdeb5a, 0x9fda5c, 0x3dbf8e, 0x2b9bb3, 0x4673c4, 0x6a4fb5];

export function heatColour(share: number): Rgb {
  const along = share * (HEAT_STOPS.length - 1);
  const stop = Math.min(Math.floor(along), HEAT_STOPS.length - 2);
  return mix(HEAT_STOPS[stop], HEAT_STOPS[stop + 1], along - stop);
}

/** Shades a floor colour by the cost of entering: the dearer, the earthier. */
export function withTerrain(colour: Rgb, cost: number, palette: Palette): Rgb {
  return cost <= 1 ? colour : mix(colour, palette.terrain, 0.7 * (1 - 1 / Math.sqrt(cost)));
}
