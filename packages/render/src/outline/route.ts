import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  centreFrom,
  crossesSeam,
  directionUnder,
  type Grid,
  linkTaken,
  NONE,
} from "@bearings/core/internal/maze";
import { type Pen, polar } from "./pen.ts";

const TURN = 2 * Math.PI;
/** How far a route goes from a cell's centre towards a crossing or a joined edge. With its round cap, it stops just short of the wall. */
const STUB = 0.38;

/**
 * Outlines a route as one stroke for each stretch that is walked. In a circle it follows the rings. The pen lifts at a
 * link, at a joined edge, and where the route goes under a crossing.
 */
export function outlineRoute(pen: Pen, maze: Maze, route: ArrayLike<number>): void {
  const board = boardOf(maze);
  const { grid } = board;
  const positions = Array.from(route);
  const towards = (from: number, to: number): Point => {
    const [a, b] = [grid.centre(from), centreFrom(board, from, to)];
    const share = board.hasWallTiles ? STUB : STUB / 2;
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  };
  let hasStub = false;
  for (let first = 0, end = 1; end <= positions.length; end++) {
    const link = end < positions.length ? linkTaken(board, positions[end - 1], positions[end]) : undefined;
    const isSeam =
      link === undefined && end < positions.length && crossesSeam(board, positions[end - 1], positions[end]);
    if (link === undefined && !isSeam && end < positions.length) continue;
    const centre = grid.centre(positions[first]);
    const start = hasStub ? towards(positions[first], positions[first - 1]) : centre;
    pen.moveTo(start.x, start.y);
    if (hasStub) pen.lineTo(centre.x, centre.y);
    (grid.hub === undefined ? joinTurns : followRings)(pen, grid, positions.slice(first, end));

    hasStub = isSeam || (link !== undefined && directionUnder(board, link) !== NONE);
    if (hasStub) {
      const { x, y } = towards(positions[end - 1], positions[end]);
      pen.lineTo(x, y);
    }
    first = end;
  }
}

function joinTurns(pen: Pen, grid: Grid, positions: ArrayLike<number>): void {
  for (let index = 1; index < positions.length; index++) {
    const here = grid.centre(positions[index]);
    const isLast = index === positions.length - 1;
    if (isLast || !goesStraight(grid.centre(positions[index - 1]), here, grid.centre(positions[index + 1]))) {
      pen.lineTo(here.x, here.y);
    }
  }
}

function goesStraight(before: Point, here: Point, after: Point): boolean {
  return Math.abs(before.x + after.x - 2 * here.x) + Math.abs(before.y + after.y - 2 * here.y) < 1e-6;
}

/** Arcs along each ring, and a spoke through the middle of each door between two rings. */
function followRings(pen: Pen, grid: Grid, positions: ArrayLike<number>): void {
  const hub = grid.centre(grid.hub as number);
  const radiusOf = (cell: number): number => (cell === grid.hub ? 0 : grid.yOf(cell) + 0.5);
  /** Of the angles that point at a cell, the nearest to `near`, so that arcs can cross the top of the circle. */
  const angleOf = (cell: number, near: number): number => {
    const { x, y } = grid.centre(cell);
    const angle = Math.atan2(y - hub.y, x - hub.x);
    return angle + TURN * Math.round((near - angle) / TURN);
  };

  let penAngle = angleOf(positions[0], 0);
  const swingTo = (angle: number, radius: number): void => {
    if (radius > 0 && Math.abs(angle - penAngle) > 1e-6) {
      pen.arc(hub.x, hub.y, radius, penAngle, angle, angle < penAngle);
    }
    penAngle = angle;
  };

  let angle = penAngle;
  for (let index = 1; index < positions.length; index++) {
    const [from, to] = [positions[index - 1], positions[index]];
    if (radiusOf(from) !== radiusOf(to)) {
      // A door is as wide as the outer of its two cells.
      swingTo(angleOf(Math.max(from, to), angle), radiusOf(from));
      const { x, y } = polar(hub, radiusOf(to), penAngle);
      pen.lineTo(x, y);
    }
    angle = angleOf(to, angle);
  }
  swingTo(angle, radiusOf(positions[positions.length - 1]));
}
