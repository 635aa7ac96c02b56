import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  drawnNeighbours,
  type Edge,
  exposedSides,
  includes,
  listDirections,
  openings,
  WALL,
} from "@bearings/core/internal/maze";
import { type Pen, polar, polygon } from "./pen.ts";

/** The middle of a gap in the outer wall, and the unit vector that points out through it. */
export interface Doorway {
  readonly middle: Point;
  readonly outward: Point;
}

/** The doorway of each end that has one, by position. */
export function doorwaysOf(maze: Maze): Map<number, Doorway> {
  const { grid } = boardOf(maze);
  return new Map([...openings(maze)].map(([position, side]) => [position, doorwayIn(grid.edge(position, side))]));
}

/** Where an arrow from outside can point at an end without a doorway: the outer wall, if only that lies between. */
export function wallsBeside(maze: Maze, position: number): Doorway[] {
  const board = boardOf(maze);
  const { grid, kinds } = board;
  return listDirections(grid.sides(position)).flatMap((side) => {
    const isWalled = includes(drawnNeighbours(grid, position), side) && kinds[grid.step(position, side)] === WALL;
    const last = isWalled ? grid.step(position, side) : position;
    return includes(exposedSides(board, last), side) ? [doorwayIn(grid.edge(last, side))] : [];
  });
}

export function middleOfEdge({ from, to, arc }: Edge): Point {
  return arc
    ? polar(arc.centre, arc.radius, (arc.from + arc.to) / 2)
    : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

function doorwayIn(edge: Edge): Doorway {
  const { from, to } = edge;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return {
    middle: middleOfEdge(edge),
    outward: { x: (to.y - from.y) / length, y: (from.x - to.x) / length },
  };
}

/** The share of an arrow's length that is left clear in front of its doorway. */
const ARROW_GAP = 0.15;

/** Half of an arrow of length 1: the share of the way from tail to tip, and the distance from its axis. */
const ARROW_SIDE = [
  [0, 0.1],
  [0.45, 0.1],
  [0.45, 0.3],
];

/** The corners of an arrow that reaches `length` out from a doorway. */
export function arrowCorners({ middle, outward }: Doorway, way: "in" | "out", length: number): Point[] {
  const [tail, tip] = way === "in" ? [1, ARROW_GAP] : [ARROW_GAP, 1];
  const at = (share: number, aside: number): Point => {
    const out = tail + share * (tip - tail);
    return {
      x: middle.x + length * (out * outward.x - aside * outward.y),
      y: middle.y + length * (out * outward.y + aside * outward.x),
    };
  };
  const side = (sign: number): Point[] => ARROW_SIDE.map(([share, aside]) => at(share, sign * aside));
  return [...side(1), at(1, 0), ...side(-1).reverse()];
}

export function outlineDot(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI, false);
  pen.closePath();
}

export function outlineStar(pen: Pen, centre: Point, radius: number): void {
  const corner = (index: number): Point =>
    polar(centre, index % 2 ? 0.45 * radius : radius, (index / 5 - 0.5) * Math.PI);
  polygon(
    pen,
    Array.from({ length: 10 }, (_, index) => corner(index)),
  );
}
