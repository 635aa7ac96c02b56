export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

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
  /** Every direction, in clockwise order round a cell. */
  readonly clockwise: readonly number[];
  /** The size of the drawing, which starts at 0,0. */
  readonly extent: Size;

  /** NONE when x,y is off the grid. */
  positionOf(x: number, y: number): number;
  xOf(position: number): number;
  yOf(position: number): number;

  /** The directions in which the cell has a side, whether or not a neighbour lies behind it. */
  sides(position: number): number;
  /** The sides that have a neighbour behind them. */
  neighbours(position: number): number;
  /** The neighbour in a direction, which must exist. */
  step(position: number, direction: number): number;
  /** The direction that leads back from that neighbour. */
  back(position: number, direction: number): number;
  /** Never more than the moves between two positions, and a metric, so A* may use it. */
  distance(a: number, b: number): number;

  centre(position: number): Point;
  edge(position: number, direction: number): Edge;
  /** The position drawn at a point, or NONE. */
  locate(point: Point): number;
}
