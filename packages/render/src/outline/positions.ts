import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  type Edge,
  type Grid,
  includes,
  isWoven,
  MASKED,
  NONE,
  outerSides,
  passageCorners,
  type Size,
} from "@bearings/core/internal/maze";
import { follow, type Pen, polygon } from "./pen.ts";

/** A rectangle of the drawing. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** No part of a position, of any shape, is farther than this from its centre. */
const REACH = 1.1;

/** Outlines one position as a closed figure, to fill or to clip by. */
export function outlinePosition(pen: Pen, maze: Maze, position: number): void {
  const edges = edgesOf(boardOf(maze).grid, position);
  pen.moveTo(edges[0].from.x, edges[0].from.y);
  for (const edge of edges) follow(pen, edge);
  pen.closePath();
}

/** Outlines the part of a position that is walked on: all of it, except in a weave maze. */
export function outlineFloor(pen: Pen, maze: Maze, position: number): void {
  const board = boardOf(maze);
  if (isWoven(board)) polygon(pen, passageCorners(board, position));
  else outlinePosition(pen, maze, position);
}

export function centreOf(maze: Maze, position: number): Point {
  return boardOf(maze).grid.centre(position);
}

/** The position drawn at a point, or NONE outside the maze's outline. */
export function positionUnder(maze: Maze, point: Point): number {
  const { grid, kinds } = boardOf(maze);
  const position = grid.locate(point);
  return position === NONE || kinds[position] === MASKED ? NONE : position;
}

/** Every position that shows in a window, and a few just outside it. The time follows the window, not the maze. */
export function positionsIn(maze: Maze, window: Box): number[] {
  const board = boardOf(maze);
  const { grid, kinds } = board;
  const found = new Set<number>();
  // Every position holds a square of this side, so a lattice this fine misses none.
  const pitch = grid.isSquare ? 1 : 0.5;
  // A route's step under a crossing is two cells long.
  const { left, top, right, bottom } = grown(window, grid.isSquare && !board.hasLinks ? 1 : 2 * REACH);
  // Points on the edges of tiles could round to either side, and so skip a whole row or column.
  const firstFrom = (edge: number): number => (Math.max(Math.floor(edge / pitch), 0) + 0.5) * pitch;
  for (let y = firstFrom(top); y <= Math.min(bottom, grid.extent.height); y += pitch) {
    for (let x = firstFrom(left); x <= Math.min(right, grid.extent.width); x += pitch) {
      const position = grid.locate({ x, y });
      if (position !== NONE && kinds[position] !== MASKED) found.add(position);
    }
  }
  return [...found];
}

/** The box round a maze's outline. Under a mask it can be smaller than the grid. */
export function boundsOf(maze: Maze): Box {
  const board = boardOf(maze);
  const { grid } = board;
  if (!board.kinds.includes(MASKED)) return { left: 0, top: 0, right: grid.extent.width, bottom: grid.extent.height };
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let position = 0; position < grid.size; position++) {
    if (outerSides(board, position) === 0) continue;
    for (const { from } of edgesOf(grid, position)) {
      left = Math.min(left, from.x);
      top = Math.min(top, from.y);
      right = Math.max(right, from.x);
      bottom = Math.max(bottom, from.y);
    }
  }
  return { left: Math.min(left, right), top: Math.min(top, bottom), right, bottom };
}

export const sizeOf = ({ left, top, right, bottom }: Box): Size => ({ width: right - left, height: bottom - top });

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

function edgesOf(grid: Grid, position: number): Edge[] {
  const sides = grid.sides(position);
  return grid.clockwise.filter((side) => includes(sides, side)).map((side) => grid.edge(position, side));
}
