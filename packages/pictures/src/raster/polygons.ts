import type { Point } from "@bearings/core";
import type { Colour } from "./colour.ts";
import type { Pixels } from "./pixels.ts";

export interface Paint {
  readonly colour: Colour;
  /** The opacity, from 0 to 1. */
  readonly opacity: number;
}

export type FillRule = "nonzero" | "evenodd";

/**
 * Paints each pixel whose middle the polygons cover, on an opaque image. It reports its work to `spend` before doing
 * it.
 */
export function fillPolygons(
  { width, height, data }: Pixels,
  polygons: readonly (readonly Point[])[],
  rule: FillRule,
  { colour, opacity }: Paint,
  spend: (pixels: number) => void,
): void {
  const firstFrom = (at: number, size: number): number => Math.min(Math.max(Math.ceil(at - 0.5), 0), size);
  // For each row, twice the column of each crossing, and 1 more if the edge runs down.
  const crossings = new Map<number, number[]>();
  for (const polygon of polygons) {
    polygon.forEach((from, index) => {
      const to = polygon[(index + 1) % polygon.length];
      const [top, bottom] = [firstFrom(Math.min(from.y, to.y), height), firstFrom(Math.max(from.y, to.y), height)];
      spend(CROSSING_WORK * (bottom - top + 1));
      for (let y = top; y < bottom; y++) {
        const x = from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y);
        const row = crossings.get(y) ?? [];
        if (row.push(2 * firstFrom(x, width) + Number(to.y > from.y)) === 1) crossings.set(y, row);
      }
    });
  }
  const words = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const [solid] = new Uint32Array(Uint8Array.of(...colour, 255).buffer);
  for (const [y, row] of crossings) {
    row.sort((a, b) => a - b);
    for (let index = 0, winding = 0; index < row.length - 1; index++) {
      winding += row[index] & 1 ? 1 : -1;
      if ((rule === "evenodd" ? winding % 2 : winding) === 0) continue;
      const [left, right] = [row[index] >> 1, row[index + 1] >> 1];
      spend(right - left);
      if (opacity === 1) {
        words.fill(solid, y * width + left, y * width + right);
        continue;
      }
      for (let at = 4 * (y * width + left), end = 4 * (y * width + right); at < end; at += 4) {
        for (let channel = 0; channel < 3; channel++)
          data[at + channel] += opacity * (colour[channel] - data[at + channel]);
      }
    }
  }
}

/** A crossing takes about as long as painting this many pixels. */
const CROSSING_WORK = 12;

/** A line with a width, as a rectangle for each stretch. They reach past the bends, and past the ends if those have caps. */
export function* strokeOf(line: readonly Point[], width: number, hasCaps: boolean): Generator<Point[]> {
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length === 0) continue;
    const [dx, dy] = [((to.x - from.x) * width) / (2 * length), ((to.y - from.y) * width) / (2 * length)];
    const [before, after] = [hasCaps || index > 1 ? -1 : 0, hasCaps || index < line.length - 1 ? 1 : 0];
    const corner = ({ x, y }: Point, along: number, aside: number): Point => ({
      x: x + along * dx - aside * dy,
      y: y + along * dy + aside * dx,
    });
    yield [corner(from, before, 1), corner(to, after, 1), corner(to, after, -1), corner(from, before, -1)];
  }
}
