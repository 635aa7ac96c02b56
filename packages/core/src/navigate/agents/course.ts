import { NONE } from "../../maze/directions.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { WalkFinder } from "../any-angle/find-walks.ts";
import { between, distance, distanceToLine, pathLength } from "../any-angle/geometry.ts";
import type { Ground } from "../any-angle/ground.ts";
import { linesFor } from "../any-angle/pull-taut.ts";
import { type Aim, endFrom, jumpCost, type Walks } from "../any-angle/walks.ts";
import { nearestFit } from "./room.ts";

/** A body that is this near to a point is on it. */
export const REACHED = 1e-6;

/** A body checks this many tiles of the line ahead of it. */
export const LOOKS_AHEAD = 3;

/** With more edits than this, computing every line's cost again is faster than testing it against each edit. */
const MOST_EDITS = 64;

/** A body plans a new route if getting back to the old one would add more than this many tiles. */
const LONGEST_DETOUR = 3;

/** A waypoint, and the way on from it. */
export interface Stop {
  x: number;
  y: number;
  /** Whether the next waypoint is reached by a link instead of a straight line. */
  readonly isLink: boolean;
  /** The cost of that line or link, when it was planned. */
  readonly cost: number;
  /** The length of the rest of the route. */
  readonly left: number;
}

/** One agent's order and its route. The route is kept up to date with the map and with the agent's actual position. */
export class Course {
  readonly finder: WalkFinder;
  readonly ground: Ground;
  /** The goal and range that the caller gave. */
  order: Aim;
  /** Whether a new route is `needed`, or might be better. */
  replan: "needed" | "maybe" | "no" = "needed";
  /** As of the last `follow`: the distance to the next waypoint, and the length of the whole rest of the route. */
  toBend = -0;
  left = -0;
  /** The order, with a goal that is too near a wall moved to where the body fits. */
  private aim: Aim;
  /** The order that `aim` was made from. */
  private routed: Aim;
  /** The waypoints in reverse order, so that the next one is last. The list is empty without a route. */
  private stops: Stop[] = [];
  /** How far the goal has moved since the route was planned. */
  private drift = -0;
  /** A tile from which there is known to be no route. */
  private deadEnd: number = NONE;

  constructor(finder: WalkFinder, order: Aim) {
    this.finder = finder;
    this.ground = finder.ground;
    this.order = order;
    this.aim = order;
    this.routed = order;
  }

  get hasRoute(): boolean {
    return this.stops.length > 0;
  }

  /** The next waypoint. The course must have a route. */
  get next(): Stop {
    return this.stops[this.stops.length - 1];
  }

  /** Whether the body is on the tile from which it takes a link. */
  get isAtLink(): boolean {
    return this.toBend < 0.5 && this.next.isLink && this.replan !== "needed";
  }

  get linkExit(): Point {
    return this.stops[this.stops.length - 2];
  }

  /** Whether the order has changed since the route was made. */
  get hasMovedGoal(): boolean {
    return this.order !== this.routed;
  }

  plan({ x, y }: Point): void {
    const from = { x, y };
    this.aim = this.aimFor(this.order);
    this.routed = this.order;
    const walks = this.ground.fits(from) ? this.finder.find(from, this.aim) : null;
    this.stops = [];
    this.replan = "no";
    this.drift = 0;
    this.deadEnd = NONE;
    if (walks === null) return;
    this.prepend(walks);
    this.follow(from);
  }

  suggestReplan(): void {
    if (this.replan === "no") this.replan = "maybe";
  }

  /** Moves the end of the route to the new goal, if a straight line leads there. A chase then needs few searches. */
  retarget(from: Point): void {
    const { ground, stops } = this;
    const aim = this.aimFor(this.order);
    const [end, beforeEnd] = stops;
    const mayLeadOn = (bend: Point): boolean => this.mayCut(bend, end, endFrom(ground, bend, aim));
    const bend = end && [beforeEnd?.isLink ? end : (beforeEnd ?? from), end].find(mayLeadOn);
    this.routed = this.order;
    if (bend === undefined || this.replan === "needed") {
      this.replan = "needed";
      return;
    }
    this.stops = [];
    this.push(endFrom(ground, bend, aim), false);
    for (const stop of stops.slice(bend === end ? 0 : 1)) this.push(stop, stop.isLink);
    this.drift += distance(aim.to, this.aim.to) + Math.abs(aim.within - this.aim.within);
    this.aim = aim;
    this.follow(from);
    if (this.drift > 1 + this.left / 4) this.suggestReplan();
  }

  /** Drops the waypoints that have been reached, and measures the rest of the route. */
  follow(at: Point): void {
    const { stops } = this;
    if (!this.hasRoute) return;
    while (stops.length > 1 && !this.next.isLink && distance(at, this.next) < REACHED) stops.pop();
    this.toBend = distance(at, this.next);
    this.left = this.toBend + this.next.left;
  }

  /** Skips the next waypoint, if a line to the one after is as good. Returns whether it did. */
  cutAhead(at: Point): boolean {
    const { stops, next } = this;
    if (stops.length < 2 || next.isLink || !this.mayCut(at, next, stops[stops.length - 2])) return false;
    stops.pop();
    this.follow(at);
    return true;
  }

  /**
   * If the body has been pushed out of sight of its waypoint, plans a short detour to it, or else asks for a new route.
   */
  rejoin({ x, y }: Point): void {
    const at = { x, y };
    const to = { x: this.next.x, y: this.next.y };
    if (this.ground.costOf(at, this.toBend > LOOKS_AHEAD ? between(at, to, LOOKS_AHEAD / this.toBend) : to) < Infinity)
      return;
    const [walk, ...others] = this.finder.find(at, { to, within: 0 }) ?? [];
    const isNear = walk !== undefined && others.length === 0 && pathLength(walk) < this.toBend + LONGEST_DETOUR;
    if (isNear && distance(walk.pop() as Point, to) < REACHED) this.prepend([walk]);
    else this.replan = "needed";
    this.follow(at);
  }

  /** Drops the link's waypoint, after the body has taken the link. */
  passLink(): void {
    this.stops.pop();
  }

  /** Shifts the waypoints after the body has crossed an edge that wraps, which changes its coordinates. */
  shift(across: number, down: number): void {
    for (const stop of this.stops.toReversed()) {
      stop.x += across;
      stop.y += down;
      if (stop.isLink) break;
    }
  }

  /** Whether the goal is still in reach from a point nearby. */
  leadsOnFrom(point: Point): boolean {
    const { ground } = this;
    if (!this.hasRoute || ground.tileAt(point) === this.deadEnd) return false;
    if (ground.costOf(point, this.next) < Infinity || this.finder.find(point, this.aim) !== null) return true;
    this.deadEnd = ground.tileAt(point);
    return false;
  }

  /**
   * Checks the route against edits to these tiles. Null means any tile. `easings` are the edits that may have opened a
   * way or made one cheaper.
   */
  noteEdits(at: Point, edits: readonly Point[] | null, easings: readonly Point[] | null): void {
    this.deadEnd = NONE;
    if (this.hasRoute && this.isInvalidatedBy(at, edits)) this.replan = "needed";
    else if (this.mayGain(at, easings)) this.suggestReplan();
  }

  private isInvalidatedBy(at: Point, edits: readonly Point[] | null): boolean {
    const { ground, stops } = this;
    const isTouched = (a: Point, b: Point): boolean =>
      edits === null ||
      edits.length > MOST_EDITS ||
      ground.grid.wrap !== undefined ||
      edits.some(({ x, y }) => distanceToLine(b.x - a.x, b.y - a.y, x - a.x, y - a.y) < ground.radius + 1.5);
    for (let index = 1; index < stops.length; index++) {
      const [from, to] = [stops[index], stops[index - 1]];
      if (!from.isLink && !isTouched(from, to)) continue;
      if (this.costOf(from, to, from.isLink) > from.cost + REACHED) return true;
    }
    // The cost of the line that the body is on is not known, so any edit on it counts unless all ground costs the same.
    return isTouched(at, this.next) && (!ground.board.isUniform || ground.costOf(at, this.next) === Infinity);
  }

  /**
   * Whether an edit could shorten the route. A way through a tile is at least as long as straight lines to it and on to
   * the goal.
   */
  private mayGain(at: Point, easings: readonly Point[] | null): boolean {
    const { board, grid } = this.ground;
    if (easings?.length === 0) return false;
    if (easings === null || !this.hasRoute || !this.ground.isEven || board.hasLinks || grid.wrap) return true;
    return easings.some((tile) => distance(at, tile) + distance(tile, this.aim.to) < this.left + this.aim.within);
  }

  private mayCut(a: Point, b: Point, c: Point): boolean {
    return linesFor(this.ground).canReplace([a, b, c], 0, 2);
  }

  private aimFor(order: Aim): Aim {
    const { ground } = this;
    const isOnFloor = ground.isFloorAt(order.to);
    const to = isOnFloor ? nearestFit(ground, order.to) : null;
    return to === null ? order : { to, within: Math.max(order.within - distance(to, order.to), 0) };
  }

  private prepend(walks: Walks): void {
    for (const walk of walks.toReversed()) {
      const endsInLink = walk !== walks[walks.length - 1];
      for (let index = walk.length - 1; index >= 0; index--)
        this.push(walk[index], endsInLink && index === walk.length - 1);
    }
  }

  /** Puts a waypoint before the others. */
  private push(point: Point, isLink: boolean): void {
    const after = this.stops.at(-1);
    const cost =
      after === undefined
        ? 0
        : isLink
          ? jumpCost(this.ground, point, after)
          : this.ground.costOfClearLine(point, after);
    const left = after === undefined ? 0 : after.left + (isLink ? 1 : distance(point, after));
    this.stops.push({ x: point.x, y: point.y, isLink, cost, left });
  }

  private costOf(from: Point, to: Point, isLink: boolean): number {
    return isLink ? jumpCost(this.ground, from, to) : this.ground.costOf(from, to);
  }
}
