import { ALL_DIRECTIONS, CLOCKWISE, NONE, opposite, STEP_X, STEP_Y } from "../directions.ts";
import type { Edge, Grid, Point, Size, Wrap } from "./grid.ts";

const leading = (steps: readonly number[], sign: number): number =>
  steps.reduce((set, step, direction) => (step === sign ? set | (1 << direction) : set), 0);
const UPWARDS = leading(STEP_Y, -1);
const DOWNWARDS = leading(STEP_Y, 1);
const LEFTWARDS = leading(STEP_X, -1);
const RIGHTWARDS = leading(STEP_X, 1);

/** How a step in each direction changes the position, in rows of this width. */
export const offsetsFor = (width: number): Int32Array =>
  Int32Array.from(STEP_X, (stepX, direction) => STEP_Y[direction] * width + stepX);

/**
 * The shorter distance between two coordinates on an axis that wraps, given their difference. A period of 0 does not
 * wrap.
 */
export function apart(difference: number, period: number): number {
  if (period === 0) return Math.abs(difference);
  const oneWay = Math.abs(difference) % period;
  return Math.min(oneWay, period - oneWay);
}

const modulo = (value: number, period: number): number =>
  period === 0 || (value >= 0 && value < period) ? value : ((value % period) + period) % period;

/**
 * Cells in rows of equal length. Squares, hexagons and triangles each touch some of the eight cells around them in the
 * array, so they share one way of stepping and differ in which of those sides they have.
 */
export abstract class RowGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly isSquare: boolean = false;
  readonly hasCorners: boolean = false;
  readonly clockwise: readonly number[] = CLOCKWISE;
  readonly offsets: Int32Array | null;
  readonly wrap: Wrap | undefined;
  /** The number of columns, and of rows, after which the grid wraps. It is 0 if the grid does not wrap that way. */
  readonly periodX: number;
  readonly periodY: number;

  constructor(width: number, height: number, wrap?: Wrap) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.offsets = wrap ? null : offsetsFor(width);
    this.wrap = wrap;
    this.periodX = wrap && wrap !== "y" ? width : 0;
    this.periodY = wrap && wrap !== "x" ? height : 0;
  }

  abstract get extent(): Size;
  abstract sides(position: number): number;
  abstract distance(ax: number, ay: number, bx: number, by: number, diagonal: number): number;
  abstract centre(position: number): Point;
  abstract edge(position: number, direction: number): Edge;
  abstract locate(point: Point): number;

  positionOf(x: number, y: number): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : NONE;
  }

  wrapped(x: number, y: number): number {
    return this.positionOf(modulo(x, this.periodX), modulo(y, this.periodY));
  }

  xOf(position: number): number {
    return position - this.yOf(position) * this.width;
  }

  yOf(position: number): number {
    return (position / this.width) | 0;
  }

  neighbours(position: number): number {
    return this.sides(position) & this.onGrid(position);
  }

  around(position: number): number {
    return this.hasCorners ? this.onGrid(position) : this.neighbours(position);
  }

  /** Those of all eight directions that stay on the grid. */
  protected onGrid(position: number): number {
    const x = this.xOf(position);
    let directions = ALL_DIRECTIONS;
    if (this.periodY === 0 && position < this.width) directions &= ~UPWARDS;
    if (this.periodY === 0 && position >= this.size - this.width) directions &= ~DOWNWARDS;
    if (this.periodX === 0 && x === 0) directions &= ~LEFTWARDS;
    if (this.periodX === 0 && x === this.width - 1) directions &= ~RIGHTWARDS;
    return directions;
  }

  step(position: number, direction: number): number {
    if (this.offsets !== null) return position + this.offsets[direction];
    return this.wrapped(this.xOf(position) + STEP_X[direction], this.yOf(position) + STEP_Y[direction]);
  }

  back(_position: number, direction: number): number {
    return opposite(direction);
  }

  heading(_position: number, direction: number): number {
    return direction;
  }
}
