import { IntList } from "@bearings/core/internal/maze";
import type { Plane } from "./pixels.ts";

/** Depths are sorted to this fraction of a pixel. */
const STEPS_A_PIXEL = 4;

/**
 * Distance-ordered homotopic thinning: removes set pixels from the edges inwards, without cutting a piece or changing
 * its holes. Pixels with a depth of `deepest` or more stay, and so do the `anchors`. What remains between them are
 * 4-connected lines, a pixel wide, along the ridges of `depths`. The plane's outermost pixels must not be set.
 */
export function thin({ width, data }: Plane, depths: Float32Array, deepest: number, anchors: readonly number[]): void {
  const byDepth = Array.from({ length: Math.ceil(STEPS_A_PIXEL * deepest) + 1 }, () => new IntList());
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (data[pixel] !== 0 && depths[pixel] < deepest) byDepth[Math.floor(STEPS_A_PIXEL * depths[pixel])].push(pixel);
  }
  // Clockwise from the east, and the first again.
  const ring = [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width, 1];
  /** A pixel is simple, and so can be removed, if Yokoi's connectivity number is 1. */
  const isSimple = (pixel: number): boolean => {
    let arcs = 0;
    for (let side = 0; side < 8; side += 2) {
      arcs += data[pixel + ring[side]] & ~(data[pixel + ring[side + 1]] & data[pixel + ring[side + 2]]);
    }
    return arcs === 1;
  };

  // A pixel that could not be removed in its turn is tried again whenever a neighbour is removed.
  const hadTurn = new Uint8Array(data.length);
  const waiting = new IntList();
  for (const layer of byDepth) {
    while (layer.length > 0) {
      const next = layer.pop();
      if (anchors.includes(next)) continue;
      hadTurn[next] = 1;
      for (waiting.push(next); waiting.length > 0; ) {
        const pixel = waiting.pop();
        if (data[pixel] === 0 || !isSimple(pixel)) continue;
        data[pixel] = 0;
        for (let side = 0; side < 8; side++) {
          if (data[pixel + ring[side]] & hadTurn[pixel + ring[side]]) waiting.push(pixel + ring[side]);
        }
      }
    }
  }
}
