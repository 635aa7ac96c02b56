import { doubled } from "../../collections/doubled.ts";

/** Rounding may violate a constraint by this much, in tiles a second. */
const ROUNDING = 1e-11;

/** Lines that meet at a smaller angle than this are parallel. */
const PARALLEL = 1e-12;

/**
 * Finds the velocity v that is nearest to a preferred one, under constraints of the form normal · v ≥ least.
 *
 * This is Seidel's incremental linear programming. If a new constraint rules out the best velocity so far, the new best
 * lies on that constraint's line. A constraint that conflicts with earlier ones is dropped, so add the most important
 * first.
 */
export class HalfPlanes {
  /** The best velocity so far. */
  x = NaN;
  y = NaN;
  private preferredX = NaN;
  private preferredY = NaN;
  private speed = NaN;
  /** Three numbers for each constraint: the normal's x and y, and `least`. */
  private limits: Float64Array = new Float64Array(3 * 16);
  private end = 0;

  /** Starts a new problem. The preferred velocity must be no faster than `speed`. The result is no faster either. */
  begin(preferredX: number, preferredY: number, speed: number): void {
    this.x = preferredX;
    this.y = preferredY;
    this.preferredX = preferredX;
    this.preferredY = preferredY;
    this.speed = speed;
    this.end = 0;
  }

  /** Adds a constraint, whose normal must have length 1. Returns false if it was dropped. */
  add(normalX: number, normalY: number, least: number): boolean {
    if (least <= -this.speed) return true;
    if (normalX * this.x + normalY * this.y < least - ROUNDING && !this.moveOnto(normalX, normalY, least)) return false;
    if (this.end === this.limits.length) this.limits = doubled(this.limits);
    this.limits[this.end++] = normalX;
    this.limits[this.end++] = normalY;
    this.limits[this.end++] = least;
    return true;
  }

  /**
   * A point of the line is least × normal + along × (-normalY, normalX). Each earlier constraint bounds `along` on one
   * side.
   */
  private moveOnto(normalX: number, normalY: number, least: number): boolean {
    const { limits, speed } = this;
    if (least > speed) return false;
    let last = Math.sqrt(speed * speed - least * least);
    let first = -last;
    for (let limit = 0; limit < this.end; limit += 3) {
      const rate = limits[limit + 1] * normalX - limits[limit] * normalY;
      const lack = limits[limit + 2] - least * (limits[limit] * normalX + limits[limit + 1] * normalY);
      if (rate > PARALLEL) first = Math.max(first, lack / rate);
      else if (rate < -PARALLEL) last = Math.min(last, lack / rate);
      else if (lack > ROUNDING) return false;
    }
    if (first > last + ROUNDING) return false;
    const along = Math.min(Math.max(this.preferredY * normalX - this.preferredX * normalY, first), last);
    this.x = least * normalX - along * normalY;
    this.y = least * normalY + along * normalX;
    return true;
  }
}
