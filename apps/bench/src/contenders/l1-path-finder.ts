import type { Point } from "@bearings/core";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import type { Terrain } from "../course.ts";
import { type Finder, wallsOf } from "./contender.ts";

/**
 * l1-path-finder as a contender. It has no diagonals, prepares an index, and returns waypoints as one flat list of
 * numbers.
 */
export function l1PathFinder(terrain: Terrain): Finder<number[]> {
  const [width, height] = [terrain[0].length, terrain.length];
  const planner = createPlanner(ndarray(Uint8Array.from(wallsOf(terrain).flat()), [width, height], [1, width]));
  return {
    find(from: Point, to: Point): number[] {
      const path: number[] = [];
      planner.search(from.x, from.y, to.x, to.y, path);
      return path;
    },
    points: (path: number[]): Point[] =>
      Array.from({ length: path.length / 2 }, (_, index) => ({ x: path[2 * index], y: path[2 * index + 1] })),
  };
}
