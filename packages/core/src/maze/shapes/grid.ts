/** A column and a row, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The edges that are joined: left to right (`x`), top to bottom (`y`), or both pairs. */
export type Wrap = "x" | "y" | "both";

/** One side of a cell, running clockwise round that cell. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  /** Set when the side is curved. Angles are radians clockwise from the x axis, as on a canvas. */
  readonly arc?: { readonly centre: Point; readonly radius: number; readonly from: number; readonly to: number };
}

/**
 * A shape at one size: which positions there are, which touch, and where each is drawn. It knows nothing of walls.
 * A position is an integer below `size`, counted row by row. Drawings have y downwards, in units of about one cell.
 */
export interface Grid extends Size {
  readonly size: number;
  /** Whether the cells are squares in rows and columns, which bit scans and straight lines rely on. */
  readonly isSquare: boolean;
  /** Whether cells have four sides, directions 0 to 3. Direction 4 + n crosses the corner between sides n and n + 1. */
  readonly hasCorners: boolean;
  readonly wrap?: Wrap;
  /** If the cells lie in rings: the cell in their middle. */
  readonly hub?: number;
  /** If a step changes the position by the same amount everywhere, that amount for each direction. Else null. */
  readonly offsets: Int32Array | null;
  /** Every direction, in clockwise order round a cell. */
  readonly clockwise: readonly number[];
  /** The size of the drawing, which starts at 0,0. */
  readonly extent: Size;

  /** The position at x,y, or NONE if that is off the grid. */
  positionOf(x: number, y: number): number;
  /** Like `positionOf`, but a point beyond an edge that wraps comes in from the other side. */
  wrapped(x: number, y: number): number;
  xOf(position: number): number;
  yOf(position: number): number;

  /** The directions in which the cell has a side, whether or not a neighbour lies behind it. */
  sides(position: number): number;
  /** The sides that have a neighbour behind them. */
  neighbours(position: number): number;
  /** The directions in which another cell touches this one, at a side or a corner. */
  around(position: number): number;
  /** The neighbour in a direction, which must exist. */
  step(position: number, direction: number): number;
  /** The direction that leads back from that neighbour. */
  back(position: number, direction: number): number;
  /** The compass direction of a step in the drawing. It is always the same as `direction` only on squares. */
  heading(position: number, direction: number): number;
  /**
   * The length of the shortest route between two cells if there were no walls. Either may be off the grid. A step over
   * a corner has the length `diagonal`, so 2 rules it out. It is a metric, so A* may use it.
   */
  distance(ax: number, ay: number, bx: number, by: number, diagonal: number): number;

  centre(position: number): Point;
  edge(position: number, direction: number): Edge;
  /** The position drawn at a point, or NONE. */
  locate(point: Point): number;
}

/** The position `across` columns and `down` rows from another, or NONE. */
export const shifted = (grid: Grid, position: number, across: number, down: number): number =>
  grid.wrapped(grid.xOf(position) + across, grid.yOf(position) + down);

/** The tiles of a square whose top left is at a position or, with a negative `side`, whose bottom right is. */
export function squareAt(grid: Grid, position: number, side: number): number[] {
  const tiles: number[] = [];
  const step = Math.sign(side);
  for (let down = 0; down !== side; down += step) {
    for (let across = 0; across !== side; across += step) tiles.push(shifted(grid, position, across, down));
  }
  return tiles.filter((tile) => tile >= 0);
}
