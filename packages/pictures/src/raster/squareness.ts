import type { Plane } from "./pixels.ts";

/** A figure with less squareness than this is round, hexagonal or freehand. */
export const LEAST_SQUARENESS = 0.4;

/** From 0 to 1: how nearly all edges run in two directions at right angles, however they are turned. */
export function squarenessOf({ width, height, data }: Plane): number {
  let [cos, sin, total] = [0, 0, 0];
  for (let y = 3; y < height - 3; y += 1 + Math.floor(height / 256)) {
    for (let x = 3, pixel = y * width + x; x < width - 3; x++, pixel++) {
      if (data[pixel] === data[pixel + 1] && data[pixel] === data[pixel + width]) continue;
      let dx = 0;
      let dy = 0;
      for (let down = -3; down <= 3; down++) {
        for (let across = -3; across <= 3; across++) {
          const weight = data[pixel + down * width + across] * Math.max(12 - across * across - down * down, 0);
          dx += across * weight;
          dy += down * weight;
        }
      }
      const [angle, strength] = [4 * Math.atan2(dy, dx), Math.hypot(dx, dy)];
      cos += strength * Math.cos(angle);
      sin += strength * Math.sin(angle);
      total += strength;
    }
  }
  return Math.hypot(cos, sin) / Math.max(total, 1);
}
