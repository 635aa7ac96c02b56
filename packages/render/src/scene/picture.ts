import type { Maze, Point } from "@bearings/core";
import {
  type Board,
  boardOf,
  checkPositionCount,
  drawnNeighbours,
  isWoven,
  listDirections,
  MASKED,
  outerSides,
  positionAt,
} from "@bearings/core/internal/maze";
import type { Pen } from "../outline/pen.ts";
import { type Box, boundsOf, grown } from "../outline/positions.ts";
import { outlineRoute } from "../outline/route.ts";
import { drawStrokes } from "../outline/strokes.ts";
import { wallBands } from "../outline/walls.ts";
import { arrowLength, endFigures } from "./end-figures.ts";
import type { Figure } from "./figure.ts";
import { INKS, type Ink } from "./inks.ts";
import { terrainFigures, weaveTint } from "./terrain-figures.ts";
import { linkFigures, oneWayFigures } from "./way-figures.ts";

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

export interface PictureOptions {
  /** Every step of a route, as `solve` gives it. */
  readonly solution?: readonly Point[];
  readonly ink?: Ink;
  /** For paper, where a cell can be tiny: how large, in drawing units, something must be to find an end by. */
  readonly markSize?: number;
}

const WALL_WIDTH = 0.13;
/** Wall tiles are filled, and have no line. */
const WIDTHS = {
  thin: { wall: WALL_WIDTH, route: 0.26 },
  woven: { wall: 0.075, route: 0.22 },
  tiles: { wall: undefined, route: 0.39 },
};
/** In the walls' own ink a route stands out by its weight: it is bolder, and the walls are fine lines, even round tiles. */
const ONE_INK_ANSWER = { wall: 0.07, route: 0.42 };

export function checkDrawable(positions: number, subject: string): void {
  checkPositionCount(positions, `as SVG or PDF, ${subject}`, MAX_DRAWN_POSITIONS);
}

export function pictureOf(maze: Maze, { solution = [], ink = INKS.colour, markSize }: PictureOptions = {}): Picture {
  const board = boardOf(maze);
  const { grid, hasOpenings, hasWallTiles } = board;
  checkDrawable(grid.size, "this maze");
  const bounds = boundsOf(maze);
  const route = solution.map((point) => positionAt(grid, point, "a step of the solution"));
  const usual = hasWallTiles ? WIDTHS.tiles : isWoven(board) ? WIDTHS.woven : WIDTHS.thin;
  const widths =
    route.length > 1 && !ink.hasTints
      ? { ...ONE_INK_ANSWER, route: Math.min(ONE_INK_ANSWER.route, 1.6 * usual.route) }
      : usual;
  const walls: Figure = { colour: hasWallTiles ? ink.tile : ink.wall, lineWidth: widths.wall, parts: wallBands(maze) };
  const line: Figure = {
    colour: ink.route,
    lineWidth: widths.route,
    parts: [(pen: Pen): void => outlineRoute(pen, maze, route)],
  };
  const { halos, marks, corners } = endFigures(maze, bounds, ink, markSize);
  const layers: Layer[] = [
    { name: "Terrain", figures: [...weaveTint(maze, ink), ...terrainFigures(maze, ink), ...halos] },
    { name: "Edge", figures: openEdge(board, ink) },
    { name: "Walls", figures: [walls] },
    { name: "Solution", figures: route.length > 1 ? [line] : [] },
    { name: "One-way", figures: oneWayFigures(maze, ink) },
    { name: "Links", figures: linkFigures(maze, route, ink) },
    { name: "Ends", figures: marks },
  ];
  // Paper has no room to spare. Elsewhere, mazes of one size get one frame wherever their ends are.
  const framed = markSize ? evenlyHolding(bounds, corners) : grown(bounds, hasOpenings ? arrowLength(bounds) : 0);
  return { bounds: grown(framed, WALL_WIDTH), layers: layers.filter(({ figures }) => figures.length > 0) };
}

/** Grows a box to hold some points, by as much on opposite sides, so that its middle stays. */
function evenlyHolding({ left, top, right, bottom }: Box, points: readonly Point[]): Box {
  const across = points.reduce((most, { x }) => Math.max(most, left - x, x - right), 0);
  const down = points.reduce((most, { y }) => Math.max(most, top - y, y - bottom), 0);
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** Where tiles have no outer wall, a pale line shows how far the floor goes. */
function openEdge(board: Board, ink: Ink): Figure[] {
  const { grid, kinds } = board;
  if (!board.hasWallTiles || kinds.includes(MASKED)) return [];
  const rim: number[] = [];
  for (let tile = 0; tile < grid.size; tile++) if (drawnNeighbours(grid, tile) !== grid.sides(tile)) rim.push(tile);
  if (rim.filter((tile) => board.isFloor(tile)).length <= Math.max(2, (grid.width + grid.height) / 8)) return [];
  const draw = (pen: Pen): void => {
    const edges = rim.flatMap((tile) => listDirections(outerSides(board, tile)).map((side) => grid.edge(tile, side)));
    drawStrokes(pen, edges, grid.extent.width);
  };
  return [{ colour: ink.edge, lineWidth: WALL_WIDTH / 2, parts: [draw] }];
}
