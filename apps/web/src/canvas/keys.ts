import type { Maze, Point } from "@bearings/core";
import { boardOf, NONE } from "@bearings/core/internal/maze";

export const ARROW_HEADINGS: Readonly<Record<string, Point | undefined>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** The next position in the drawing along a heading, ignoring walls. At the edge, it is the same position. */
export function positionBeyond(maze: Maze, position: number, heading: Point): number {
  const { grid } = boardOf(maze);
  const { x, y } = grid.centre(position);
  for (let distance = 0.25; ; distance += 0.25) {
    const next = grid.locate({ x: x + distance * heading.x, y: y + distance * heading.y });
    if (next !== position) return next === NONE ? position : next;
  }
}
