import { NONE, only, setOf } from "../directions.ts";
import { checkPositionCount } from "../limits.ts";
import type { Edge, Grid, Point, Size } from "./grid.ts";

/** Directions 0 and 1 lead outwards. The centre has no others, and uses 0 to 5 for the six cells around it. */
const OUTWARD = 0;
const SECOND_OUTWARD = 1;
const CLOCKWISE = 2;
const INWARD = 3;
const ANTICLOCKWISE = 4;

const CENTRE = 0;
const CENTRE_SIDES = setOf(0, 1, 2, 3, 4, 5);
const RING_SIDES = setOf(OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE);
const TURN = 2 * Math.PI;

/** No two neighbouring centres are farther apart than this. */
const LONGEST_STEP = 1.75;

/**
 * Rings of cells round a central disc: y is the ring, and x runs clockwise from the top. A ring has twice the cells of
 * the one inside it whenever that keeps them closer to square.
 */
export class CircleGrid implements Grid {
  /** The cells of the outermost ring. */
  readonly width: number;
  /** The rings, counting the centre. */
  readonly height: number;
  readonly size: number;
  readonly clockwise: readonly number[] = [0, 1, 2, 3, 4, 5];
  readonly extent: Size;
  private readonly cellCounts: number[] = [1];
  private readonly firstCells: number[] = [CENTRE];

  constructor(rings: number) {
    let size = 1;
    for (let ring = 1; ring < rings; ring++) {
      const inner = this.cellCounts[ring - 1];
      this.firstCells.push(size);
      this.cellCounts.push(inner * Math.round((TURN * ring) / inner));
      size += this.cellCounts[ring];
      checkPositionCount(size, `a circle of ${rings} rings`);
    }
    this.width = this.cellCounts[rings - 1];
    this.height = rings;
    this.size = size;
    this.extent = { width: 2 * rings, height: 2 * rings };
  }

  positionOf(x: number, y: number): number {
    return y >= 0 && y < this.height && x >= 0 && x < this.cellCounts[y] ? this.firstCells[y] + x : NONE;
  }

  xOf(position: number): number {
    return position - this.firstCells[this.yOf(position)];
  }

  yOf(position: number): number {
    let inner = 0;
    let outer = this.height - 1;
    while (inner < outer) {
      const middle = (inner + outer + 1) >> 1;
      if (this.firstCells[middle] <= position) inner = middle;
      else outer = middle - 1;
    }
    return inner;
  }

  sides(position: number): number {
    if (position === CENTRE) return CENTRE_SIDES;
    return this.fanOut(this.yOf(position)) === 2 ? RING_SIDES | only(SECOND_OUTWARD) : RING_SIDES;
  }

  neighbours(position: number): number {
    return position >= this.size - this.width ? RING_SIDES & ~only(OUTWARD) : this.sides(position);
  }

  step(position: number, direction: number): number {
    const ring = this.yOf(position);
    const first = this.firstCells[ring];
    const count = this.cellCounts[ring];
    const x = position - first;
    if (leadsOutward(position, direction)) return first + count + x * this.fanOut(ring) + direction;
    if (direction === INWARD) return this.firstCells[ring - 1] + Math.floor(x / this.fanOut(ring - 1));
    return first + ((x + (direction === CLOCKWISE ? 1 : count - 1)) % count);
  }

  back(position: number, direction: number): number {
    if (leadsOutward(position, direction)) return INWARD;
    if (direction === INWARD) return this.xOf(position) % this.fanOut(this.yOf(position) - 1);
    return direction === CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
  }

  distance(a: number, b: number): number {
    const from = this.centre(a);
    const to = this.centre(b);
    return Math.max(Math.abs(this.yOf(a) - this.yOf(b)), Math.hypot(from.x - to.x, from.y - to.y) / LONGEST_STEP);
  }

  centre(position: number): Point {
    const ring = this.yOf(position);
    return this.polar(ring === 0 ? 0 : ring + 0.5, this.angle(ring, position - this.firstCells[ring] + 0.5));
  }

  edge(position: number, direction: number): Edge {
    const ring = this.yOf(position);
    const x = position - this.firstCells[ring];
    const begin = this.angle(ring, x);
    const end = this.angle(ring, x + 1);
    if (leadsOutward(position, direction)) {
      const sweep = (end - begin) / this.fanOut(ring);
      return this.arc(ring + 1, begin + direction * sweep, begin + (direction + 1) * sweep);
    }
    if (direction === INWARD) return this.arc(ring, end, begin);
    if (direction === CLOCKWISE) return { from: this.polar(ring + 1, end), to: this.polar(ring, end) };
    return { from: this.polar(ring, begin), to: this.polar(ring + 1, begin) };
  }

  locate(point: Point): number {
    const right = point.x - this.height;
    const up = this.height - point.y;
    const ring = Math.floor(Math.hypot(right, up));
    if (!(ring < this.height)) return NONE;
    const turns = (Math.atan2(right, up) / TURN + 1) % 1;
    return this.positionOf(Math.floor(turns * this.cellCounts[ring]), ring);
  }

  /** How many cells of the next ring touch one cell of this ring. */
  private fanOut(ring: number): number {
    return ring === this.height - 1 ? 1 : this.cellCounts[ring + 1] / this.cellCounts[ring];
  }

  private angle(ring: number, x: number): number {
    return (x / this.cellCounts[ring] - 0.25) * TURN;
  }

  private polar(radius: number, angle: number): Point {
    return { x: this.height + radius * Math.cos(angle), y: this.height + radius * Math.sin(angle) };
  }

  private arc(radius: number, from: number, to: number): Edge {
    const centre = this.polar(0, 0);
    return { from: this.polar(radius, from), to: this.polar(radius, to), arc: { centre, radius, from, to } };
  }
}

const leadsOutward = (position: number, direction: number): boolean =>
  position === CENTRE || direction <= SECOND_OUTWARD;
