/** 0xRRGGBB. */
export type Rgb = number;

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return mixChannel(from, to, share, 16) | mixChannel(from, to, share, 8) | mixChannel(from, to, share, 0);
}

const mixChannel = (from: Rgb, to: Rgb, share: number, shift: number): number =>
  (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share + 0.5) << shift;

export const css = (colour: Rgb): string => `#${colour.toString(16).padStart(6, "0")}`;

export const rgbOf = (colour: string): Rgb => Number.parseInt(colour.slice(1), 16);

/*
 * Visited, frontier and route are blue, amber and crimson, and differ in lightness too, so that they stay apart with
 * any kind of colour blindness. The route is also the only line. Walls stand at 3:1 or more against every floor.
 */
const LIGHT = {
  /** Without tints, a drawing tells its parts apart by weight, dashes and hatching. */
  hasTints: true,
  backdrop: 0xf6f4ef,
  floor: 0xffffff,
  wall: 0x27324a,
  thinWall: 0x27324a,
  visited: 0xb7dbf5,
  frontier: 0xf5b02e,
  abandoned: 0xdcecf9,
  route: 0xb0124a,
  trail: 0x8cc4ee,
  detour: 0xfbdc9a,
  terrain: 0x948246,
  sign: 0x7a2fa0,
  fog: 0xdedbd3,
  ink: 0x27324a,
  edge: 0xaab2c2,
  start: 0x009468,
  goal: 0xd55e00,
  keys: [0xbd7b00, 0x1f6fd0, 0xd6338f, 0x00879c, 0x9c5a24, 0x6a55d6, 0x7f8f00, 0xd9342b],
  /** From near to far. Lightness changes all the way, so the order shows without hue. */
  heat: [0xdcf5c4, 0x8fdcb8, 0x52bcd0, 0x5b8fe0, 0x9078dc],
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  ...LIGHT,
  backdrop: 0x10141c,
  floor: 0x1a202c,
  wall: 0xc9d1e3,
  thinWall: 0xd5dcec,
  visited: 0x17508a,
  frontier: 0xa06600,
  abandoned: 0x1a3555,
  route: 0xffb0c8,
  trail: 0x2f6ea8,
  detour: 0x7a5f1e,
  terrain: 0x7d6c34,
  sign: 0xd9a8ff,
  fog: 0x323a4e,
  ink: 0xf1f3f8,
  keys: [0xffc94d, 0x7db8ff, 0xff8ccb, 0x4fd6e8, 0xe0a878, 0xb3a6ff, 0xc6d94d, 0xff8f87],
  heat: [0x3f7a33, 0x1c7568, 0x195c84, 0x323f8c, 0x42246f],
};

export const PALETTES: Readonly<Record<"light" | "dark", Palette>> = { light: LIGHT, dark: DARK };

/** For files: the light palette on white. */
export const PAPER: Palette = { ...LIGHT, backdrop: LIGHT.floor };

export function heatColour({ heat }: Palette, share: number): Rgb {
  const along = share * (heat.length - 1);
  const stop = Math.min(Math.floor(along), heat.length - 2);
  return mix(heat[stop], heat[stop + 1], along - stop);
}

/** Shades a floor colour by the cost of entering: the higher, the earthier. There are 16 shades, so that they fit a GIF. */
export function withTerrain(colour: Rgb, cost: number, palette: Palette): Rgb {
  return cost <= 1 ? colour : mix(colour, palette.terrain, (0.7 * Math.ceil(16 * (1 - 1 / Math.sqrt(cost)))) / 16);
}
