import { directionOf, includes } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";

/** The length of the canonical route between two square tiles, a sweep and then a run. Infinity if a wall is in its way. */
export function directLength(
  { board: { grid, exits }, movement, lengths }: MoveGraph,
  from: number,
  to: number,
): number {
  const { allowed, diagonals } = movement;
  let across = grid.xOf(to) - grid.xOf(from);
  let down = grid.yOf(to) - grid.yOf(from);
  let length = 0;
  for (let tile = from; tile !== to; ) {
    const stepY = Number(down > 0) - Number(down < 0);
    const stepX = stepY === 0 || diagonals !== "never" ? Number(across > 0) - Number(across < 0) : 0;
    const direction = directionOf(stepX, stepY);
    const steps = Math.min(Math.abs(stepX === 0 ? down : across), Math.abs(stepY === 0 ? across : down));
    for (let left = steps, offset = grid.step(tile, direction) - tile; left > 0; left--, tile += offset) {
      if (!includes(allowed[exits[tile]], direction)) return Infinity;
    }
    across -= steps * stepX;
    down -= steps * stepY;
    length += steps * lengths[direction];
  }
  return length;
}
