import { doubled } from "../../collections/doubled.ts";
import type { Point, Size } from "../../maze/shapes/grid.ts";
import { HAIR } from "../../world/sight/shadowcaster.ts";
import type { Wedge } from "../../world/sight/wedges.ts";

/**
 * `Shadowcaster.scan` for the usual case, square tiles whose opacity is in an array. It is faster, as a row is then a
 * stride through that array, and the map's edge and the radius only shorten it.
 */
export class SquareView {
  /** The x and y of each tile seen. */
  private seen: Int32Array = new Int32Array(1024);
  /** The sectors that wait to be scanned, as a depth and two slopes each. */
  private sectors: Float64Array = new Float64Array(96);
  /** For each depth, the last column that is within the radius. */
  private rowEnds: Int32Array = new Int32Array(0);
  private radius = -1;

  look(map: Size, opacity: Uint8Array, wedges: readonly Wedge[], x: number, y: number, radius: number): Point[] {
    this.measureRows(Math.min(radius, map.width + map.height));
    this.seen[0] = x;
    this.seen[1] = y;
    let end = 2;
    for (const wedge of wedges) end = this.scan(map, opacity, wedge, x, y, end);
    const { seen } = this;
    const points = new Array<Point>(end >> 1);
    for (let index = 0; index < end; index += 2) points[index >> 1] = { x: seen[index], y: seen[index + 1] };
    return points;
  }

  private measureRows(radius: number): void {
    if (radius === this.radius) return;
    this.radius = radius;
    this.rowEnds = new Int32Array(Math.floor(radius) + 1);
    for (let depth = 0; depth <= radius; depth++) this.rowEnds[depth] = Math.sqrt(radius ** 2 - depth ** 2) + HAIR;
  }

  /** Writes to `seen` from `start` on, and returns where it stopped. */
  private scan(map: Size, opacity: Uint8Array, wedge: Wedge, fromX: number, fromY: number, start: number): number {
    const { width, height } = map;
    const { outX, outY, alongX, alongY, ownsFirst } = wedge;
    const { rowEnds } = this;
    const deepest = Math.min(rowEnds.length - 1, roomTowards(outX, fromX, width) + roomTowards(outY, fromY, height));
    const widest = roomTowards(alongX, fromX, width) + roomTowards(alongY, fromY, height);
    const stride = alongY * width + alongX;
    let { seen, sectors } = this;
    let end = start;
    sectors[0] = 1;
    sectors[1] = 0;
    sectors[2] = 1;
    for (let top = 3; top > 0; ) {
      const high = sectors[--top];
      let low = sectors[--top];
      let isLit = true;
      for (let depth = sectors[--top] | 0; isLit && depth <= deepest; depth++) {
        const first = (depth * low + (0.5 + HAIR)) | 0;
        const last = Math.min((depth * high + (0.5 - HAIR)) | 0, rowEnds[depth], widest);
        const unowned = ownsFirst ? depth : 0;
        // Only at a row's ends can the light miss the middle of a tile.
        const missedFirst = first > depth * low - HAIR ? -1 : first;
        const missedLast = last < depth * high + HAIR ? -1 : last;
        while (end + 2 * depth + 2 > seen.length) seen = this.seen = doubled(seen);
        let x = fromX + depth * outX + first * alongX;
        let y = fromY + depth * outY + first * alongY;
        isLit = false;
        for (let column = first, tile = y * width + x; column <= last; column++, tile += stride) {
          const isOpaque = opacity[tile] !== 0;
          if (isOpaque && isLit) {
            if (top === sectors.length) sectors = this.sectors = doubled(sectors);
            sectors[top++] = depth + 1;
            sectors[top++] = low;
            sectors[top++] = (column - 0.5) / depth;
          }
          if (isOpaque) low = (column + 0.5) / depth;
          isLit = !isOpaque;
          if (column !== unowned && (isOpaque || (column !== missedFirst && column !== missedLast))) {
            seen[end++] = x;
            seen[end++] = y;
          }
          x += alongX;
          y += alongY;
        }
      }
    }
    return end;
  }
}

/** The tiles between a coordinate and the map's edge, in the direction of a step of -1, 0 or 1. */
const roomTowards = (step: number, from: number, side: number): number =>
  step === 0 ? 0 : step < 0 ? from : side - 1 - from;
