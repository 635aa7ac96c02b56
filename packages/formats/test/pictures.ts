import { toMatrix } from "@bearings/core";
import { encode } from "fast-png";

export const WHITE = [255, 255, 255, 255];
export const BLACK = [0, 0, 0, 255];

/** An RGBA image, as another program would make it: with no note of where its grid is. */
export function imageOf(width, height, colourAt) {
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(colourAt(x, y), 4 * (y * width + x));
  return encode({ width, height, data });
}

/**
 * A maze drawn with walls `thickness` pixels wide, `pitch` apart. For tiles, the pitch is two thicknesses.
 * With `samples` above 1, edges that fall inside a pixel are blended.
 */
export function drawingOf(maze, look) {
  const { pitch, thickness = pitch / 2, margin = 0, heavier = 0, samples = 1, wall = BLACK, floor = WHITE } = look;
  const tiles = toMatrix(maze);
  const sizeOf = (count) => Math.floor(count / 2) * pitch + (count % 2) * thickness;
  const [width, height] = [sizeOf(tiles[0].length), sizeOf(tiles.length)];
  const tileAt = (at, count) => {
    const cell = Math.floor(at / pitch);
    return at < 0 ? 0 : Math.min(2 * cell + Number(at - cell * pitch >= thickness), count - 1);
  };
  const isWall = (x, y) => {
    if (Math.min(x, y, width - x - 1e-9, height - y - 1e-9) < -heavier) return 0;
    return tiles[tileAt(y, tiles.length)][tileAt(x, tiles[0].length)];
  };
  const offsets = Array.from({ length: samples }, (_, index) => (index + 0.5) / samples - margin);
  return imageOf(Math.round(width + 2 * margin), Math.round(height + 2 * margin), (x, y) => {
    let share = 0;
    for (const dy of offsets) for (const dx of offsets) share += isWall(x + dx, y + dy) / samples ** 2;
    return look.over?.(x, y) ?? wall.map((value, channel) => Math.round(share * value + (1 - share) * floor[channel]));
  });
}
