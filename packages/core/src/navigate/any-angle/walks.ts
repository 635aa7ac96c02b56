import { pointOf } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { between, distance, TOUCH } from "./geometry.ts";
import type { Ground } from "./ground.ts";

/** A route: lists of points that straight lines join. A link leads from the end of each list to the start of the next. */
export type Walks = Point[][];

/** Where a route is to end: at most `within` from `to`, in a straight line that ignores walls. */
export interface Aim {
  readonly to: Point;
  readonly within: number;
}

/** Where the line from a point to the goal comes in range. */
export function endFrom(ground: Ground, from: Point, { to, within }: Aim): Point {
  const goal = ground.imageOf(to, from);
  if (within === 0) return goal;
  // Stop just inside the range, so that rounding cannot put the end outside it.
  return between(goal, from, Math.min(Math.max(within - TOUCH / 4, 0) / (distance(from, goal) || 1), 1));
}

/** The links that lead out of the tile at a point, with their whole costs. */
export function jumpsFrom(ground: Ground, from: Point): { to: Point; cost: number }[] {
  const { graph, grid } = ground;
  const { list } = graph;
  list.count = 0;
  graph.addLinks(ground.tileAt(from), false);
  graph.addExtraCosts(ground.tileAt(from), false);
  return list.list().map((tile) => ({ to: pointOf(grid, tile), cost: list.costOf(tile) }));
}

/** The cost of the link from one point to another, or Infinity if there is none. */
export const jumpCost = (ground: Ground, from: Point, to: Point): number =>
  jumpsFrom(ground, from).find((jump) => ground.tileAt(jump.to) === ground.tileAt(to))?.cost ?? Infinity;

/** The cost of a route. Its lines must be clear. */
export function costOfWalks(ground: Ground, walks: Walks): number {
  let cost = 0;
  for (const [index, walk] of walks.entries()) {
    if (index > 0) cost += jumpCost(ground, walks[index - 1].at(-1) as Point, walk[0]);
    for (let leg = 1; leg < walk.length; leg++) cost += ground.costOfClearLine(walk[leg - 1], walk[leg]);
  }
  return cost;
}
