import type { Point } from "@bearings/core";
import { lengthOf, mazeOnPage } from "../ink/figure.ts";
import { distancesFrom } from "../raster/distance.ts";
import { type Piece, piecesOf, planeOfPieces } from "../raster/pieces.ts";
import { type Box, cropped, grownBox, type Plane, planeOf } from "../raster/pixels.ts";
import { spreadLabels } from "../raster/spread.ts";
import type { Drawing } from "./drawing.ts";

/** What lies inside a drawn maze and what outside. Its planes have a margin of `margin` pixels round the drawing's. */
export interface Ground {
  readonly margin: number;
  readonly ink: Plane;
  /** The distance from each pixel to the nearest ink, or to the edge of the picture. */
  readonly clearance: Float32Array;
  /** 1 for the maze's own floor. */
  readonly inside: Plane;
  /** For each pixel outside, the number of the nearest opening, from 1. It is 0 where none can be reached. */
  readonly approaches: Int32Array;
  /** The pixel in the middle of each gap in the outer wall, in reading order. Undefined if there is no outer wall. */
  readonly openings: readonly number[] | undefined;
  readonly box: Box;
}

/** Half the width of the widest gap that counts as an opening in the outer wall, in corridor widths. */
const OPENING_RADIUS = 1.15;
/** With more gaps than this, what is drawn is a field of obstacles. */
const MOST_OPENINGS = 12;
/** With more short pieces than this, they are parts of the walls and not letters. */
const MOST_LETTERS = 40;

/**
 * A gap of up to twice `crack` counts as a flaw in the drawing. If there are several mazes, the one at the `ends` is
 * used.
 */
export function groundOf(drawing: Drawing, crack: number, ends: readonly Point[]): Ground {
  const { width, height } = drawing.ink;
  const radius = Math.min(OPENING_RADIUS * drawing.corridor, Math.sqrt(width * height) / 4);
  const margin = drawing.isOccupancyMap ? 1 : Math.ceil(radius) + 3;
  const ink = cropped(drawing.ink, grownBox({ left: 0, top: 0, right: width, bottom: height }, margin));
  const picture = { left: margin, top: margin, right: margin + width, bottom: margin + height };
  const clearance = distancesFrom(ink);
  clearOutside(clearance, ink.width, picture);
  const approaches = new Int32Array(clearance.length);
  const common = { margin, ink, clearance, approaches };
  const openGround = (): Ground => {
    const inside = planeOf(ink.width, ink.height, (pixel) => clearance[pixel] > 0);
    return { ...common, inside, openings: undefined, box: picture };
  };
  const walls = drawing.isOccupancyMap
    ? undefined
    : wallsOf(
        ink,
        drawing.corridor,
        ends.map(({ x, y }) => ({ x: x + margin, y: y + margin })),
      );
  if (walls === undefined) return openGround();

  const fromWalls = distancesFrom(walls.plane);
  const enclosed = enclosedBy(ink, fromWalls, radius);
  clearOutside(fromWalls, ink.width, picture);
  const free = planeOf(ink.width, ink.height, (pixel) => fromWalls[pixel] > crack);
  const { labels, pieces } = piecesOf(
    planeOf(ink.width, ink.height, (pixel) => free.data[pixel] & enclosed.data[pixel]),
  );
  // The bays of an outline that is not convex are enclosed too, but are small.
  const inside = planeOfPieces(
    ink,
    labels,
    pieces.filter(({ area }) => area > pieces[0].area / 25),
  );
  const openings = labelOpenings(inside, fromWalls, crack, approaches);
  if (pieces.length === 0 || openings.length > MOST_OPENINGS)
    return { ...openGround(), approaches: approaches.fill(0) };

  spreadLabels(
    planeOf(ink.width, ink.height, (pixel) => free.data[pixel] > inside.data[pixel]),
    approaches,
  );
  return { ...common, inside, openings, box: walls.box };
}

function clearOutside(distances: Float32Array, width: number, { left, top, right, bottom }: Box): void {
  distances.fill(0, 0, top * width + left).fill(0, bottom * width);
  for (let y = top; y < bottom; y++) distances.fill(0, y * width + right, (y + 1) * width + left);
}

/** The maze's ink without its letters and arrows, unless its lines are much broken. */
function wallsOf(ink: Plane, corridor: number, ends: readonly Point[]): { plane: Plane; box: Box } | undefined {
  const { labels, pieces } = piecesOf(ink, { joinsCorners: true });
  const isAtEnds = (piece: Piece): boolean => {
    const { left, top, right, bottom } = grownBox(piece, 2 * corridor);
    return ends.some(({ x, y }) => x >= left && x < right && y >= top && y < bottom);
  };
  const near = pieces.filter((piece) => lengthOf(piece) > 3 * corridor && isAtEnds(piece));
  const maze = mazeOnPage(ink, { labels, pieces }, near.length > 0 ? near : pieces);
  if (maze === undefined) return undefined;
  const inkIn = (some: readonly Piece[]): number => some.reduce((sum, { area }) => sum + area, 0);
  const long = maze.pieces.filter((piece) => lengthOf(piece) > 1.5 * corridor);
  const isBroken = inkIn(long) < 0.75 * inkIn(maze.pieces) || maze.pieces.length - long.length > MOST_LETTERS;
  return { plane: planeOfPieces(ink, labels, isBroken ? maze.pieces : long), box: maze };
}

/** The morphological closing of the walls: everywhere that a disc of this radius cannot reach from outside. */
function enclosedBy({ width, height }: Plane, fromWalls: Float32Array, radius: number): Plane {
  const { labels } = piecesOf(
    planeOf(width, height, (pixel) => fromWalls[pixel] > radius),
    { leastArea: Infinity },
  );
  const fromCentres = distancesFrom(planeOf(width, height, (pixel) => labels[pixel] === labels[0]));
  // The distances are rough, and a sliver left along the wall would be a way round it.
  return planeOf(width, height, (pixel) => fromCentres[pixel] > 1.02 * radius + 1);
}

/** Numbers the places where the inside meets the outside, and returns the pixel of each with the most clearance. */
function labelOpenings(inside: Plane, fromWalls: Float32Array, crack: number, numbers: Int32Array): number[] {
  const { width, height, data } = inside;
  const isOutside = (pixel: number): boolean => data[pixel] === 0 && fromWalls[pixel] > crack;
  const thresholds = planeOf(
    width,
    height,
    (pixel) =>
      data[pixel] === 1 &&
      (isOutside(pixel + 1) || isOutside(pixel - 1) || isOutside(pixel + width) || isOutside(pixel - width)),
  );
  const { labels } = piecesOf(thresholds, { joinsCorners: true, leastArea: Infinity });
  const middles: number[] = [];
  for (let pixel = 0; pixel < labels.length; pixel++) {
    const index = labels[pixel] - 1;
    if (index < 0) continue;
    numbers[pixel] = index + 1;
    if (middles[index] === undefined || fromWalls[pixel] > fromWalls[middles[index]]) middles[index] = pixel;
  }
  return middles;
}
