import type { Point } from "@bearings/core";
import { SCENARIO_TOLERANCE } from "@bearings/formats";
import type { Terrain } from "./contenders/contender.ts";

export interface Trip {
  readonly from: Point;
  readonly to: Point;
  /** The least cost, or Infinity if there is no route. */
  readonly cost: number;
}

/** Walks a route over the terrain: it must join the trip's ends, cut no wall or corner, and cost the least. */
export function isRightRoute(terrain: Terrain, trip: Trip, route: readonly Point[]): boolean {
  if (trip.cost === Infinity || route.length === 0) return trip.cost === Infinity && route.length === 0;
  let { x, y } = trip.from;
  let cost = 0;
  for (const next of route) {
    while (x !== next.x || y !== next.y) {
      const [stepX, stepY] = [Math.sign(next.x - x), Math.sign(next.y - y)];
      if (terrain[y][x + stepX] === Infinity || terrain[y + stepY][x] === Infinity) return false;
      x += stepX;
      y += stepY;
      cost += Math.hypot(stepX, stepY) * terrain[y][x];
    }
  }
  return x === trip.to.x && y === trip.to.y && Math.abs(cost - trip.cost) <= SCENARIO_TOLERANCE;
}
