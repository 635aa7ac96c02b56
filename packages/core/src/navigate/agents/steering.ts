// Chooses a velocity for one tick. The constraints for walls and contact come first. Standing still always meets them,
// so they are never dropped, and they hold at every moment of the tick. The ORCA constraints come last, and apply where
// there is room.

import { beyondTile, distanceToLine, lengthOf, nearestShare, TOUCH, tileOf } from "../any-angle/geometry.ts";
import type { Body } from "./body.ts";
import { HalfPlanes } from "./half-planes.ts";
import { MOST_AVOIDED } from "./neighbours.ts";
import { avoid } from "./orca.ts";
import type { Tick } from "./tick.ts";

/** An agent avoids those that it would hit within this many seconds. */
const HORIZON = 0.6;

/**
 * How near two centres may come, as a share of the summed radii: during a push, and after a second of pushing without
 * progress.
 */
const PRESSED = 0.92;
const SQUEEZED = 0.81;

/** A centre that may not cross a border stops this far from it. */
const BORDER_GAP = 1e-6;

const LIMITS = /* @__PURE__ */ new HalfPlanes();

export function steer(body: Body, { length: tick, neighbours }: Tick): void {
  neighbours.around(body);
  let barredX = 0;
  let barredY = 0;
  for (let attempt = 0; attempt < 3; attempt++) {
    LIMITS.begin(body.preferredX, body.preferredY, body.speed);
    if (barredX !== 0) LIMITS.add(-barredX, 0, -roomInTile(body.x, barredX) / tick);
    if (barredY !== 0) LIMITS.add(0, -barredY, -roomInTile(body.y, barredY) / tick);
    if (!keepOffWalls(body, tick) || !keepOffOthers(body, tick)) return;
    if (body.leader === null) avoidOthers(body);
    const moveX = LIMITS.x * tick;
    const moveY = LIMITS.y * tick;
    if (body.ground.isTwoWay || mayMove(body, moveX, moveY)) {
      body.velocityX = LIMITS.x;
      body.velocityY = LIMITS.y;
      return;
    }
    const across = tileOf(body.x + moveX) - tileOf(body.x);
    const down = tileOf(body.y + moveY) - tileOf(body.y);
    if (across !== 0 && (down === 0 || !mayMove(body, moveX, 0))) barredX = across;
    else barredY = down;
  }
}

const roomInTile = (at: number, side: number): number => Math.max(0.5 - side * (at - tileOf(at)) - BORDER_GAP, 0);

/** Whether one-way tiles allow a move. An agent is never pushed onto a tile from which its goal is unreachable. */
function mayMove(body: Body, across: number, down: number): boolean {
  const { ground, course } = body;
  const next = { x: body.x + across, y: body.y + down };
  if (ground.tileAt(next) === ground.tileAt(body)) return true;
  if (ground.costOfClearLine(body, next) === Infinity) return false;
  return ground.costOfClearLine(next, body) < Infinity || course.leadsOnFrom(next);
}

/**
 * Adds a constraint for each nearby wall. A tile is convex, so one line separates it from the whole move. Returns false
 * if rounding dropped one.
 */
function keepOffWalls(body: Body, tick: number): boolean {
  const { x, y, radius, speed, ground } = body;
  const reach = radius + speed * tick;
  for (let row = tileOf(y - reach), lastRow = tileOf(y + reach); row <= lastRow; row++) {
    for (let column = tileOf(x - reach), lastColumn = tileOf(x + reach); column <= lastColumn; column++) {
      if (!ground.isWall(column, row)) continue;
      const awayX = beyondTile(x - column);
      const awayY = beyondTile(y - row);
      const gap = lengthOf(awayX, awayY);
      if (gap >= reach) continue;
      const isCorner = awayX !== 0 && awayY !== 0;
      // A corner that is part of a flat wall must not catch the body.
      if (
        isCorner &&
        (ground.isWall(column + (awayX > 0 ? 1 : -1), row) || ground.isWall(column, row + (awayY > 0 ? 1 : -1)))
      )
        continue;
      if (isCorner && passesCorner(body, awayX, awayY, body.preferredX, body.preferredY, tick)) continue;
      if (isCorner && passesCorner(body, awayX, awayY, body.headingX * speed, body.headingY * speed, tick)) continue;
      if (!LIMITS.add(awayX / gap, awayY / gap, Math.min(radius - gap, 0) / tick)) return false;
    }
  }
  return true;
}

/**
 * Lets a velocity that misses a corner keep its speed, by making the constraint the tangent at its closest approach.
 */
function passesCorner(
  body: Body,
  awayX: number,
  awayY: number,
  velocityX: number,
  velocityY: number,
  tick: number,
): boolean {
  const moveX = velocityX * tick;
  const moveY = velocityY * tick;
  if (moveX * awayX + moveY * awayY >= 0) return false;
  if (distanceToLine(moveX, moveY, -awayX, -awayY) < body.radius - TOUCH) return false;
  const share = nearestShare(moveX, moveY, -awayX, -awayY);
  // Past the corner, the side of the wall is nearer.
  const nearX = (awayX + share * moveX) * awayX > 0 ? awayX + share * moveX : 0;
  const nearY = (awayY + share * moveY) * awayY > 0 ? awayY + share * moveY : 0;
  const length = lengthOf(nearX, nearY);
  const room = (awayX * nearX + awayY * nearY) / length - body.radius;
  return room > -TOUCH && LIMITS.add(nearX / length, nearY / length, -Math.max(room, 0) / tick);
}

/**
 * Adds the constraints for contact. Agents choose in turn. One that has not chosen yet counts as standing still, so
 * that stays possible for it.
 */
function keepOffOthers(body: Body, tick: number): boolean {
  const closest = body.leader === null ? 1 : body.sinceGain > 1 ? SQUEEZED : PRESSED;
  for (const other of body.near) {
    const x = body.acrossTo(other);
    const y = body.downTo(other);
    const apart = lengthOf(x, y);
    if (apart === 0) continue;
    const flight = (other.velocityX * x + other.velocityY * y) / apart;
    const room = Math.max(apart - closest * (body.radius + other.radius), 0);
    if (!LIMITS.add(-x / apart, -y / apart, -Math.max(room / tick + flight, 0))) return false;
  }
  return true;
}

function avoidOthers(body: Body): void {
  const { near, speed } = body;
  // Ignore collisions that would happen after the next bend of the route.
  const horizon = Math.min(HORIZON, body.course.toBend / speed + 0.1);
  for (let index = 0; index < Math.min(near.length, MOST_AVOIDED); index++) {
    const other = near[index];
    avoid(LIMITS, body, other, other.isResting || other.leader !== null || other.speed === 0 ? 1 : 0.5, horizon);
  }
}
