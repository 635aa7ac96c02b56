import type { Point } from "../../maze/shapes/grid.ts";
import { lengthOf, shorterWay } from "../any-angle/geometry.ts";
import type { Ground } from "../any-angle/ground.ts";
import type { Course } from "./course.ts";

/** Agents that push the same way together. Where two streams meet, the one with the higher rank goes first. */
export class Stream {
  readonly rank: number = -0;
  /** When one of them last made progress while it had neighbours. */
  gainedAt = -0;
  hasFailed = false;

  constructor(rank: number, now: number) {
    this.rank = rank;
    this.gainedAt = now;
  }
}

/**
 * An agent as the simulation sees it. Times are in seconds, and a name that ends in At is a time on the swarm's clock.
 * Fractions start as -0: V8 takes 0 for an integer, and throws its compiled code away when such a field changes kind.
 */
export class Body implements Point {
  /** Its position at the start of the tick. */
  x = -0;
  y = -0;
  readonly radius: number = -0;
  speed = -0;
  readonly ground: Ground;
  readonly course: Course;
  private readonly periodX: number;
  private readonly periodY: number;
  /** The unit vector towards its waypoint, or 0,0 for a body at rest. */
  headingX = -0;
  headingY = -0;
  /** Its preferred velocity. */
  preferredX = -0;
  preferredY = -0;
  /** Its velocity in this tick, which is 0 until it is chosen, and its velocity in the previous tick. */
  velocityX = -0;
  velocityY = -0;
  lastVelocityX = -0;
  lastVelocityY = -0;
  /** The agents near it, nearest first. `survey` says which sort of `Neighbours` the list comes from. */
  readonly near: Body[] = [];
  survey = -1;
  /** How far from its centre it must look to find as many neighbours as it avoids. */
  sight = Infinity;
  /** Whether it may still overlap another body, as it can when it is added. */
  mayOverlap = true;

  /** Whether it has arrived, and whether it stopped short of its goal, in a gathering. */
  hasArrived = false;
  isGathered = false;
  /** Whether it is going back after making way. */
  isReturning = false;
  /** Its lowest remaining distance so far, and the time since that last fell. */
  leastLeft = Infinity;
  sinceGain = -0;

  /** Rises while others slow it down, and falls while they do not. */
  impatience = -0;
  stream: Stream = new Stream(0, 0);
  /** The agent that leads the push which this body is part of in this tick. It may be the body itself. */
  leader: Body | null = null;
  /** When it was last pushed. */
  pushedAt = -Infinity;
  /** Its remaining distance when its push last made progress, and the time since then. */
  pushMark = Infinity;
  blockedFor = -0;
  /** It backs out of a jam until this time. */
  resumesAt = -0;
  /** How often its pushing has failed since it last made progress, and how far returning agents have pushed it. */
  failures = 0;
  displacement = -0;

  constructor({ x, y }: Point, speed: number, course: Course) {
    this.x = x;
    this.y = y;
    this.radius = course.ground.radius;
    this.speed = speed;
    this.ground = course.ground;
    this.course = course;
    this.periodX = course.ground.grid.periodX;
    this.periodY = course.ground.grid.periodY;
  }

  get isResting(): boolean {
    return this.hasArrived || !this.course.hasRoute;
  }

  /** The offset to a point, by the shorter way if the map wraps. */
  acrossTo({ x }: Point): number {
    return shorterWay(x - this.x, this.periodX);
  }

  downTo({ y }: Point): number {
    return shorterWay(y - this.y, this.periodY);
  }

  distanceTo(point: Point): number {
    return lengthOf(this.acrossTo(point), this.downTo(point));
  }

  /** The gap between two bodies. It is negative if they overlap. */
  gapTo(other: Body): number {
    return this.distanceTo(other) - this.radius - other.radius;
  }

  isHeadingFor(other: Body): boolean {
    return this.acrossTo(other) * this.preferredX + this.downTo(other) * this.preferredY > 0;
  }

  /** The cosine of the angle between two headings. */
  alignmentWith(other: Body): number {
    return this.headingX * other.headingX + this.headingY * other.headingY;
  }

  /** How far apart the goals of two bodies are. */
  goalGapTo(other: Body): number {
    const { periodX, periodY } = this;
    const own = this.course.order.to;
    const theirs = other.course.order.to;
    return lengthOf(shorterWay(theirs.x - own.x, periodX), shorterWay(theirs.y - own.y, periodY));
  }

  /** Adjusts the progress marks when the route changes length, since that is not progress made or lost by the body. */
  allowFor(change: number): void {
    this.leastLeft += change;
    this.pushMark += change;
  }

  /** Moves the body. Beyond an edge that wraps, it comes in from the other side, and its route is shifted with it. */
  moveTo(x: number, y: number): void {
    this.x = onMap(x, this.periodX);
    this.y = onMap(y, this.periodY);
    if (this.x !== x || this.y !== y) this.course.shift(Math.round(this.x - x), Math.round(this.y - y));
  }

  /** Its position this many seconds into the tick. */
  placeAfter(seconds: number): Point {
    const { periodX, periodY } = this;
    return {
      x: onMap(this.x + this.velocityX * seconds, periodX),
      y: onMap(this.y + this.velocityY * seconds, periodY),
    };
  }
}

const onMap = (at: number, period: number): number =>
  period === 0 ? at : at - period * Math.floor((at + 0.5) / period);
