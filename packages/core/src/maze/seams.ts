import type { Board } from "./board.ts";
import { listDirections, NONE, setOf } from "./directions.ts";
import type { Grid, Point } from "./shapes/grid.ts";

/** No step inside the map is this long in a drawing. */
const LONGEST_STEP = 1.5;

/** Whether two positions are neighbours across an edge that wraps. */
export const crossesSeam = (board: Board, from: number, to: number): boolean =>
  board.grid.wrap !== undefined && board.directionTo(from, to) !== NONE && areApart(board.grid, from, to);

function areApart(grid: Grid, from: number, to: number): boolean {
  const [a, b] = [grid.centre(from), grid.centre(to)];
  return Math.hypot(a.x - b.x, a.y - b.y) > LONGEST_STEP;
}

/** The sides of a position that have a neighbour next to them in the drawing. Sides at an edge that wraps do not. */
export function drawnNeighbours(grid: Grid, position: number): number {
  const sides = grid.neighbours(position);
  return grid.wrap
    ? setOf(...listDirections(sides).filter((side) => !areApart(grid, position, grid.step(position, side))))
    : sides;
}

/** Where a position is drawn for a step from `from`. Across an edge that wraps, that is just outside the drawing. */
export function centreFrom(board: Board, from: number, to: number): Point {
  const { grid } = board;
  if (!crossesSeam(board, from, to)) return grid.centre(to);
  const [a, b] = [grid.centre(from), grid.centre(to)];
  // Every other line of tiles is shifted, so the spacing is measured over two lines.
  const nearest = (gap: number, side: number, axis: "x" | "y"): number => {
    if (Math.abs(gap) <= LONGEST_STEP) return gap;
    const twoOn = grid.centre(axis === "x" ? grid.positionOf(2, 0) : grid.positionOf(0, 2));
    return gap - (Math.sign(gap) * side * (twoOn[axis] - grid.centre(0)[axis])) / 2;
  };
  return { x: a.x + nearest(b.x - a.x, grid.width, "x"), y: a.y + nearest(b.y - a.y, grid.height, "y") };
}

/** The headings on which a position's open sides lead across an edge that wraps. */
export function seamHeadings(board: Board, position: number): number[] {
  const { grid, exits } = board;
  const sides = exits[position] & grid.neighbours(position) & ~drawnNeighbours(grid, position);
  return listDirections(sides).map((side) => grid.heading(position, side));
}
