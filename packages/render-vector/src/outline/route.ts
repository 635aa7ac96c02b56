import type { Maze, Point } from "@bearings/core";
import { boardOf, type Grid } from "@bearings/core/internal/maze";
import { type Pen, polar } from "./pen.ts";

const TURN = 2 * Math.PI;

/** Outlines a route through neighbouring positions as one stroke. In a circle it follows the rings. */
export function outlineRoute(pen: Pen, maze: Maze, positions: ArrayLike<number>): void {
  if (positions.length === 0) return;
  const { grid } = boardOf(maze);
  const start = grid.centre(positions[0]);
  pen.moveTo(start.x, start.y);
  if (maze.shape === "circle") followRings(pen, grid, positions);
  else joinTurns(pen, grid, positions);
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
  const hub = grid.centre(0);
  const radiusOf = (cell: number): number => (cell === 0 ? 0 : grid.yOf(cell) + 0.5);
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
