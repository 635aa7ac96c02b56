// A body that is pushed gives way, and pushes others for the same leader (priority inheritance). A push changes only an
// agent's preferred velocity, so walls, other agents and its own top speed still limit it.

import type { Point } from "../../maze/shapes/grid.ts";
import { centreOf, distance, distanceToLine, lengthOf } from "../any-angle/geometry.ts";
import type { Body } from "./body.ts";
import { keepPushing } from "./streams.ts";
import type { Tick } from "./tick.ts";

/**
 * A push acts within this multiple of the summed radii. A body that is already backing away uses the larger one, so a
 * small gap does not stop it.
 */
const FELT = 1.15;
const STILL_FELT = 1.4;

/** A push at any angle passes on at least this share of its speed. Otherwise it would fade in a long queue. */
const LEAST_PRESSURE = 0.7;

const SIDES: readonly Way[] = [
  { x: 1, y: 0, length: Infinity },
  { x: 0, y: 1, length: Infinity },
  { x: -1, y: 0, length: Infinity },
  { x: 0, y: -1, length: Infinity },
];

/** Sets the `leader` of each body that pushes or is pushed, and the preferred velocity of those that give way. */
export function push(leaders: Body[], tick: Tick): void {
  for (const leader of leaders.sort((a, b) => b.stream.rank - a.stream.rank)) {
    if (leader.leader !== null) continue;
    leader.leader = leader;
    const chain = [leader];
    const addToChain = (body: Body): void => {
      body.leader = leader;
      body.pushedAt = tick.now;
      chain.push(body);
      keepPushing(leader);
    };
    if (leader.course.isAtLink) clearExit(leader, tick).forEach(addToChain);
    for (const pusher of chain) {
      for (const body of tick.neighbours.around(pusher)) {
        if (body.leader !== null || !isInWay(body, pusher, leader, tick)) continue;
        giveWay(body, pusher, leader, tick);
        addToChain(body);
      }
    }
  }
}

/** Whether a body has arrived at the place where the leader is going. */
const isAtLeadersGoal = (body: Body, leader: Body): boolean => body.hasArrived && body.goalGapTo(leader) < body.radius;

function isInWay(body: Body, pusher: Body, leader: Body, tick: Tick): boolean {
  const { preferredX, preferredY } = pusher;
  const x = pusher.acrossTo(body);
  const y = pusher.downTo(body);
  const apart = lengthOf(x, y);
  const radii = body.radius + pusher.radius;
  const felt = !body.isResting && tick.now - body.pushedAt < 2 * tick.length ? STILL_FELT : FELT;
  if (apart > felt * radii || preferredX * x + preferredY * y <= 0.1 * apart * lengthOf(preferredX, preferredY))
    return false;
  // A late arrival pushes only the bodies that are nearer to the goal than itself, which makes the gathering rounder.
  if (isAtLeadersGoal(body, leader) && body.course.left > leader.course.left - body.radius) return false;
  if (!body.isResting && !body.isReturning) return true;
  return distanceToLine(preferredX * tick.length, preferredY * tick.length, x, y) < 0.95 * radii;
}

function giveWay(body: Body, pusher: Body, leader: Body, tick: Tick): void {
  const apart = pusher.distanceTo(body);
  const away = { x: pusher.acrossTo(body) / apart, y: pusher.downTo(body) / apart };
  // A body that is already moving away keeps its course.
  if (body.preferredX * away.x + body.preferredY * away.y > 0.3 * body.speed) return;
  const pace = lengthOf(pusher.preferredX, pusher.preferredY);
  const aheadX = pusher.preferredX / pace;
  const aheadY = pusher.preferredY / pace;
  // An oncoming body keeps to its own right, unless it is already far over on the other side.
  const isOncoming = body.preferredX * aheadX + body.preferredY * aheadY < 0;
  const aside = isAtLeadersGoal(body, leader)
    ? 0
    : aheadX * away.y - aheadY * away.x >= (isOncoming ? 0.5 : 0)
      ? 1
      : -1;
  // Moving bodies are pushed straight back. One that wants to stay here steps aside, so that it can return behind the
  // pusher.
  const staysNear = body.isResting || body.isReturning || pusher.course.left < 3;
  const onwards = staysNear && aside !== 0 ? -0.5 : 1;
  const way = openWay(
    body,
    away.x + onwards * aheadX - aside * aheadY,
    away.y + onwards * aheadY + aside * aheadX,
    away,
  );
  const pressure = pace * Math.max(aheadX * away.x + aheadY * away.y, LEAST_PRESSURE);
  const speed = Math.min(
    pressure / Math.max(way.x * away.x + way.y * away.y, 0.001),
    body.speed,
    way.length / tick.length,
  );
  body.preferredX = way.x * speed;
  body.preferredY = way.y * speed;
}

/** A direction, of length 1, and how far to go in it at most. */
interface Way extends Point {
  readonly length: number;
}

/**
 * The direction of x,y. If a wall is in the way, it gives the closest direction along the tiles that does not lead
 * back.
 */
function openWay(body: Body, x: number, y: number, away: Point): Way {
  const { ground, radius } = body;
  const wayTo = (across: number, down: number, length: number): Way => {
    return { x: across / lengthOf(across, down), y: down / lengthOf(across, down), length };
  };
  const isOpen = (from: Point, way: Point): boolean =>
    ground.isClear(from, { x: from.x + radius * way.x, y: from.y + radius * way.y });
  const leadsAway = (way: Point): boolean => way.x * away.x + way.y * away.y > -0.3;
  const wanted = wayTo(x, y, Infinity);
  if (isOpen(body, wanted)) return wanted;
  const centre = centreOf(body);
  const toCentre = wayTo(centre.x - body.x, centre.y - body.y, distance(body, centre));
  for (const side of SIDES.filter(leadsAway).sort((a, b) => (b.x - a.x) * x + (b.y - a.y) * y)) {
    if (isOpen(body, side)) return side;
    // A narrow side passage can be entered only from the middle of the tile.
    if (leadsAway(toCentre) && isOpen(centre, side)) return toCentre;
  }
  return wanted;
}

/** Pushes away the bodies that stand where the leader would come out of its link. */
function clearExit(leader: Body, { neighbours, random }: Tick): Body[] {
  const exit = leader.course.linkExit;
  const bodies = neighbours
    .find(exit.x, exit.y, FELT * leader.radius, leader, [])
    .filter((body) => body.leader === null);
  for (const body of bodies) {
    const away = { x: (random.fraction() - 0.5) / 64 - body.acrossTo(exit), y: -body.downTo(exit) };
    const way = openWay(body, away.x, away.y, away);
    body.preferredX = way.x * body.speed;
    body.preferredY = way.y * body.speed;
  }
  return bodies;
}
