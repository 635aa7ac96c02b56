import type { Point } from "../../maze/shapes/grid.ts";
import { distance } from "./geometry.ts";
import type { Ground } from "./ground.ts";
import { Lattice } from "./lattice.ts";
import { type Aim, endFrom } from "./walks.ts";

/**
 * Adds a short detour wherever a body would touch a wall along a walk. The body must fit at the start. The walk ends at
 * `aim`, if that is given. Returns null if there is no way through near the walk.
 */
export function withDetours(ground: Ground, walk: readonly Point[], aim?: Aim): Point[] | null {
  const points = [walk[0]];
  const steps = aim === undefined ? walk.length - 1 : walk.length;
  for (let index = 1, last = 0; index <= steps; index++) {
    const here = points[points.length - 1];
    const end = index < walk.length ? walk[index] : endFrom(ground, here, aim as Aim);
    if (distance(here, end) === 0) continue;
    if (ground.costOf(here, end) < Infinity) points.push(end);
    else if (index < steps && !ground.fits(end)) continue;
    else {
      const target = index < walk.length ? { to: end, within: 0 } : (aim as Aim);
      const allows = isNear(ground, [...walk.slice(last, index), end]);
      const [detour] = new Lattice(ground, here, target, allows).search() ?? [];
      if (detour === undefined) return null;
      for (const point of detour.slice(1)) points.push(point);
    }
    last = index;
  }
  return points;
}

/**
 * Returns a test of whether a point is in the bounding box of some others, with a margin for the body to step aside.
 */
function isNear(ground: Ground, points: readonly Point[]): (point: Point) => boolean {
  const margin = 2 * ground.radius + 1;
  const [left, top, right, bottom] = points.reduce(
    (box, { x, y }) => [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return (point) => {
    const { x, y } = ground.imageOf(point, middle);
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  };
}
