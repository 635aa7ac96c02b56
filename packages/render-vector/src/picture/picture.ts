import type { Maze, Point } from "@bearings/core";
import { boardOf, checkPositionCount, endsOf, positionAt } from "@bearings/core/internal";
import { ARROW_FAR, doorwaysOf, outlineArrow, outlineDot, outlineStar } from "../outline/marks.ts";
import type { Pen } from "../outline/pen.ts";
import { type Box, boundsOf, grown, outlinePosition } from "../outline/positions.ts";
import { outlineRoute } from "../outline/route.ts";
import { outlineWalls } from "../outline/walls.ts";

/** Past this, a file is too heavy for a drawing program to open, and a page too fine for a printer. */
const MAX_DRAWN_POSITIONS = 2 ** 22;

/** One outline in one colour. */
export interface Figure {
  /** As `#rrggbb`. */
  readonly colour: string;
  /** Without a line width, the figure is filled by the even-odd rule. */
  readonly lineWidth?: number;
  draw(pen: Pen): void;
}

export interface Layer {
  readonly name: string;
  readonly figures: readonly Figure[];
}

/** What SVG and PDF both show of a maze, in drawing units. */
export interface Picture {
  readonly bounds: Box;
  /** Lowest first. */
  readonly layers: readonly Layer[];
}

const WALL_COLOUR = "#1b1f27";
const START_COLOUR = "#00875f";
const GOAL_COLOUR = "#d55e00";
const ROUTE_COLOUR = "#2a8fdc";
/** From slightly dear ground to the dearest. */
const TERRAIN_COLOURS = ["#f3ead3", "#e6d5ab", "#d5bd85", "#c2a463"];

const WALL_WIDTH = 0.13;
const ROUTE_WIDTH = 0.26;

export function checkDrawable(positions: number, subject: string): void {
  checkPositionCount(positions, `as SVG or PDF, ${subject}`, MAX_DRAWN_POSITIONS);
}

/** `solution` lists every step of a route, as `solve` gives it. */
export function pictureOf(maze: Maze, solution: readonly Point[] = []): Picture {
  const { grid, hasOpenings } = boardOf(maze);
  checkDrawable(grid.size, "this maze");
  const walls: Figure = {
    colour: WALL_COLOUR,
    lineWidth: maze.shape === "blocks" ? undefined : WALL_WIDTH,
    draw: (pen: Pen): void => outlineWalls(pen, maze),
  };
  const route = solution.map((point) => positionAt(grid, point, "a step of the solution"));
  const line: Figure = {
    colour: ROUTE_COLOUR,
    lineWidth: maze.shape === "blocks" ? 1.5 * ROUTE_WIDTH : ROUTE_WIDTH,
    draw: (pen: Pen): void => outlineRoute(pen, maze, route),
  };
  const layers: Layer[] = [
    { name: "Terrain", figures: terrainFigures(maze) },
    { name: "Walls", figures: [walls] },
    { name: "Solution", figures: route.length > 1 ? [line] : [] },
    { name: "Ends", figures: endFigures(maze) },
  ];
  return {
    bounds: grown(boundsOf(maze), WALL_WIDTH + (hasOpenings ? ARROW_FAR : 0)),
    layers: layers.filter(({ figures }) => figures.length > 0),
  };
}

/** A dot for the start and a star for each goal, so that they differ without colour, and an arrow at each opening. */
function endFigures(maze: Maze): Figure[] {
  const { grid } = boardOf(maze);
  const { start, goals } = endsOf(maze);
  const doorways = doorwaysOf(maze);
  const drawArrow = (pen: Pen, end: number, way: "in" | "out"): void => {
    const doorway = doorways.get(end);
    if (doorway !== undefined) outlineArrow(pen, doorway, way);
  };
  const scale = (end: number): number =>
    maze.shape === "circle" && end === 0 ? 1.9 : maze.shape === "blocks" ? 1.3 : 1;

  const drawStart = (pen: Pen): void => {
    outlineDot(pen, grid.centre(start), 0.25 * scale(start));
    drawArrow(pen, start, "in");
  };
  const drawGoals = (pen: Pen): void => {
    for (const goal of new Set(goals)) {
      outlineStar(pen, grid.centre(goal), 0.37 * scale(goal));
      drawArrow(pen, goal, "out");
    }
  };
  return [
    { colour: START_COLOUR, draw: drawStart },
    { colour: GOAL_COLOUR, draw: drawGoals },
  ];
}

/** Floor that costs more than the cheapest is tinted, more deeply the dearer it is. */
function terrainFigures(maze: Maze): Figure[] {
  const board = boardOf(maze);
  if (!board.hasCosts) return [];
  const floor = Int32Array.from(board.kinds.keys()).filter((position) => board.isFloor(position));
  const least = floor.reduce((cost, position) => Math.min(cost, board.costOf(position)), Infinity);
  const most = floor.reduce((cost, position) => Math.max(cost, board.costOf(position)), 0);
  const shadeOf = (position: number): number =>
    Math.ceil(((board.costOf(position) - least) / (most - least)) * TERRAIN_COLOURS.length) - 1;

  return TERRAIN_COLOURS.flatMap((colour, shade) => {
    const positions = floor.filter((position) => shadeOf(position) === shade);
    const draw = (pen: Pen): void => {
      for (const position of positions) outlinePosition(pen, maze, position);
    };
    return positions.length > 0 ? [{ colour, draw }] : [];
  });
}
