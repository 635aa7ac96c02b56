import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  checkPositionCount,
  drawnNeighbours,
  floorBounds,
  listDirections,
  MASKED,
  outerSides,
  positionAt,
  type Rectangle,
  type Size,
} from "@bearings/core/internal/maze";
import type { Pen } from "../outline/pen.ts";
import { type Box, boundsOf, grown, sizeOf } from "../outline/positions.ts";
import { drawStrokes } from "../outline/strokes.ts";
import { arrowLength, endFigures, type Look } from "./end-figures.ts";
import { type Figure, figureOf } from "./figure.ts";
import type { Ink } from "./inks.ts";
import { floorFigures } from "./key-figures.ts";
import { type Layer, layersOf, widthsOf } from "./layers.ts";
import { PAPER, withTerrain } from "./palette.ts";
import { isOnShownFloor, type Scene } from "./scene.ts";

/** Past this, a file is too heavy for a drawing program to open, and a page too fine for a printer. */
const MAX_DRAWN_POSITIONS = 2 ** 22;
const EDGE_WIDTH = 0.065;

/** A whole scene with its ends and labels, in drawing units. */
export interface Picture {
  readonly scene: Scene;
  readonly bounds: Box;
  /** Lowest first. */
  readonly layers: readonly Layer[];
}

export interface PictureOptions extends Look, Partial<Omit<Scene, "maze" | "lines" | "isHidden">> {
  /** A route, as the `path` of `solve`. */
  readonly solution?: readonly Point[];
  /** Not 0 for each position that a search expanded. */
  readonly searched?: Uint8Array;
  /** Gives the palette of a printed page. */
  readonly ink?: Ink;
}

export function checkDrawable(positions: number, subject: string): void {
  checkPositionCount(positions, `as SVG or PDF, ${subject}`, MAX_DRAWN_POSITIONS);
}

/** The height under a maze that the labels of its floors take. */
export const roomForLabels = ({ width }: Size, { markSize = 0, pixel = 0 }: Look): number =>
  Math.max(1, width / 40, markSize, 16 * pixel);

export function pictureOf(maze: Maze, options: PictureOptions = {}): Picture {
  const { solution, searched, ink, palette = ink?.palette ?? PAPER, markSize, pixel, isBare, floor } = options;
  const board = boardOf(maze);
  const { grid, hasOpenings, floors } = board;
  const inPixels = pixel !== undefined;
  if (!inPixels) checkDrawable(grid.size, "this maze");
  const scene: Scene = {
    route: solution?.map((point) => positionAt(grid, point, "a step of the solution")),
    floorColour:
      searched && ((at) => withTerrain(searched[at] ? palette.visited : palette.floor, board.costOf(at), palette)),
    ...{ ...options, maze, palette },
  };
  const outline = floor === undefined ? boundsOf(maze) : boxOf(floorBounds(board, floor));
  const { halos, marks, corners } = endFigures(scene, outline, options);
  // Paper has no room to spare. Elsewhere, mazes of one size get one frame wherever their ends are.
  const arrows = hasOpenings && !isBare ? arrowLength(outline) : 0;
  const framed = markSize ? evenlyHolding(outline, corners) : grown(outline, arrows);
  const label = floors === null ? 0 : roomForLabels(sizeOf(outline), options);
  // A floor that stands alone may have another one below it, so its label moves down only for an arrow in its way.
  const inTheWay = corners.filter(({ x }) => Math.abs(x - (outline.left + outline.right) / 2) < label);
  const bottom = floor === undefined ? framed.bottom : Math.max(outline.bottom, ...inTheWay.map(({ y }) => y));
  const gap = bottom - grid.extent.height + 0.3 * label;

  const positions = floor === undefined ? undefined : [...board.kinds.keys()].filter((at) => isOnShownFloor(scene, at));
  const [ground, ...others] = layersOf(scene, inPixels, positions);
  const layers: Layer[] = [
    { ...ground, figures: [...ground.figures, ...halos] },
    { name: "Edge", figures: inPixels ? [] : openEdge(scene) },
    ...others,
    { name: "Floors", figures: floorFigures(scene, gap, 0.6 * label) },
    { name: "Ends", figures: marks },
  ];
  const rim = inPixels ? 0 : Math.max(2 * EDGE_WIDTH, widthsOf(scene).wall ?? 0);
  const bounds = grown({ ...framed, bottom: Math.max(framed.bottom, bottom + label) }, rim);
  return { scene, bounds, layers: layers.filter(({ figures }) => figures.length > 0) };
}

const boxOf = ({ x, y, width, height }: Rectangle): Box => ({ left: x, top: y, right: x + width, bottom: y + height });

/** Grows a box to hold some points, by as much on opposite sides, so that its middle stays. */
function evenlyHolding({ left, top, right, bottom }: Box, points: readonly Point[]): Box {
  const across = points.reduce((most, { x }) => Math.max(most, left - x, x - right), 0);
  const down = points.reduce((most, { y }) => Math.max(most, top - y, y - bottom), 0);
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** Where tiles have no outer wall, a pale line shows how far the floor goes. */
function openEdge({ maze, palette }: Scene): Figure[] {
  const board = boardOf(maze);
  const { grid, kinds } = board;
  if (!board.hasWallTiles || kinds.includes(MASKED)) return [];
  const rim: number[] = [];
  for (let tile = 0; tile < grid.size; tile++) if (drawnNeighbours(grid, tile) !== grid.sides(tile)) rim.push(tile);
  if (rim.filter((tile) => board.isFloor(tile)).length <= Math.max(2, (grid.width + grid.height) / 8)) return [];
  const draw = (pen: Pen): void => {
    const edges = rim.flatMap((tile) => listDirections(outerSides(board, tile)).map((side) => grid.edge(tile, side)));
    drawStrokes(pen, edges, grid.extent.width);
  };
  return figureOf([rim], draw, palette.edge, EDGE_WIDTH);
}
