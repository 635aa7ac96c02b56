import { EAST, NORTH, SOUTH, setOf, WEST } from "../directions.ts";
import type { Edge, Point, Size } from "./grid.ts";
import { RowGrid } from "./row-grid.ts";

/** A side of 1.5 gives a triangle about the area of a unit square. */
const HALF_SIDE = 0.75;
const ROW_HEIGHT = HALF_SIDE * Math.sqrt(3);

const POINTING_UP = setOf(EAST, SOUTH, WEST);
const POINTING_DOWN = setOf(NORTH, EAST, WEST);

/** Equilateral triangles. The one at 0,0 points up, and they alternate along both axes. */
export class TriangleGrid extends RowGrid {
  get extent(): Size {
    return { width: (this.width + 1) * HALF_SIDE, height: this.height * ROW_HEIGHT };
  }

  sides(position: number): number {
    return this.pointsUp(position) ? POINTING_UP : POINTING_DOWN;
  }

  /** Three families of parallel lines make the grid, and each step crosses exactly one line. */
  distance(ax: number, ay: number, bx: number, by: number): number {
    const rising = ((ax + ay) >> 1) - ((bx + by) >> 1);
    const falling = ((ax - ay + 1) >> 1) - ((bx - by + 1) >> 1);
    return Math.abs(ay - by) + Math.abs(rising) + Math.abs(falling);
  }

  centre(position: number): Point {
    const depth = this.pointsUp(position) ? 2 / 3 : 1 / 3;
    return { x: (this.xOf(position) + 1) * HALF_SIDE, y: (this.yOf(position) + depth) * ROW_HEIGHT };
  }

  edge(position: number, direction: number): Edge {
    const up = this.pointsUp(position);
    const corner = (across: number, low: boolean): Point => ({
      x: (this.xOf(position) + across) * HALF_SIDE,
      y: (this.yOf(position) + Number(low)) * ROW_HEIGHT,
    });
    const [left, tip, right] = [corner(0, up), corner(1, !up), corner(2, up)];
    const [from, to] = direction === WEST ? [left, tip] : direction === EAST ? [tip, right] : [right, left];
    return up ? { from, to } : { from: to, to: from };
  }

  locate(point: Point): number {
    const column = Math.floor(point.x / HALF_SIDE);
    const y = Math.floor(point.y / ROW_HEIGHT);
    const across = point.x / HALF_SIDE - column;
    const down = point.y / ROW_HEIGHT - y;
    // A slanted side splits each half-width column between the triangle that starts there and the one before it.
    const inStartingTriangle = ((column + y) & 1) === 0 ? across >= 1 - down : across >= down;
    return this.positionOf(inStartingTriangle ? column : column - 1, y);
  }

  private pointsUp(position: number): boolean {
    return ((this.xOf(position) + this.yOf(position)) & 1) === 0;
  }
}
