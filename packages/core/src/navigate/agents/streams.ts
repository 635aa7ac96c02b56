// ORCA alone jams in a crowd, and stops at anyone who stands in a door. So an agent that is held up starts to push.
// Agents that push the same way join one stream. A stream that makes no progress backs off, and gives the others a
// turn.

import { type Body, Stream } from "./body.ts";
import type { Tick } from "./tick.ts";

/** Times, in seconds. */
const PUSHES_AFTER = 0.25;
const FAILS_AFTER = 2;
const LONGEST_RETREAT = 1;

/**
 * After this many failed pushes, or this many tiles of being pushed off its goal, an agent only waits. That ends a
 * deadlock.
 */
const MOST_FAILURES = 8;
const MOST_DISPLACEMENT = 25;

/** An agent that is only returning to its goal ranks this far below those that are still on their way. */
const RETURNING = 1e9;

const hasGivenUp = (body: Body): boolean => body.failures >= MOST_FAILURES || body.displacement >= MOST_DISPLACEMENT;

export const wantsToPush = (body: Body): boolean =>
  body.impatience >= PUSHES_AFTER && !body.isResting && !hasGivenUp(body);

/** Keeps a body pushing while its push works, even though it is no longer slowed down. */
export function keepPushing(body: Body): void {
  body.impatience = Math.max(body.impatience, 1.5 * PUSHES_AFTER);
}

/** The shortest distance that counts as progress. */
export const leastProgressOf = (body: Body): number => Math.min(body.radius, body.speed) / 4;

/** Gives a body a stream of its own. Its rank is random, but below that of every stream that began a second earlier. */
export function startStream(body: Body, { now, random }: Tick): void {
  body.stream = new Stream(-now - random.fraction() - (body.isReturning ? RETURNING : 0), now);
  body.pushMark = body.course.left;
  body.blockedFor = 0;
}

/**
 * Decides whether a moving body pushes, and in which stream. Its preferred velocity and leader are still those of the
 * last tick.
 */
export function reviewPush(body: Body, tick: Tick): void {
  const { course, preferredX, preferredY, stream, near } = body;
  const { now, passed } = tick;
  const isLosing = body.leader !== null && body.leader.stream !== stream;
  const isSlowed =
    body.lastVelocityX * preferredX + body.lastVelocityY * preferredY <
    (preferredX * preferredX + preferredY * preferredY) / 2;
  const isHeldUp = course.isAtLink || (near.length > 0 && (isSlowed || isLosing || body.sinceGain > 1));
  body.impatience = Math.min(Math.max(body.impatience + (isHeldUp ? passed : -passed / 2), 0), 2 * PUSHES_AFTER);

  const hasGained = course.left < body.pushMark - leastProgressOf(body);
  if (hasGained || (isLosing && course.left > body.pushMark)) body.pushMark = course.left;
  if (hasGained && near.length > 0) stream.gainedAt = now;
  body.blockedFor = hasGained || isLosing || !wantsToPush(body) ? 0 : body.blockedFor + passed;
  if (!wantsToPush(body)) return;

  stream.hasFailed ||= Math.min(body.blockedFor, now - stream.gainedAt) > FAILS_AFTER;
  if (stream.hasFailed) {
    startStream(body, tick);
    body.failures++;
    body.resumesAt = now + LONGEST_RETREAT * tick.random.fraction();
  }
  if (body.isReturning) return;
  for (const other of near) {
    if (other.stream.rank <= body.stream.rank || other.stream.hasFailed) continue;
    if (body.alignmentWith(other) > 0.5 && body.goalGapTo(other) < course.left) body.stream = other.stream;
  }
}

/** Changes a moving body's preferred velocity to make way for others. */
export function adjustForTraffic(body: Body, { now }: Tick): void {
  if (hasGivenUp(body) && isBehindAnother(body)) turnPreferred(body, 0, 0);
  else if (now < body.resumesAt) turnPreferred(body, -0.5, 0);
  // Keeping to the right sorts two streams into lanes.
  else if (body.course.left > 2 && meetsAnother(body) && hasRoomOnRight(body))
    turnPreferred(body, Math.sqrt(3) / 2, 1 / 2);
}

function turnPreferred(body: Body, ahead: number, right: number): void {
  const { preferredX, preferredY } = body;
  body.preferredX = ahead * preferredX - right * preferredY;
  body.preferredY = ahead * preferredY + right * preferredX;
}

const isBehindAnother = (body: Body): boolean =>
  body.near.some((other) => body.gapTo(other) < body.radius && body.isHeadingFor(other));

function hasRoomOnRight({ x, y, headingX, headingY, radius, ground, course }: Body): boolean {
  const ahead = { x: x + radius * (headingX - headingY / 8), y: y + radius * (headingY + headingX / 8) };
  return course.toBend > radius && ground.fits(ahead);
}

function meetsAnother(body: Body): boolean {
  for (const other of body.near) {
    if (body.alignmentWith(other) > -0.7 || !body.isHeadingFor(other)) continue;
    const aside = body.downTo(other) * body.headingX - body.acrossTo(other) * body.headingY;
    if (Math.abs(aside) < body.radius + other.radius) return true;
  }
  return false;
}
