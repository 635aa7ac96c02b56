import { STRAIGHT_DIRECTIONS } from "../directions.ts";
import type { Edge, Point, Size } from "./grid.ts";
import { apart, RowGrid } from "./row-grid.ts";

/** Clockwise from the top left, so that side d runs from corner d to corner d + 1. */
const CORNER_X = [0, 1, 1, 0, 0];
const CORNER_Y = [0, 0, 1, 1, 0];

/** Unit squares: the tiles of `blocks` and the cells of `square`. */
export class SquareGrid extends RowGrid {
  override readonly isSquare: boolean = true;
  override readonly hasCorners: boolean = true;

  get extent(): Size {
    return { width: this.width, height: this.height };
  }

  sides(): number {
    return STRAIGHT_DIRECTIONS;
  }

  distance(ax: number, ay: number, bx: number, by: number, diagonal: number): number {
    return octile(apart(ax - bx, this.periodX), apart(ay - by, this.periodY), diagonal);
  }

  centre(position: number): Point {
    return { x: this.xOf(position) + 0.5, y: this.yOf(position) + 0.5 };
  }

  edge(position: number, direction: number): Edge {
    const corner = (index: number): Point => ({
      x: this.xOf(position) + CORNER_X[index],
      y: this.yOf(position) + CORNER_Y[index],
    });
    return { from: corner(direction), to: corner(direction + 1) };
  }

  locate({ x, y }: Point): number {
    return this.positionOf(Math.floor(x), Math.floor(y));
  }
}

/** The distance across open tiles when a diagonal step has this length. With 2 it is Manhattan distance. */
export function octile(deltaX: number, deltaY: number, diagonal: number): number {
  const across = Math.abs(deltaX);
  const down = Math.abs(deltaY);
  return across + down + (diagonal - 2) * Math.min(across, down);
}
