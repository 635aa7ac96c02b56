import type { Point } from "../../maze/shapes/grid.ts";

/** Shapes that overlap by less than this only touch. It is above the rounding of coordinates, and below all that matters. */
export const TOUCH = 1e-10;

/** The length of a vector. It avoids `Math.hypot`, which is slow and is rounded differently by different engines. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => lengthOf(b.x - a.x, b.y - a.y);

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** The column or row that a coordinate lies in. A border belongs to the tile after it, as with `Math.round`. */
export const tileOf = (coordinate: number): number => Math.floor(coordinate + 0.5) | 0;

export const centreOf = ({ x, y }: Point): Point => ({ x: tileOf(x), y: tileOf(y) });

/** The point that is a share of the way from a to b. */
export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});

/** Positive if a path through the three points turns right, as drawn with y downwards. */
export const turnOf = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

/** The share of the way along the line from 0,0 to dx,dy at which it is nearest to x,y. */
export const nearestShare = (dx: number, dy: number, x: number, y: number): number =>
  clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);

/** How far x,y is from the line from 0,0 to dx,dy. */
export function distanceToLine(dx: number, dy: number, x: number, y: number): number {
  const share = nearestShare(dx, dy, x, y);
  return lengthOf(x - share * dx, y - share * dy);
}

/** Converts an offset from a tile's centre to an offset from the tile's nearest point. */
export const beyondTile = (offset: number): number => (offset > 0.5 ? offset - 0.5 : offset < -0.5 ? offset + 0.5 : 0);

/** The shorter offset between two coordinates on an axis that wraps. A period of 0 does not wrap. */
export const shorterWay = (offset: number, period: number): number =>
  period === 0 ? offset : offset - period * Math.round(offset / period);

export const pathLength = (path: readonly Point[]): number =>
  path.reduce((sum, point, index) => (index === 0 ? 0 : sum + distance(path[index - 1], point)), 0);
