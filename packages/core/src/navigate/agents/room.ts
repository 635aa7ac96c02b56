import type { Point } from "../../maze/shapes/grid.ts";
import { distance, TOUCH, tileOf } from "../any-angle/geometry.ts";
import type { Ground } from "../any-angle/ground.ts";

/**
 * A place near a point on floor where the body fits: the point itself, or one at most about a radius away. Null if
 * there is none.
 */
export function nearestFit(ground: Ground, point: Point): Point | null {
  const { radius } = ground;
  let place = point;
  // First try stepping straight away from the nearest wall. That is enough for one wall, or for a room's corner.
  for (let walls = 0; walls < 3; walls++) {
    const gap = ground.clearance(place.x, place.y, radius);
    if (gap >= radius - TOUCH) return place;
    if (gap === 0) break;
    const stretch = radius / gap - 1;
    place = { x: place.x + stretch * ground.awayX, y: place.y + stretch * ground.awayY };
  }
  const tile = { x: tileOf(point.x), y: tileOf(point.y) };
  if (ground.fits(tile)) return tile;
  // The body must cover the point, or it could be on the other side of a wall.
  return nearestPlace(point, radius, (near) => distance(near, point) <= radius && ground.fits(near));
}

/** Of the points half a tile apart that pass a test, the nearest to `point` in the first ring that has one. */
export function nearestPlace(point: Point, reach: number, passes: (place: Point) => boolean): Point | null {
  const [middleX, middleY] = [Math.round(2 * point.x), Math.round(2 * point.y)];
  for (let ring = 0; ring <= 2 * reach + 1; ring++) {
    const places: Point[] = [];
    for (let down = -ring; down <= ring; down++) {
      const stride = Math.abs(down) === ring ? 1 : 2 * ring;
      for (let across = -ring; across <= ring; across += stride)
        places.push({ x: (middleX + across) / 2, y: (middleY + down) / 2 });
    }
    const place = places.sort((a, b) => distance(a, point) - distance(b, point)).find(passes);
    if (place !== undefined) return place;
  }
  return null;
}
