import { badArgument } from "../errors/checks.ts";
import type { Maze } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { ObstacleSet, type Obstacles } from "../movement/obstacles.ts";
import { worldOrBoard } from "./ways.ts";
import { TileWorld, type World } from "./world.ts";

/**
 * Makes a set of obstacles for one maze, or for every unit's map of a world. It takes a byte a tile, so make it once
 * and reuse it.
 */
export function createObstacles(map: World | Maze, points: Iterable<Point> = []): Obstacles {
  const target = worldOrBoard(map);
  const obstacles = new ObstacleSet(target.grid, target instanceof TileWorld ? target : target.owner);
  if (typeof points?.[Symbol.iterator] !== "function") throw badArgument("points", "a list of points", points);
  for (const point of points) obstacles.add(point);
  return obstacles;
}
