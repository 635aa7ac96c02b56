import { EAST, SOUTH } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Carver } from "../carver.ts";

interface Room {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Recursive division, the only maze generator that builds walls: split an open room with a wall that has one gap, and
 * do the same to both halves until only corridors are left. A list of rooms replaces the recursion.
 *
 * Gives a perfect maze of nested boxes with long straight walls. Linear time.
 */
export function* division(carver: Carver): Steps {
  const { grid, random } = carver;
  const rooms: Room[] = [{ x: 0, y: 0, width: grid.width, height: grid.height }];

  const buildWall = (first: number, length: number, side: number): void => {
    const gap = random.below(length);
    const along = side === SOUTH ? 1 : grid.width;
    for (let index = 0; index < length; index++) if (index !== gap) carver.build(first + index * along, side);
  };

  for (let room = rooms.pop(); room !== undefined; room = rooms.pop()) {
    const { x, y, width, height } = room;
    if (width < 2 || height < 2) continue;
    if (height > width || (height === width && random.coin())) {
      const above = 1 + random.below(height - 1);
      buildWall(grid.positionOf(x, y + above - 1), width, SOUTH);
      rooms.push({ x, y: y + above, width, height: height - above }, { x, y, width, height: above });
    } else {
      const left = 1 + random.below(width - 1);
      buildWall(grid.positionOf(x + left - 1, y), height, EAST);
      rooms.push({ x: x + left, y, width: width - left, height }, { x, y, width: left, height });
    }
    if (carver.budget.spend(Math.min(width, height))) yield;
  }
}
