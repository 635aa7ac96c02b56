import type { Point } from "@bearings/core";
import { DOWN, UP } from "@bearings/core/internal/maze";
import { type Pen, polar, polygon } from "./pen.ts";

// Each is a closed outline that fits a square of side `size`. Corners are listed as x, y, x, y, in hundredths of it.

const STEPS = [-36, 36, -36, 18, -12, 18, -12, -2, 12, -2, 12, -22, 36, -22, 36, 36];
const ARROW = [-20, -40, -2, -20, -14, -20, -14, -8, -26, -8, -26, -20, -38, -20];
const KEY_SHAFT = [14, 4, 42, 32, 26, 47, 19, 40, 26, 33, 22, 29, 14, 37, 7, 30, 14, 23, 4, 14];
const KEY_BOW = { middle: -0.11, radius: 0.29, opening: 0.25 };

const cornersOf = (list: readonly number[], { x, y }: Point, across: number, down: number = across): Point[] =>
  list.flatMap((dx, at) => (at % 2 ? [] : [{ x: x + (dx * across) / 100, y: y + (list[at + 1] * down) / 100 }]));

/** A flight of steps, with an arrow for each of the `ways` (UP and DOWN) that it leads. */
export function outlineStairs(pen: Pen, centre: Point, size: number, ways: number): void {
  const { x, y } = centre;
  if (ways !== (UP | DOWN)) polygon(pen, cornersOf(STEPS, centre, ways === DOWN ? -size : size, size));
  if (ways & UP) polygon(pen, cornersOf(ARROW, ways & DOWN ? { x, y: y + 0.24 * size } : centre, size));
  if (ways & DOWN) polygon(pen, cornersOf(ARROW, { x, y: y - (ways & UP ? 0.24 : 0.46) * size }, -size));
}

/** The middle of a key's round handle, where its letter stands. */
export const bowOf = ({ x, y }: Point, size: number): Point => ({
  x: x + KEY_BOW.middle * size,
  y: y + KEY_BOW.middle * size,
});

export function outlineKey(pen: Pen, centre: Point, size: number): void {
  const [bow, radius, from] = [bowOf(centre, size), KEY_BOW.radius * size, Math.PI / 4 + KEY_BOW.opening];
  const start = polar(bow, radius, from);
  pen.moveTo(start.x, start.y);
  pen.arc(bow.x, bow.y, radius, from, from + 2 * (Math.PI - KEY_BOW.opening), false);
  for (const { x, y } of cornersOf(KEY_SHAFT, centre, size)) pen.lineTo(x, y);
  pen.closePath();
}

/** An arch. */
export function outlineDoor(pen: Pen, { x, y }: Point, size: number): void {
  const [half, shoulder, sill] = [0.33 * size, y - 0.05 * size, y + 0.38 * size];
  pen.moveTo(x - half, shoulder);
  pen.arc(x, shoulder, half, Math.PI, 2 * Math.PI, false);
  pen.lineTo(x + half, sill);
  pen.lineTo(x - half, sill);
  pen.closePath();
}
