import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import type { Pen } from "../outline/pen.ts";
import type { Figure } from "../scene/figure.ts";

/** Where a drawing's 0,0 lies, and its unit, in pixels. */
export interface Placement {
  readonly origin: Point;
  readonly scale: number;
  /** Moves each point afterwards, as into a photograph that was taken at an angle. */
  readonly warp?: (point: Point) => Point;
}

/** A pixel is covered from 0, not at all, to this. Few levels keep a picture within a palette of 256 colours. */
export const FULL = 4;

export type Plot = (pixel: number, level: number) => void;

type Segment = (from: Point, to: Point) => void;

const SCANS_PER_ROW = 4;
const PIXELS_PER_CHORD = 3;

export function toPixel({ origin, scale, warp }: Placement, x: number, y: number): Point {
  const point = { x: origin.x + x * scale, y: origin.y + y * scale };
  return warp ? warp(point) : point;
}

/** The rasteriser: it finds how much of each pixel a figure covers. */
export class Coverage {
  private readonly size: Size;
  private readonly levels: Uint8Array;
  /** The first and the last column of each row that may be covered. */
  private readonly lefts: Int32Array;
  private readonly rights: Int32Array;

  constructor({ width, height }: Size) {
    this.size = { width, height };
    this.levels = new Uint8Array(width * height);
    this.lefts = new Int32Array(height).fill(width);
    this.rights = new Int32Array(height).fill(-1);
  }

  /** Plots each covered pixel once. Lines are at least a pixel wide. */
  trace({ parts, lineWidth, dashes }: Figure, place: Placement, plot: Plot): void {
    const reach = Math.max((lineWidth ?? 0) * place.scale, 1) / 2 + 0.5;
    const stroke: Segment = (from, to) => this.stroke(from, to, reach);
    for (const outline of parts) {
      if (lineWidth === undefined) this.fill(outline, place);
      else outline(flatPen(place, dashes ? dashed(stroke, dashes, place.scale) : stroke));
    }
    const { levels, lefts, rights, size } = this;
    for (let y = 0, row = 0; y < size.height; y++, row += size.width) {
      for (let pixel = row + lefts[y], last = row + rights[y]; pixel <= last; pixel++) {
        if (levels[pixel] > 0) plot(pixel, levels[pixel]);
        levels[pixel] = 0;
      }
    }
    lefts.fill(size.width);
    rights.fill(-1);
  }

  /** By the even-odd rule. The parts of a figure do not overlap, so what they cover adds up. */
  private fill(outline: (pen: Pen) => void, place: Placement): void {
    const { width, height } = this.size;
    const crossings: number[][] = [];
    const cross: Segment = (a, b) => {
      if (a.y === b.y) return;
      const end = Math.min(Math.max(a.y, b.y), height) * SCANS_PER_ROW - 0.5;
      for (let scan = Math.max(Math.ceil(Math.min(a.y, b.y) * SCANS_PER_ROW - 0.5), 0); scan < end; scan++) {
        const x = a.x + (((scan + 0.5) / SCANS_PER_ROW - a.y) * (b.x - a.x)) / (b.y - a.y);
        crossings[scan] ??= [];
        crossings[scan].push(Math.min(Math.max(x, 0), width));
      }
    };
    const pen = flatPen(place, cross, true);
    outline(pen);
    pen.closePath();
    /** How much more of each pixel in a row is covered than of the pixel before it. */
    const changes = new Float64Array(width + 2);
    for (let y = 0; y * SCANS_PER_ROW < crossings.length; y++) {
      let [first, last] = [width, -1];
      for (let scan = y * SCANS_PER_ROW; scan < (y + 1) * SCANS_PER_ROW; scan++) {
        if (crossings[scan] === undefined) continue;
        const xs = new Float32Array(crossings[scan]).sort();
        [first, last] = [Math.min(first, Math.floor(xs[0])), Math.max(last, Math.floor(xs[xs.length - 1]))];
        for (let index = 0, change = 1 / SCANS_PER_ROW; index < xs.length; index++, change = -change) {
          const x = Math.floor(xs[index]);
          changes[x] += change * (x + 1 - xs[index]);
          changes[x + 1] += change * (xs[index] - x);
        }
      }
      for (let x = first, share = 0; x <= last; x++) {
        share += changes[x];
        if (share > 0.01 && x < width) this.cover(x, y, share + this.levels[y * width + x] / FULL);
      }
      changes.fill(0, first, last + 2);
    }
  }

  /** Covers the pixels within `reach` of a line, which gives it round ends. */
  private stroke(a: Point, b: Point, reach: number): void {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    if (Math.min(Math.abs(dx), Math.abs(dy)) > 8 * reach) {
      // Most of the box round a long slanting line is empty.
      const middle = { x: a.x + dx / 2, y: a.y + dy / 2 };
      this.stroke(a, middle, reach);
      this.stroke(middle, b, reach);
      return;
    }
    const lengthSquared = dx * dx + dy * dy || 1;
    const left = Math.max(Math.floor(Math.min(a.x, b.x) - reach + 0.6), 0);
    const right = Math.min(Math.max(a.x, b.x) + reach - 0.6, this.size.width);
    const bottom = Math.min(Math.max(a.y, b.y) + reach - 0.6, this.size.height);
    for (let y = Math.max(Math.floor(Math.min(a.y, b.y) - reach + 0.6), 0); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const across = x + 0.5 - a.x;
        const down = y + 0.5 - a.y;
        const along = Math.min(Math.max((across * dx + down * dy) / lengthSquared, 0), 1);
        const [offX, offY] = [across - along * dx, down - along * dy];
        this.cover(x, y, reach - Math.sqrt(offX * offX + offY * offY));
      }
    }
  }

  private cover(x: number, y: number, share: number): void {
    const pixel = y * this.size.width + x;
    const level = Math.floor(FULL * Math.min(share, 1) + 0.5);
    if (level <= this.levels[pixel]) return;
    this.levels[pixel] = level;
    if (x < this.lefts[y]) this.lefts[y] = x;
    if (x > this.rights[y]) this.rights[y] = x;
  }
}

/** A pen that gives straight segments in pixels. With `closes`, it closes each outline when it starts the next. */
function flatPen(place: Placement, segment: Segment, closes: boolean = false): Pen {
  let start: Point = place.origin;
  let at = start;
  const goTo = (to: Point): void => {
    segment(at, to);
    at = to;
  };
  return {
    lineTo: (x: number, y: number): void => goTo(toPixel(place, x, y)),
    closePath: (): void => goTo(start),
    moveTo(x: number, y: number): void {
      if (closes) goTo(start);
      start = toPixel(place, x, y);
      at = start;
    },
    arc(x: number, y: number, radius: number, from: number, to: number): void {
      const chords = Math.ceil(Math.abs(to - from) * Math.max((radius * place.scale) / PIXELS_PER_CHORD, 2));
      for (let chord = 1; chord <= chords; chord++) {
        const angle = from + ((to - from) * chord) / chords;
        goTo(toPixel(place, x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
      }
    },
  };
}

/** Passes on only the parts of a line that its dashes cover. */
function dashed(segment: Segment, [dash, gap]: readonly number[], scale: number): Segment {
  const period = (dash + gap) * scale;
  let end: Point | undefined;
  let travelled = 0;
  return (a: Point, b: Point): void => {
    if (a !== end) travelled = 0;
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const at = (distance: number): Point => {
      const share = Math.min(Math.max(distance / length, 0), 1);
      return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
    };
    for (let from = -(travelled % period); from < length; from += period) {
      if (from + dash * scale >= 0 && length > 0) segment(at(from), at(from + dash * scale));
    }
    travelled += length;
    end = b;
  };
}
