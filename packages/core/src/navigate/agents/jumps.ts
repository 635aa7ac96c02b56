// The two ways in which a body changes place without walking: over a link, and out of a wall that was built on it.

import type { Point } from "../../maze/shapes/grid.ts";
import type { Body } from "./body.ts";
import type { Neighbours } from "./neighbours.ts";
import { nearestFit, nearestPlace } from "./room.ts";

/** A body looks for floor within this many tiles. If there is none, it stays in the wall, with no route. */
const FARTHEST_ESCAPE = 32;

/** Moves a body to the link's other end or, if that is occupied, beside it. If there is no room, the body waits. */
export function takeLink(body: Body, neighbours: Neighbours): void {
  const { ground, course } = body;
  const exit = course.linkExit;
  const isBeside = (place: Point): boolean => ground.costOf(exit, place) + ground.costOf(place, exit) < Infinity;
  const place = nearestPlace(exit, 0.5, (near) => isBeside(near) && isFree(near, body, neighbours));
  if (place === null) return;
  course.passLink();
  jump(body, place, neighbours);
}

export function leaveWall(body: Body, neighbours: Neighbours): void {
  const { ground } = body;
  const isRoomy = (place: Point): boolean => ground.fits(place) && isFree(place, body, neighbours);
  const beside = ground.isFloorAt(body) ? nearestFit(ground, body) : null;
  const place = beside !== null && isRoomy(beside) ? beside : nearestPlace(body, FARTHEST_ESCAPE, isRoomy);
  if (place !== null) jump(body, place, neighbours);
  body.course.replan = "needed";
}

const isFree = (place: Point, body: Body, neighbours: Neighbours): boolean =>
  neighbours.find(place.x, place.y, body.radius, body, []).length === 0;

function jump(body: Body, { x, y }: Point, neighbours: Neighbours): void {
  body.moveTo(x, y);
  body.course.follow(body);
  neighbours.sort();
}
