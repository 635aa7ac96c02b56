import type { Plane } from "./pixels.ts";

const FAR = 2 ** 24;

/** The distance from each pixel to the nearest one that is set, by a chamfer distance transform. */
export function distancesFrom({ width, height, data }: Plane): Float32Array {
  const distances = new Float32Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel++) distances[pixel] = data[pixel] === 0 ? FAR : 0;
  for (const step of [1, -1]) {
    let pixel = step > 0 ? 0 : data.length - 1;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++, pixel += step) {
        let least = distances[pixel];
        if (least === 0) continue;
        if (column > 0) least = Math.min(least, distances[pixel - step] + 1);
        if (row > 0) {
          const behind = pixel - step * width;
          least = Math.min(least, distances[behind] + 1);
          if (column > 0) least = Math.min(least, distances[behind - step] + Math.SQRT2);
          if (column < width - 1) least = Math.min(least, distances[behind + step] + Math.SQRT2);
        }
        distances[pixel] = least;
      }
    }
  }
  return distances;
}
