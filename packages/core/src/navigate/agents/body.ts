import type { Point } from "../../maze/shapes/grid.ts";
import { lengthOf, shorterWay } from "../any-angle/geometry.ts";
import type { Ground } from "../any-angle/ground.ts";
import type { Course } from "./course.ts";

/** Agents that push the same way together. Where two streams meet, the one with the higher rank goes first. */
export class Stream {
  readonly rank: number = -0;
  /** When one of them last came nearer to its goal among others. */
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
  /** Where it is as the tick begins. */
  x = -0;
  y = -0;
  readonly radius: number = -0;
  speed = -0;
  readonly ground: Ground;
  readonly course: Course;
  private readonly periodX: number;
  private readonly periodY: number;
  /** The direction of its waypoint, of length 1. It is 0,0 for a body at rest. */
  headingX = -0;
  headingY = -0;
  /** The velocity that it wants. */
  wishX = -0;
  wishY = -0;
  /** Its velocity in this tick, which is 0 until it is chosen, and that in the tick before. */
  velocityX = -0;
  velocityY = -0;
  lastVelocityX = -0;
  lastVelocityY = -0;
  /** The agents near it, the nearest first, and the number of the survey that found them. */
  readonly near: Body[] = [];
  survey = -1;
  /** How far from its centre it needs to look, to find as many as it dodges. */
  sight = Infinity;
  /** Whether it may still be on top of another, as it can be when it is added. */
  isCrammed = true;

  /** Whether it has arrived, and whether it did so short of its goal, in a gathering. */
  hasArrived = false;
  isGathered = false;
  /** Whether it is going back after making way. */
  isReturning = false;
  /** The least distance that it has had left, and the time since that last fell. */
  leastLeft = Infinity;
  sinceGain = -0;

  /** Rises while others slow it down, and falls while they do not. */
  impatience = -0;
  stream: Stream = new Stream(0, 0);
  /** The agent whose push it is part of in this tick, which may be itself. */
  leader: Body | null = null;
  /** When it was last made to move. */
  pushedAt = -Infinity;
  /** The distance that it had left when its push last got on, and the time since then. */
  pushMark = Infinity;
  blockedFor = -0;
  /** Until then, it backs out of a jam. */
  resumesAt = -0;
  /** How often its pushing has failed since it last gained, and how far returning agents have pushed it about. */
  failures = 0;
  ousting = -0;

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

  /** The room between two bodies. It is negative if they overlap. */
  gapTo(other: Body): number {
    return this.distanceTo(other) - this.radius - other.radius;
  }

  isHeadingFor(other: Body): boolean {
    return this.acrossTo(other) * this.wishX + this.downTo(other) * this.wishY > 0;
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

  /** A route that has changed in length is no gain or loss of its own. */
  allowFor(change: number): void {
    this.leastLeft += change;
    this.pushMark += change;
  }

  /** Beyond a joined edge, it comes in from the other side, and takes its route along. */
  moveTo(x: number, y: number): void {
    this.x = onMap(x, this.periodX);
    this.y = onMap(y, this.periodY);
    if (this.x !== x || this.y !== y) this.course.shift(Math.round(this.x - x), Math.round(this.y - y));
  }

  /** Where it is so many seconds into the tick. */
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
