import type { Size } from "@bearings/core/internal/maze";

/** The outermost positions of a rectangle, clockwise from the top left. */
export function rimOf({ width, height }: Size): Int32Array {
  if (width === 1 || height === 1) return Int32Array.from({ length: width * height }, (_, position) => position);
  const rim = new Int32Array(2 * (width + height) - 4);
  let at = 0;
  for (let x = 0; x < width - 1; x++) rim[at++] = x;
  for (let y = 0; y < height - 1; y++) rim[at++] = y * width + width - 1;
  for (let x = 0; x < width - 1; x++) rim[at++] = width * height - 1 - x;
  for (let y = height - 1; y > 0; y--) rim[at++] = y * width;
  return rim;
}
