import * as Direction from "../directions.ts";
import { ALL_DIRECTIONS, NONE, opposite, STEP_X, STEP_Y, setOf } from "../directions.ts";
import type { Edge, Grid, Point, Size } from "./grid.ts";

const { NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST } = Direction;
const UPWARDS = setOf(NORTH_WEST, NORTH, NORTH_EAST);
const DOWNWARDS = setOf(SOUTH_WEST, SOUTH, SOUTH_EAST);
const LEFTWARDS = setOf(NORTH_WEST, WEST, SOUTH_WEST);
const RIGHTWARDS = setOf(NORTH_EAST, EAST, SOUTH_EAST);

/**
 * Cells in rows of equal length. Squares, hexagons and triangles each touch some of the eight cells around them in the
 * array, so they share one way of stepping and differ in which of those sides they have.
 */
export abstract class RowGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly clockwise: readonly number[] = [NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST];
  private readonly offsets: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.offsets = Int32Array.from(STEP_X, (stepX, direction) => STEP_Y[direction] * width + stepX);
  }

  abstract get extent(): Size;
  abstract sides(position: number): number;
  abstract distance(a: number, b: number): number;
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
    return this.sides(position) & this.around(position);
  }

  /** Those of all eight directions that stay on the grid. */
  around(position: number): number {
    const x = this.xOf(position);
    let directions = ALL_DIRECTIONS;
    if (position < this.width) directions &= ~UPWARDS;
    if (position >= this.size - this.width) directions &= ~DOWNWARDS;
    if (x === 0) directions &= ~LEFTWARDS;
    if (x === this.width - 1) directions &= ~RIGHTWARDS;
    return directions;
  }

  step(position: number, direction: number): number {
    return position + this.offsets[direction];
  }

  back(_position: number, direction: number): number {
    return opposite(direction);
  }
}
