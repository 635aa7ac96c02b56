import { FULL } from "@bearings/render";

/*
 * A pixel is a ground, under some ink (thin walls, signs and letters), under some of the route. Every mixture has its
 * place among GIF's 256 colours, so edges are smooth and nothing is dithered. Visited, frontier and route are blue, amber
 * and crimson as in the playground, and differ in lightness too.
 */

const INK = 0x27324a;
const ROUTE = 0xb0124a;

const GROUNDS = {
  backdrop: 0xf6f4ef,
  wall: INK,
  uncarved: 0xc3cad8,
  floor: 0xffffff,
  dearFloor: 0xe6d5ab,
  dearestFloor: 0xc2a463,
  visited: 0xb7dbf5,
  dearVisited: 0x9cbcc4,
  dearestVisited: 0x7a9694,
  abandoned: 0xe3e0ee,
  frontier: 0xf5b02e,
  current: 0x8e3fb0,
  start: 0x00a070,
  goal: 0xe8590c,
  fault: 0xff1f1f,
};

/** The place of each ground in the palette. Those for dearer ground follow `floor` and `visited`. */
export const GROUND = Object.fromEntries(Object.keys(GROUNDS).map((name, index) => [name, index])) as Readonly<
  Record<keyof typeof GROUNDS, number>
>;

const LEVELS = FULL + 1;

export const colourIndex = (ground: number, ink: number, route: number): number =>
  (ground * LEVELS + ink) * LEVELS + route;

/** No pixel has this colour. In a frame it stands for one that has not changed. */
export const UNCHANGED = 255;

function mix(from: number, to: number, level: number): number {
  const channel = (shift: number): number =>
    Math.round((((from >> shift) & 255) * (FULL - level) + ((to >> shift) & 255) * level) / FULL) << shift;
  return channel(16) | channel(8) | channel(0);
}

export const PALETTE: number[] = Array.from({ length: 256 }, (_, index) => {
  const ground = Object.values(GROUNDS)[Math.floor(index / LEVELS ** 2)] ?? 0;
  return mix(mix(ground, INK, Math.floor(index / LEVELS) % LEVELS), ROUTE, index % LEVELS);
});
