import type { Point } from "@bearings/core";
import library from "javascript-astar";
import type { Terrain } from "../course.ts";
import type { Finder } from "./contender.ts";

const WALL = 0;

/** javascript-astar as a contender. It runs only without diagonals, because its diagonals always cut corners. */
export function javascriptAstar(terrain: Terrain): Finder<Point[]> {
  const columns = terrain[0].map((_, x) => terrain.map((row) => (row[x] === Infinity ? WALL : row[x])));
  const graph = new library.Graph(columns);
  return {
    reset: (): void => graph.cleanDirty(),
    find(from: Point, to: Point): Point[] {
      const start = graph.grid[from.x][from.y];
      const path = library.astar.search(graph, start, graph.grid[to.x][to.y]);
      // The library leaves the start closed, which would act as a wall in later searches.
      graph.markDirty(start);
      return path;
    },
    points: (path: Point[], from: Point): Point[] => (path.length === 0 ? [] : [from, ...path]),
  };
}
