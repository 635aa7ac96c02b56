import { lengthOf } from "../any-angle/geometry.ts";
import { reviewRest, reviewTrip } from "./arrival.ts";
import type { Body } from "./body.ts";
import { LOOKS_AHEAD } from "./course.ts";
import { takeLink } from "./jumps.ts";
import { adjustForTraffic, reviewPush } from "./streams.ts";
import type { Tick } from "./tick.ts";

/** Bodies whose centres are nearer than this share of their summed radii move apart. */
const OVERLAPPING = 0.8;

/**
 * Updates a body's progress, and chooses its preferred velocity for this tick. The slow checks run only if `isItsTurn`.
 */
export function decide(body: Body, isItsTurn: boolean, tick: Tick): void {
  const { course } = body;
  keepToRoute(body, isItsTurn, tick);
  if (body.leader?.isReturning && body.leader !== body && (body.hasArrived || body.isReturning)) {
    body.displacement += tick.passed * Math.max(lengthOf(body.lastVelocityX, body.lastVelocityY), body.speed / 4);
  }
  if (body.hasArrived && isItsTurn) reviewRest(body, tick);
  else if (!body.isResting) reviewTrip(body, isItsTurn, tick);
  if (!body.isResting) {
    if (course.isAtLink) takeLink(body, tick.neighbours);
    reviewPush(body, tick);
  }

  const isWalking = !body.isResting && course.toBend > 0;
  const pace = Math.min(body.speed, course.toBend / tick.length);
  body.leader = null;
  body.headingX = isWalking ? (course.next.x - body.x) / course.toBend : 0;
  body.headingY = isWalking ? (course.next.y - body.y) / course.toBend : 0;
  body.preferredX = body.headingX * pace;
  body.preferredY = body.headingY * pace;
  if (isWalking && body.near.length > 0) adjustForTraffic(body, tick);
  if (body.mayOverlap) spreadOut(body, tick);
}

function keepToRoute(body: Body, isItsTurn: boolean, tick: Tick): void {
  const { course } = body;
  if (course.hasMovedGoal && (isItsTurn || course.left < LOOKS_AHEAD)) {
    const { left } = course;
    course.retarget(body);
    body.allowFor(course.left - left);
  }
  if (!course.hasRoute || (body.hasArrived && tick.now - body.pushedAt > 1)) return;
  course.follow(body);
  if (course.replan === "needed" || !(isItsTurn || course.toBend < 2 * body.speed * tick.length)) return;
  if (!(course.toBend < 2 * LOOKS_AHEAD && course.cutAhead(body))) course.rejoin(body);
}

function spreadOut(body: Body, { neighbours, random, now }: Tick): void {
  let [x, y] = [0, 0];
  body.mayOverlap = false;
  for (const other of neighbours.around(body)) {
    const depth = OVERLAPPING * (body.radius + other.radius) - body.distanceTo(other);
    if (depth <= 0) continue;
    body.mayOverlap = true;
    other.mayOverlap = true;
    // A random offset separates two bodies that are on exactly the same point.
    const across = body.acrossTo(other) + (random.fraction() - 0.5) * depth;
    const down = body.downTo(other) + (random.fraction() - 0.5) * depth;
    x -= across / lengthOf(across, down);
    y -= down / lengthOf(across, down);
  }
  if (!body.mayOverlap) return;
  body.preferredX = (x * body.speed) / lengthOf(x, y);
  body.preferredY = (y * body.speed) / lengthOf(x, y);
  body.leader = body;
  body.pushedAt = now;
}
