import { NONE } from "../../maze/directions.ts";
import { FLOORS, type FloorBits, WALLS } from "./floor-bits.ts";
import { TOUCH } from "./geometry.ts";

/** The slope that is used for a horizontal ray. Infinity would give NaN when multiplied by 0. */
export const FLAT = 1e30;

/** The viewer is asked about a cone once in this many rows. It must be a power of 2. */
const ROWS_A_QUESTION = 4;

/** The rays from the root between two slopes, which have come as far as the line `y`. */
export interface Cone {
  readonly y: number;
  /** 1 if they lead down, and -1 if up. */
  readonly step: number;
  /** The slopes of its two sides, as the change in x for each row. */
  readonly left: number;
  readonly right: number;
  /** The run of floor that they have just crossed. */
  readonly first: number;
  readonly end: number;
}

export interface Viewer {
  /** Called for each corner of a wall that a ray touches, where a route could bend. */
  seeCorner(x: number, y: number): void;
  seeGoal(): void;
  /**
   * Whether to keep following the rays that cross the line y between these two x values. If not, they are passed to
   * `keep`.
   */
  wants(y: number, leftX: number, rightX: number): boolean;
  keep(cone: Cone): void;
}

/**
 * Finds what can be seen from a point, the root, by following cones of rays from row to row. A ray may graze a wall, but
 * never passes between two that touch. Here tile x,y reaches from x,y to x + 1,y + 1, so corners are whole numbers.
 */
export class Sweep {
  rootX = NaN;
  rootY = NaN;
  goalX = NaN;
  goalY = NaN;
  private readonly bits: FloorBits;
  private readonly width: number;
  private readonly viewer: Viewer;

  constructor(bits: FloorBits, width: number, viewer: Viewer) {
    this.bits = bits;
    this.width = width;
    this.viewer = viewer;
  }

  /** Follows the rays that leave the root through the run of floor that has tile x,y. */
  lookThrough(x: number, y: number, step: number, left: number, right: number): void {
    const { bits, rootX, goalX, goalY } = this;
    const row = bits.rowAt(y);
    const first = bits.previous(WALLS, row, x, 0);
    const end = bits.next(WALLS, row, x, this.width);
    if (goalY >= y && goalY <= y + 1 && goalX >= first && goalX <= end) this.viewer.seeGoal();
    const line = step > 0 ? y + 1 : y;
    const depth = (line - this.rootY) * step;
    const least = Math.max(left, (first - rootX) / depth);
    const most = Math.min(right, (end - rootX) / depth);
    if (least <= most) this.follow(line, step, least, most, first, end);
  }

  /** Follows the ray along the line between two rows, to the right (1) or left (-1), until a wall beside it ends. */
  lookAlong(side: number): void {
    const { bits, rootX, width, goalX } = this;
    const y = this.rootY | 0;
    const above = bits.rowAt(y - 1);
    const below = bits.rowAt(y);
    const x = (side > 0 ? Math.floor(rootX) : Math.ceil(rootX)) | 0;
    const upper = side > 0 ? bits.next(WALLS, above, x, width) : bits.previous(WALLS, above, x, 0);
    const lower = side > 0 ? bits.next(WALLS, below, x, width) : bits.previous(WALLS, below, x, 0);
    const near = side * upper < side * lower ? upper : lower;
    const far = upper + lower - near;
    const row = near === upper ? above : below;
    const corner = side > 0 ? bits.next(FLOORS, row, near, far) : bits.previous(FLOORS, row, near, far);
    if (this.goalY === y && (goalX - rootX) * (far - goalX) >= 0) this.viewer.seeGoal();
    if (side * corner < side * far) this.viewer.seeCorner(corner, y);
  }

  /** Follows a `Cone`. Walls narrow it and split it, until nothing is left. */
  follow(y: number, step: number, left: number, right: number, first: number, end: number): void {
    const { bits, rootX, rootY, goalX, goalY, width, viewer } = this;
    for (; first !== NONE; y += step) {
      const depth = (y - rootY) * step;
      const leftX = rootX + left * depth - TOUCH;
      const rightX = rootX + right * depth + TOUCH;
      if (depth > ROWS_A_QUESTION && (y & (ROWS_A_QUESTION - 1)) === 0 && !viewer.wants(y, leftX, rightX)) {
        viewer.keep({ y, step, left, right, first, end });
        return;
      }
      const goalDepth = (goalY - y) * step;
      const row = bits.rowAt(y + (step >> 1));
      const lastTile = Math.min(rightX | 0, end - 1);
      let nextLeft = left;
      let nextRight = right;
      let nextFirst = NONE;
      let nextEnd = NONE;
      // Only a run that shares a side with the last one lets rays in.
      let x = bits.next(FLOORS, row, Math.max(leftX | 0, first), lastTile);
      while (x <= lastTile) {
        const runFirst = bits.previous(WALLS, row, x, 0);
        const runEnd = bits.next(WALLS, row, x, width);
        if (runFirst < first && leftX <= first) viewer.seeCorner(first, y);
        if (runFirst > first && runFirst >= leftX && runFirst > rootX) viewer.seeCorner(runFirst, y);
        if (runEnd > end && rightX >= end) viewer.seeCorner(end, y);
        if (runEnd < end && runEnd <= rightX && runEnd < rootX) viewer.seeCorner(runEnd, y);
        if (goalDepth >= 0 && goalDepth <= 1 && goalX >= runFirst && goalX <= runEnd) {
          const entry = rootX + ((goalX - rootX) * depth) / (depth + goalDepth);
          if (entry >= Math.max(leftX, runFirst - TOUCH) && entry <= Math.min(rightX, runEnd + TOUCH)) viewer.seeGoal();
        }
        const least = Math.max(left, (runFirst - rootX) / (runFirst > rootX ? depth : depth + 1));
        const most = Math.min(right, (runEnd - rootX) / (runEnd < rootX ? depth : depth + 1));
        if (least <= most) {
          if (nextFirst !== NONE) this.follow(y + step, step, nextLeft, nextRight, nextFirst, nextEnd);
          nextLeft = least;
          nextRight = most;
          nextFirst = runFirst;
          nextEnd = runEnd;
        }
        x = runEnd >= lastTile ? lastTile + 1 : bits.next(FLOORS, row, runEnd, lastTile);
      }
      left = nextLeft;
      right = nextRight;
      first = nextFirst;
      end = nextEnd;
    }
  }
}
