import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import type { Pen } from "../outline/pen.ts";
import type { Figure } from "../scene/figure.ts";

/** Where a drawing's 0,0 lies, and its unit, in pixels. */
export interface Placement {
  readonly origin: Point;
  readonly scale: number;
}

export type Outline = (pen: Pen) => void;

export const outlineOf =
  ({ parts }: Figure): Outline =>
  (pen) => {
    for (const part of parts) part(pen);
  };

/** In a GIF, a pixel is covered from 0, not at all, to this. */
export const FULL = 3;

const SCANS_PER_ROW = 4;
const PIXELS_PER_CHORD = 3;

/** How much of each pixel one ink covers. */
export class Coverage {
  readonly levels: Uint8Array;
  private readonly size: Size;
  private readonly full: number;

  constructor(size: Size, full: number = FULL) {
    this.full = full;
    this.size = size;
    this.levels = new Uint8Array(size.width * size.height);
  }

  /** With round caps and joins. `width` is in pixels. */
  stroke(outline: Outline, place: Placement, width: number): void {
    for (const line of flatten(outline, place)) {
      for (let index = 1; index < line.length; index++)
        this.strokeSegment(line[index - 1], line[index], width / 2 + 0.5);
    }
  }

  /** By the even-odd rule. */
  fill(outline: Outline, place: Placement): void {
    const crossings: number[][] = [];
    for (const line of flatten(outline, place)) {
      for (const [index, a] of line.entries()) {
        const b = line[(index + 1) % line.length];
        const [first, end] = [Math.min(a.y, b.y), Math.max(a.y, b.y)].map((y) => Math.ceil(y * SCANS_PER_ROW - 0.5));
        for (let scan = Math.max(first, 0); scan < end; scan++) {
          crossings[scan] ??= [];
          crossings[scan].push(a.x + (((scan + 0.5) / SCANS_PER_ROW - a.y) * (b.x - a.x)) / (b.y - a.y));
        }
      }
    }
    for (let y = 0; y < this.size.height; y++) {
      const scans = crossings.slice(y * SCANS_PER_ROW, (y + 1) * SCANS_PER_ROW);
      if (scans.some(Boolean)) this.fillRow(y, scans);
    }
  }

  private fillRow(y: number, scans: readonly (number[] | undefined)[]): void {
    const shares = new Float32Array(this.size.width);
    for (const xs of scans.filter((scan) => scan !== undefined)) {
      xs.sort((a, b) => a - b);
      for (let index = 1; index < xs.length; index += 2) {
        const [left, right] = [xs[index - 1], xs[index]];
        for (let x = Math.floor(left); x < right; x++) shares[x] += Math.min(right, x + 1) - Math.max(left, x);
      }
    }
    for (let x = 0; x < shares.length; x++) this.cover(x, y, shares[x] / SCANS_PER_ROW);
  }

  private strokeSegment(a: Point, b: Point, reach: number): void {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const lengthSquared = dx * dx + dy * dy || 1;
    const right = Math.min(Math.max(a.x, b.x) + reach, this.size.width);
    const bottom = Math.min(Math.max(a.y, b.y) + reach, this.size.height);
    for (let y = Math.max(Math.floor(Math.min(a.y, b.y) - reach), 0); y < bottom; y++) {
      for (let x = Math.max(Math.floor(Math.min(a.x, b.x) - reach), 0); x < right; x++) {
        const across = x + 0.5 - a.x;
        const down = y + 0.5 - a.y;
        const along = Math.min(Math.max((across * dx + down * dy) / lengthSquared, 0), 1);
        this.cover(x, y, reach - Math.sqrt((across - along * dx) ** 2 + (down - along * dy) ** 2));
      }
    }
  }

  private cover(x: number, y: number, share: number): void {
    const pixel = y * this.size.width + x;
    this.levels[pixel] = Math.max(this.levels[pixel], Math.round(this.full * Math.min(share, 1)));
  }
}

/** An outline as lines of points, in pixels. */
function flatten(outline: Outline, { origin, scale }: Placement): Point[][] {
  const lines: Point[][] = [];
  let line: Point[] = [];
  const lineTo = (x: number, y: number): void => {
    line.push({ x: origin.x + x * scale, y: origin.y + y * scale });
  };
  outline({
    lineTo,
    moveTo(x: number, y: number): void {
      line = [];
      lines.push(line);
      lineTo(x, y);
    },
    arc(x: number, y: number, radius: number, from: number, to: number): void {
      const chords = Math.ceil(Math.abs(to - from) * Math.max((radius * scale) / PIXELS_PER_CHORD, 2));
      for (let chord = 1; chord <= chords; chord++) {
        const angle = from + ((to - from) * chord) / chords;
        lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    },
    closePath(): void {
      line.push(line[0]);
    },
  });
  return lines;
}
