import { directionOf, NONE, only, setOf } from "../directions.ts";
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
  readonly isSquare: boolean = false;
  readonly hasCorners: boolean = false;
  readonly hub: number = CENTRE;
  readonly offsets: null = null;
  readonly clockwise: readonly number[] = [0, 1, 2, 3, 4, 5];
  readonly extent: Size;
  private readonly cellCounts: number[] = [1];
  private readonly firstCells: number[] = [CENTRE];
  /** For each ring, the innermost one with as many cells. */
  private readonly firstRings: number[] = [0];

  constructor(rings: number) {
    let size = 1;
    for (let ring = 1; ring < rings; ring++) {
      const inner = this.cellCounts[ring - 1];
      this.firstCells.push(size);
      this.cellCounts.push(inner * Math.round((TURN * ring) / inner));
      this.firstRings.push(this.cellCounts[ring] === inner ? this.firstRings[ring - 1] : ring);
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

  wrapped(x: number, y: number): number {
    return this.positionOf(x, y);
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

  around(position: number): number {
    return this.neighbours(position);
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

  heading(position: number, direction: number): number {
    const from = this.centre(position);
    const to = this.centre(this.step(position, direction));
    const angle = (Math.round((8 * Math.atan2(to.y - from.y, to.x - from.x)) / TURN) * TURN) / 8;
    return directionOf(Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
  }

  /**
   * A shortest route goes inwards to some ring, along it, and outwards again. Going further in helps only where a ring
   * has fewer cells than the one outside it. A cell off the grid counts as being in the nearest ring.
   */
  distance(ax: number, ay: number, bx: number, by: number): number {
    const { cellCounts } = this;
    const [ringA, ringB] = [ay, by].map((ring) => Math.max(0, Math.min(ring, this.height - 1)));
    let least = Infinity;
    for (let ring = Math.min(ringA, ringB); ring >= 0; ring = this.firstRings[ring] - 1) {
      const count = cellCounts[ring];
      const apart = Math.floor((ax * count) / cellCounts[ringA]) - Math.floor((bx * count) / cellCounts[ringB]);
      const oneWayRound = Math.abs(apart) % count;
      least = Math.min(least, ringA + ringB - 2 * ring + Math.min(oneWayRound, count - oneWayRound));
    }
    return least;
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
