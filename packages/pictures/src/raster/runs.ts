import type { Plane } from "./pixels.ts";

/** How wide a picture's lines are, and the spaces between them, in pixels. 0 if it has none. */
export interface Widths {
  readonly wall: number;
  readonly corridor: number;
}

const MOST_LINES = 256;

/** The value below which this share of some numbers lie. 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.min(Math.floor(share * values.length), values.length - 1)] ?? 0;
}

/**
 * Estimates the widths from the runs along rows and columns. Most cross a wall or a corridor, and those that go along
 * one are longer.
 */
export function widthsOf({ width, height, data }: Plane): Widths {
  const [floors, walls]: number[][] = [[], []];
  const scan = (lines: number, lineStep: number, length: number, step: number): void => {
    // An odd stride avoids sampling only the wall lines of a maze of tiles.
    for (let line = 0; line < lines; line += Math.floor(lines / MOST_LINES) | 1) {
      for (let at = 0, start = 0, pixel = line * lineStep; at < length; at++, pixel += step) {
        if (at < length - 1 && data[pixel] === data[pixel + step]) continue;
        if (data[pixel] !== 0) walls.push(at + 1 - start);
        else if (start > 0 && at < length - 1) floors.push(at + 1 - start);
        start = at + 1;
      }
    }
  };
  scan(height, width, width, 1);
  scan(width, 1, height, width);
  return { wall: usualOf(walls), corridor: usualOf(floors) };
}

/**
 * Each run is weighted by the square root of its length, so that neither a ragged edge nor an empty space outweighs the
 * corridors.
 */
function usualOf(runs: readonly number[]): number {
  let rest = 0.35 * runs.reduce((sum, length) => sum + Math.sqrt(length), 0);
  for (const length of Int32Array.from(runs).sort()) {
    rest -= Math.sqrt(length);
    if (rest <= 0) return length;
  }
  return 0;
}
