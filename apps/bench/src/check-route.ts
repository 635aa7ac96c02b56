import type { Point } from "@bearings/core";
import { SCENARIO_TOLERANCE } from "@bearings/formats";
import type { Terrain, Trip } from "./course.ts";

/**
 * Walks a route over the terrain, and returns how much more it costs than the cheapest, as a share. It is Infinity if
 * the route misses the trip's ends, or cuts a wall or a corner.
 */
export function excessOf(terrain: Terrain, trip: Trip, route: readonly Point[]): number {
  if (trip.cost === Infinity || route.length === 0) return trip.cost === Infinity && route.length === 0 ? 0 : Infinity;
  let { x, y } = trip.from;
  let cost = 0;
  for (const next of route) {
    while (x !== next.x || y !== next.y) {
      const [stepX, stepY] = [Math.sign(next.x - x), Math.sign(next.y - y)];
      if (terrain[y][x + stepX] === Infinity || terrain[y + stepY][x] === Infinity) return Infinity;
      x += stepX;
      y += stepY;
      cost += Math.hypot(stepX, stepY) * terrain[y][x];
    }
  }
  if (x !== trip.to.x || y !== trip.to.y || cost < trip.cost - SCENARIO_TOLERANCE) return Infinity;
  return cost <= trip.cost + SCENARIO_TOLERANCE ? 0 : cost / trip.cost - 1;
}
