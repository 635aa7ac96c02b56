import { ALL_DIRECTIONS, CLOCKWISE, NONE, opposite, STEP_X, STEP_Y } from "../directions.ts";
import type { Edge, Grid, Point, Size } from "./grid.ts";

const leading = (steps: readonly number[], sign: number): number =>
  steps.reduce((set, step, direction) => (step === sign ? set | (1 << direction) : set), 0);
const UPWARDS = leading(STEP_Y, -1);
const DOWNWARDS = leading(STEP_Y, 1);
const LEFTWARDS = leading(STEP_X, -1);
const RIGHTWARDS = leading(STEP_X, 1);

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

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.offsets = Int32Array.from(STEP_X, (stepX, direction) => STEP_Y[direction] * width + stepX);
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
    if (position < this.width) directions &= ~UPWARDS;
    if (position >= this.size - this.width) directions &= ~DOWNWARDS;
    if (x === 0) directions &= ~LEFTWARDS;
    if (x === this.width - 1) directions &= ~RIGHTWARDS;
    return directions;
  }

  step(position: number, direction: number): number {
    return position + (this.offsets as Int32Array)[direction];
  }

  back(_position: number, direction: number): number {
    return opposite(direction);
  }

  heading(_position: number, direction: number): number {
    return direction;
  }
}
