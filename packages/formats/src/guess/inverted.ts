import { type Board, WALL } from "@bearings/core/internal/maze";

const LEAST_SIDE = 5;

/** With wall and floor swapped, a maze has a ring of floor all round it but for two doors, and mostly wall just inside. */
export function looksInverted({ grid: { width, height }, kinds }: Board): boolean {
  if (Math.min(width, height) < LEAST_SIDE) return false;
  const wallsAtDepth = (depth: number): number => {
    const wallAt = (x: number, y: number): number => Number(kinds[y * width + x] === WALL);
    let walls = 0;
    for (let x = depth; x < width - depth; x++) walls += wallAt(x, depth) + wallAt(x, height - 1 - depth);
    for (let y = depth + 1; y < height - 1 - depth; y++) walls += wallAt(depth, y) + wallAt(width - 1 - depth, y);
    return walls;
  };
  return wallsAtDepth(0) <= 2 && wallsAtDepth(1) > width + height - 6;
}
