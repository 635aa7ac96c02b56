import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  checkPositionCount,
  FLOOR,
  MASKED,
  positionAt,
  STRAIGHT_DIRECTIONS,
} from "@bearings/core/internal/maze";
import type { Pen } from "../outline/pen.ts";
import { type Box, boundsOf, grown, outlinePosition } from "../outline/positions.ts";
import { outlineRoute } from "../outline/route.ts";
import { wallBands } from "../outline/walls.ts";
import { arrowLength, endFigures } from "./end-figures.ts";
import type { Figure } from "./figure.ts";

/** Past this, a file is too heavy for a drawing program to open, and a page too fine for a printer. */
const MAX_DRAWN_POSITIONS = 2 ** 22;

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
/** Tiles cover half the page, so they are lighter and take less ink. */
const TILE_COLOUR = "#66728a";
const EDGE_COLOUR = "#aab2c2";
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
  const bounds = boundsOf(maze);
  const walls: Figure = {
    colour: maze.shape === "blocks" ? TILE_COLOUR : WALL_COLOUR,
    lineWidth: maze.shape === "blocks" ? undefined : WALL_WIDTH,
    parts: wallBands(maze),
  };
  const route = solution.map((point) => positionAt(grid, point, "a step of the solution"));
  const line: Figure = {
    colour: ROUTE_COLOUR,
    lineWidth: maze.shape === "blocks" ? 1.5 * ROUTE_WIDTH : ROUTE_WIDTH,
    parts: [(pen: Pen): void => outlineRoute(pen, maze, route)],
  };
  const layers: Layer[] = [
    { name: "Terrain", figures: terrainFigures(maze) },
    { name: "Edge", figures: openEdge(maze, bounds) },
    { name: "Walls", figures: [walls] },
    { name: "Solution", figures: route.length > 1 ? [line] : [] },
    { name: "Ends", figures: endFigures(maze, bounds) },
  ];
  return {
    bounds: grown(bounds, WALL_WIDTH + (hasOpenings ? arrowLength(bounds) : 0)),
    layers: layers.filter(({ figures }) => figures.length > 0),
  };
}

/** Where tiles have no outer wall, a pale line shows how far the floor goes. */
function openEdge(maze: Maze, { left, top, right, bottom }: Box): Figure[] {
  const board = boardOf(maze);
  const { shape, width, height } = maze;
  if (shape !== "blocks" || board.kinds.includes(MASKED)) return [];
  const isRim = (tile: number): boolean => board.grid.neighbours(tile) !== STRAIGHT_DIRECTIONS;
  const openTiles = board.kinds.filter((kind, tile) => kind === FLOOR && isRim(tile)).length;
  if (openTiles <= Math.max(2, (width + height) / 8)) return [];
  const draw = (pen: Pen): void => {
    pen.moveTo(left, top);
    pen.lineTo(right, top);
    pen.lineTo(right, bottom);
    pen.lineTo(left, bottom);
    pen.closePath();
  };
  return [{ colour: EDGE_COLOUR, lineWidth: WALL_WIDTH / 2, parts: [draw] }];
}

/** Floor that costs more than the cheapest is tinted, more deeply the dearer it is. */
function terrainFigures(maze: Maze): Figure[] {
  const board = boardOf(maze);
  if (!board.hasCosts) return [];
  const floor = Int32Array.from(board.kinds.keys()).filter((position) => board.isFloor(position));
  const least = board.leastCost;
  const most = floor.reduce((cost, position) => Math.max(cost, board.costOf(position)), 0);
  const shadeOf = (position: number): number =>
    Math.ceil(((board.costOf(position) - least) / (most - least)) * TERRAIN_COLOURS.length) - 1;

  return TERRAIN_COLOURS.flatMap((colour, shade) => {
    const positions = floor.filter((position) => shadeOf(position) === shade);
    const draw = (pen: Pen): void => {
      for (const position of positions) outlinePosition(pen, maze, position);
    };
    return positions.length > 0 ? [{ colour, parts: [draw] }] : [];
  });
}
