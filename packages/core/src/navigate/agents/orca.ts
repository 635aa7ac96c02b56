// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011).
//
// The relative velocities at which two discs would collide within some time form a cone with a rounded tip. Take the
// smallest change that leaves the cone, and let each agent make its share of that change. The allowed velocities are
// then a half-plane.

import { lengthOf } from "../any-angle/geometry.ts";
import type { Body } from "./body.ts";
import type { HalfPlanes } from "./half-planes.ts";

/**
 * Limits a body to the velocities that avoid another for `horizon` seconds, if the other makes the rest of the change.
 */
export function avoid(limits: HalfPlanes, body: Body, other: Body, share: number, horizon: number): void {
  const x = body.acrossTo(other);
  const y = body.downTo(other);
  const radius = body.radius + other.radius;
  const squared = x * x + y * y;
  if (squared <= radius * radius) return;
  // A body that has been slowed still wants its preferred velocity, so mix that in to make it steer around.
  const ownX = (body.lastVelocityX + body.preferredX) / 2;
  const ownY = (body.lastVelocityY + body.preferredY) / 2;
  const relativeX = ownX - other.lastVelocityX;
  const relativeY = ownY - other.lastVelocityY;
  const fromTipX = relativeX - x / horizon;
  const fromTipY = relativeY - y / horizon;
  const fromTip = lengthOf(fromTipX, fromTipY);
  let normalX: number;
  let normalY: number;
  let change: number;
  if (-(fromTipX * x + fromTipY * y) > radius * fromTip) {
    normalX = fromTipX / fromTip;
    normalY = fromTipY / fromTip;
    change = radius / horizon - fromTip;
  } else {
    // Leave by the nearer side of the cone. In a head-on meeting, both bodies turn to the same side of their own
    // heading.
    const side = x * fromTipY - y * fromTipX >= 0 ? 1 : -1;
    const leg = Math.sqrt(squared - radius * radius);
    normalX = (-x * radius - side * y * leg) / squared;
    normalY = (-y * radius + side * x * leg) / squared;
    change = -(relativeX * normalX + relativeY * normalY);
  }
  limits.add(normalX, normalY, normalX * ownX + normalY * ownY + share * change);
}
