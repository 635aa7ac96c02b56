// Decides when an agent has arrived, and when it goes back after making way. Many agents that are sent to one place
// cannot all stand on it. They push in until they fill a disc around it (a gathering), and rest there.

import type { Body } from "./body.ts";
import { REACHED } from "./course.ts";
import { leastProgressOf, startStream } from "./streams.ts";
import type { Tick } from "./tick.ts";

/**
 * - `moving`: on its way, or waiting its turn.
 * - `arrived`: on its goal or within range of it or, if others were sent there too, as near as they let it come.
 * - `stuck`: others have kept it from coming any nearer for ten seconds. It goes on when it can.
 * - `unreachable`: the map has no route for its body. It stands and makes way, and sets off when an edit opens one.
 */
export type AgentStatus = "moving" | "arrived" | "stuck" | "unreachable";

/**
 * Times, in seconds. If walls leave no room for a disc, an agent rests after pushing for RESTS_AFTER without progress.
 */
const STUCK_AFTER = 10;
const RETURNS_AFTER = 0.4;
const RESTS_AFTER = 2;

/** The share of a gathering's disc that its bodies cover. */
const DENSITY = 0.7;

/** Bodies touch if the room between them is less than this share of their summed radii. */
const TOUCHING = 0.2;

export function statusOf(body: Body): AgentStatus {
  if (body.hasArrived) return "arrived";
  if (!body.course.hasRoute) return "unreachable";
  return body.sinceGain > STUCK_AFTER ? "stuck" : "moving";
}

/** Starts a trip, for a new order or to return after making way. */
export function startTrip(body: Body, isReturning: boolean, tick: Tick): void {
  body.displacement = isReturning ? body.displacement : 0;
  body.failures = 0;
  body.hasArrived = false;
  body.isGathered = false;
  body.isReturning = isReturning;
  body.leastLeft = body.course.left;
  body.sinceGain = 0;
  startStream(body, tick);
  if (isThere(body, 0)) arrive(body, false);
}

/** Updates a moving body's progress, and checks whether it has arrived. The slow checks run only if `isItsTurn`. */
export function reviewTrip(body: Body, isItsTurn: boolean, tick: Tick): void {
  body.sinceGain += tick.passed;
  if (body.course.left < body.leastLeft - leastProgressOf(body)) {
    body.leastLeft = body.course.left;
    body.sinceGain = 0;
    body.failures = 0;
  }
  const isHeldUp = tick.neighbours.around(body).length > 0 && body.sinceGain > (body.isReturning ? 1 : 0.3);
  if (isThere(body, isHeldUp && body.course.order.within === 0 ? body.radius / 2 : 0)) arrive(body, false);
  else if (isItsTurn && isGathered(body, tick)) arrive(body, true);
}

/**
 * Checks whether a body that has arrived must go back. The more it has been pushed, the farther off it may rest, so
 * that a tight group settles.
 */
export function reviewRest(body: Body, tick: Tick): void {
  const isLeftAlone = tick.now - body.pushedAt > RETURNS_AFTER;
  if (isThere(body, body.radius * (isLeftAlone ? Math.min(0.1 + body.displacement / 10, 0.5) : 1))) return;
  body.isGathered = body.course.hasRoute && isGathered(body, tick);
  if (!body.isGathered) startTrip(body, true, tick);
}

/** Whether a body is on its goal or in range of it, with a tolerance of `slack`. */
function isThere(body: Body, slack: number): boolean {
  const { course } = body;
  const { to, within } = course.order;
  if (within > 0 && body.distanceTo(to) <= within + slack) return true;
  return course.hasRoute && course.left <= REACHED + slack;
}

function arrive(body: Body, isGathered: boolean): void {
  body.hasArrived = true;
  body.isGathered = isGathered;
  body.impatience = 0;
  if (!isGathered) body.course.left = 0;
}

/** Whether a body is as near to its goal as the agents that have already arrived allow. */
function isGathered(body: Body, { neighbours }: Tick): boolean {
  const { course, radius } = body;
  const away = course.left + course.order.within;
  const isMate = (other: Body): boolean => other.hasArrived && body.goalGapTo(other) < away / 2 + radius + other.radius;
  let isTouching = false;
  let isLeaning = false;
  for (const other of neighbours.around(body)) {
    const touching = (body.hasArrived ? 2 : 1) * TOUCHING * (radius + other.radius);
    if (!isMate(other) || body.gapTo(other) > touching) continue;
    isTouching = true;
    isLeaning ||= other.course.left < course.left;
  }
  if (body.isGathered && isLeaning) return true;
  if (!isTouching && !body.hasArrived) return false;

  let isTaken = false;
  let area = radius * radius;
  for (const other of neighbours.bodies) {
    if (other === body || !isMate(other)) continue;
    isTaken ||= body.goalGapTo(other) < 0.95 * (radius + other.radius);
    area += other.radius * other.radius;
  }
  // A body that has arrived before does not push in again, unless the range probably has room for it.
  const { within } = course.order;
  const hasPressed =
    body.sinceGain > RESTS_AFTER || ((body.hasArrived || body.isReturning) && 4 * area > within * within);
  return isTaken && (DENSITY * away * away <= area || (isLeaning && hasPressed));
}
