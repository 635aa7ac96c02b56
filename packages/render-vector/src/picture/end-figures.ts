import type { Maze } from "@bearings/core";
import { boardOf, endsOf, NONE } from "@bearings/core/internal/maze";
import { arrowCorners, type Doorway, doorwaysOf, outlineArrow, outlineDot, outlineStar } from "../outline/marks.ts";
import type { Pen } from "../outline/pen.ts";
import { type Box, positionUnder } from "../outline/positions.ts";
import type { Figure } from "./figure.ts";

const START_COLOUR = "#00875f";
const GOAL_COLOUR = "#d55e00";
const DOT_RADIUS = 0.25;
const STAR_RADIUS = 0.37;

/** Past this many cells a side, arrows grow with the maze, so that they stay as easy to find on a page. */
const CELLS_PER_ARROW = 16;

export const arrowLength = ({ left, top, right, bottom }: Box): number =>
  Math.max(1, Math.max(right - left, bottom - top) / CELLS_PER_ARROW);

/** A dot for the start and a star for each goal, so that they differ without colour, and an arrow at each opening. */
export function endFigures(maze: Maze, bounds: Box): Figure[] {
  const { grid } = boardOf(maze);
  const { start, goals } = endsOf(maze);
  const doorways = doorwaysOf(maze);
  const drawArrow = (pen: Pen, end: number, way: "in" | "out"): void => {
    const doorway = doorways.get(end);
    if (doorway !== undefined) outlineArrow(pen, doorway, way, clearLength(maze, doorway, arrowLength(bounds)));
  };
  const roomAt = (end: number): number => {
    if (maze.shape === "blocks") return 1.4;
    return maze.shape === "circle" && grid.yOf(end) === 0 ? 2 : 1;
  };

  const drawStart = (pen: Pen): void => {
    outlineDot(pen, grid.centre(start), DOT_RADIUS * roomAt(start));
    drawArrow(pen, start, "in");
  };
  const drawGoals = (pen: Pen): void => {
    for (const goal of new Set(goals)) {
      outlineStar(pen, grid.centre(goal), STAR_RADIUS * roomAt(goal));
      drawArrow(pen, goal, "out");
    }
  };
  return [
    { colour: START_COLOUR, parts: [drawStart] },
    { colour: GOAL_COLOUR, parts: [drawGoals] },
  ];
}

/** In a bay of a mask, a long arrow would cover cells. */
function clearLength(maze: Maze, doorway: Doorway, wanted: number): number {
  const isClear = (length: number): boolean =>
    arrowCorners(doorway, "in", length).every((corner) => positionUnder(maze, corner) === NONE);
  let length = wanted;
  while (length > 1 && !isClear(length)) length = Math.max(1, 0.8 * length);
  return length;
}
