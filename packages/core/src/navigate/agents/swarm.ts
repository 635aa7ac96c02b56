import type { RowGrid } from "../../maze/shapes/row-grid.ts";
import type { Xoshiro } from "../../random/xoshiro.ts";
import { distance, TOUCH } from "../any-angle/geometry.ts";
import type { Aim } from "../any-angle/walks.ts";
import { startTrip, statusOf } from "./arrival.ts";
import type { Body } from "./body.ts";
import { decide } from "./decide.ts";
import { leaveWall } from "./jumps.ts";
import type { Changes } from "./map-watch.ts";
import { Neighbours } from "./neighbours.ts";
import { push } from "./pushing.ts";
import { steer } from "./steering.ts";
import { wantsToPush } from "./streams.ts";
import type { Tick } from "./tick.ts";

/**
 * The length of a tick, in seconds. It is shorter if an agent could otherwise move more than LONGEST_MOVE tiles in it.
 */
const TICK = 1 / 20;
const LONGEST_MOVE = 0.5;

/** Each agent does its slow checks once in this many ticks. The agents take turns. */
const TICKS_A_ROUND = 4;

/** Route planning may search about this many positions in a tick. Other agents wait for a later tick. */
const WORK_A_TICK = 2000;

/** If no agent has been `moving` for this many seconds of one update, the rest of that update is skipped. */
const QUIET = 60;

/**
 * Moves all the bodies. In each tick every body keeps one velocity, which is safe for the whole tick. So an update may
 * end anywhere in a tick, and the result does not depend on how time is divided into updates.
 */
export class Swarm implements Tick {
  now = -0;
  /** The length of the current tick, or 0 between two ticks. */
  length = -0;
  passed = -0;
  readonly neighbours: Neighbours;
  readonly random: Xoshiro;
  /** The seconds that have passed in this tick. Bodies have moved for this long since their x and y were stored. */
  elapsed = -0;
  private readonly bodies: Body[] = [];
  private tickCount = 0;
  private nextToPlan = 0;

  constructor(grid: RowGrid, random: Xoshiro) {
    this.neighbours = new Neighbours(grid, this.bodies);
    this.random = random;
  }

  add(body: Body): void {
    this.endTick();
    this.bodies.push(body);
    body.course.plan(body);
    startTrip(body, false, this);
  }

  remove(body: Body): void {
    Object.assign(body, body.placeAfter(this.elapsed), { velocityX: 0, velocityY: 0 });
    this.bodies.splice(this.bodies.indexOf(body), 1);
  }

  /**
   * Gives a body a new order. If the goal has moved only a little, this is a chase, and the body keeps its route and
   * its stream for now.
   */
  send(body: Body, order: Aim): void {
    const { course } = body;
    const moved = distance(order.to, course.order.to) + Math.abs(order.within - course.order.within);
    // Changes to `extraCost` cannot be detected, so a game asks for a new route by repeating the order.
    if (body.ground.graph.extraCost !== null && !body.hasArrived) course.suggestReplan();
    if (moved === 0) return;
    course.order = order;
    if (moved < 1 && !body.hasArrived && !body.isReturning) return;
    this.endTick();
    if (moved < 1) course.retarget(body);
    if (moved >= 1 || course.replan === "needed") course.plan(body);
    startTrip(body, false, this);
  }

  /** Updates the bodies on a map that has been edited. */
  noteChanges(bodies: Iterable<Body>, { edits, easings }: Changes): void {
    this.endTick();
    this.neighbours.sort();
    for (const body of bodies) {
      if (!body.ground.fits(body)) leaveWall(body, this.neighbours);
      body.course.noteEdits(body, edits, body.hasArrived ? [] : easings);
    }
  }

  update(seconds: number): void {
    for (let [left, quiet] = [seconds, 0]; left > 0 && quiet < QUIET; ) {
      if (this.length === 0) this.beginTick();
      const slice = Math.min(left, this.length - this.elapsed);
      this.elapsed += slice;
      // A rounding error must not begin a new tick, or keep one from ending.
      left = left - slice < TOUCH ? 0 : left - slice;
      if (this.elapsed > this.length - TOUCH) {
        this.elapsed = this.length;
        this.endTick();
      }
      if (left > QUIET) quiet = this.bodies.some((body) => statusOf(body) === "moving") ? 0 : quiet + slice;
    }
  }

  /** Ends the tick. That may happen early, when a change has made the chosen velocities unsafe. */
  private endTick(): void {
    const { elapsed } = this;
    this.length = 0;
    if (elapsed === 0) return;
    for (const body of this.bodies) body.moveTo(body.x + body.velocityX * elapsed, body.y + body.velocityY * elapsed);
    this.now += elapsed;
    this.passed = elapsed;
    this.elapsed = 0;
  }

  private beginTick(): void {
    const { bodies } = this;
    let fastest = 0;
    for (const body of bodies) {
      body.lastVelocityX = body.velocityX;
      body.lastVelocityY = body.velocityY;
      body.velocityX = 0;
      body.velocityY = 0;
      if (body.speed > fastest) fastest = body.speed;
    }
    this.tickCount++;
    this.length = Math.min(TICK, LONGEST_MOVE / fastest);
    this.neighbours.longestMove = fastest * this.length;
    this.neighbours.sort();
    this.planSome();
    for (let index = 0; index < bodies.length; index++) {
      decide(bodies[index], (index + this.tickCount) % TICKS_A_ROUND === 0, this);
    }
    push(bodies.filter(wantsToPush), this);
    for (const body of bodies) if (body.preferredX !== 0 || body.preferredY !== 0) steer(body, this);
  }

  /** Plans routes within the tick's work limit: first those that are needed, then those that might be improved. */
  private planSome(): void {
    const { bodies } = this;
    let work = 0;
    for (const urgency of ["needed", "maybe"]) {
      const first = this.nextToPlan;
      for (let turn = 0; turn < bodies.length && work < WORK_A_TICK; turn++) {
        const body = bodies[(first + turn) % bodies.length];
        const { course } = body;
        if (course.replan !== urgency) continue;
        const [workBefore, left, hadRoute] = [course.finder.work, course.left, course.hasRoute];
        course.plan(body);
        if (hadRoute) body.allowFor(course.left - left);
        else if (!body.hasArrived) startTrip(body, false, this);
        work += course.finder.work - workBefore;
        this.nextToPlan = (first + turn + 1) % bodies.length;
      }
    }
  }
}
