import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, setOf, WEST } from "../directions.ts";
import type { Edge, Point, Size } from "./grid.ts";
import { RowGrid } from "./row-grid.ts";

/** From the centre to a corner, for a hexagon that is 1 wide. */
const RADIUS = 1 / Math.sqrt(3);
const ROW_HEIGHT = 1.5 * RADIUS;

/** Clockwise from the top corner. */
const CORNER_X = [0, 0.5, 0.5, 0, -0.5, -0.5, 0];
const CORNER_Y = [-1, -0.5, 0.5, 1, 0.5, -0.5, -1];

/** For even and odd rows, the direction behind each side, clockwise from the upper right one. */
const SIDES = [
  [NORTH, EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST],
  [NORTH_EAST, EAST, SOUTH_EAST, SOUTH, WEST, NORTH],
];
const SIDE_SETS = SIDES.map((directions) => setOf(...directions));

/** Hexagons with a corner at the top. Odd rows sit half a cell to the right. */
export class HexGrid extends RowGrid {
  get extent(): Size {
    return { width: this.width + (this.height > 1 ? 0.5 : 0), height: this.height * ROW_HEIGHT + RADIUS / 2 };
  }

  sides(position: number): number {
    return SIDE_SETS[this.yOf(position) & 1];
  }

  /** In axial coordinates a step changes two of q, r and q + r by one each. */
  distance(a: number, b: number): number {
    const r = this.yOf(a) - this.yOf(b);
    const q = this.xOf(a) - (this.yOf(a) >> 1) - (this.xOf(b) - (this.yOf(b) >> 1));
    return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
  }

  centre(position: number): Point {
    const y = this.yOf(position);
    return { x: this.xOf(position) + 0.5 + (y & 1) / 2, y: y * ROW_HEIGHT + RADIUS };
  }

  edge(position: number, direction: number): Edge {
    const { x, y } = this.centre(position);
    const corner = (index: number): Point => ({ x: x + CORNER_X[index], y: y + CORNER_Y[index] * RADIUS });
    const side = SIDES[this.yOf(position) & 1].indexOf(direction);
    return { from: corner(side), to: corner(side + 1) };
  }

  /** A point belongs to the nearest centre, which is in the row just above it or the row just below. */
  locate(point: Point): number {
    const nearestInRow = (y: number): { x: number; y: number; gap: number } => {
      const across = point.x - (y & 1) / 2;
      const x = Math.floor(across);
      return { x, y, gap: Math.hypot(across - x - 0.5, point.y - RADIUS - y * ROW_HEIGHT) };
    };
    const rowAbove = Math.floor((point.y - RADIUS) / ROW_HEIGHT);
    const above = nearestInRow(rowAbove);
    const below = nearestInRow(rowAbove + 1);
    const { x, y } = above.gap <= below.gap ? above : below;
    return this.positionOf(x, y);
  }
}
