import { type Blot, blotsIn } from "../../raster/blots.ts";
import type { Colour } from "../../raster/colour.ts";
import { distancesFrom } from "../../raster/distance.ts";
import { piecesOf, planeOfPieces } from "../../raster/pieces.ts";
import { cropped, grownBox, isPhotograph, type Pixels, type Plane, planeOf } from "../../raster/pixels.ts";
import { factorFor } from "../../raster/resample.ts";
import { widthsOf } from "../../raster/runs.ts";
import { lengthOf, mazeOnPage } from "../picture/figure.ts";
import { inkOf, parseColour } from "../picture/levels.ts";
import { inkByLight } from "../picture/lit-ink.ts";

/** The walls of a picture that has no grid. It is plain data, which a worker can hand to another. */
export interface Drawing {
  /** Of the picture. */
  readonly width: number;
  readonly height: number;
  /** How many of the picture's pixels make one of `ink`, along a side. Every measure below is in those of `ink`. */
  readonly factor: number;
  /** 1 for whatever cannot be crossed. */
  readonly ink: Plane;
  readonly wall: number;
  readonly corridor: number;
  readonly blots: readonly Blot[];
  readonly wallColour: Colour;
  /** Light walls on a dark floor. */
  readonly isNegative: boolean;
  /** A robot's map, where all is wall that is not known to be free, and nothing lies outside. */
  readonly isOccupancyMap: boolean;
}

/** A larger picture is traced at a smaller size, unless its corridors would then be narrower than LEAST_CORRIDOR. */
const [USUAL_PIXELS, MOST_PHOTOGRAPH_PIXELS, MOST_PIXELS] = [2 ** 20, 2 ** 22, 2 ** 24];
const LEAST_CORRIDOR = 10;

/** Undefined if nothing is drawn. `wall` is the walls' colour, if it was named. */
export function drawingOf(pixels: Pixels, wall: string | undefined): Drawing | undefined {
  if (wall === undefined && isOccupancyMap(pixels)) return occupancyMapOf(pixels);
  const named = wall === undefined ? undefined : parseColour(wall);
  const coarse = drawingAt(pixels, factorFor(pixels, USUAL_PIXELS), named);
  if (coarse === undefined) return undefined;
  const wanted = Math.floor((coarse.factor * coarse.corridor) / LEAST_CORRIDOR);
  const factor = Math.max(wanted, factorFor(pixels, isPhotograph(pixels) ? MOST_PHOTOGRAPH_PIXELS : MOST_PIXELS));
  return factor < coarse.factor ? drawingAt(pixels, factor, named) : coarse;
}

function drawingAt(pixels: Pixels, factor: number, named: Colour | undefined): Drawing | undefined {
  const lit = inkByLight(pixels, factor, named);
  if (lit === undefined) return undefined;
  const all = inkOf(lit.levels);
  const { labels, pieces } = piecesOf(all, { joinsCorners: true, leastArea: 3 });
  const maze = mazeOnPage(all, { labels, pieces });
  if (maze === undefined) return undefined;
  const { wall, corridor } = widthsOf(cropped(all, maze));
  const withoutSpecks = pieces.filter(({ area }) => area > Math.min(wall, corridor / 4) ** 2 / 3);
  return {
    ...{ width: pixels.width, height: pixels.height, factor },
    ink: planeOfPieces(all, labels, withoutSpecks),
    wall,
    corridor: corridor || wall,
    blots: blotsIn(lit.tints, grownBox(maze, 2 * corridor), corridor + wall),
    wallColour: lit.wallColour,
    isNegative: lit.isNegative,
    isOccupancyMap: false,
  };
}

/** Without strokes that are far thinner than the walls, by a morphological opening. Undefined if the walls are thin too. */
export function withoutScribbles(drawing: Drawing): Drawing | undefined {
  const { width, height, data } = drawing.ink;
  const radius = drawing.wall / 5;
  if (radius < 1.5) return undefined;
  // Print is speckled with white, which must not make a wall look thin.
  const paper = planeOf(width, height, (pixel) => data[pixel] === 0);
  const open = piecesOf(paper, { leastArea: (2 * radius) ** 2 });
  const depths = distancesFrom(planeOfPieces(paper, open.labels, open.pieces));
  const { labels, pieces } = piecesOf(planeOf(width, height, (pixel) => depths[pixel] > radius));
  const fromCores = distancesFrom(
    planeOfPieces(
      paper,
      labels,
      pieces.filter((piece) => lengthOf(piece) > drawing.wall),
    ),
  );
  return { ...drawing, ink: planeOf(width, height, (pixel) => depths[pixel] > 0 && fromCores[pixel] <= 1.5 * radius) };
}

/** The greys in which ROS saves a map. Occupied is 0. */
const [UNKNOWN, FREE] = [205, 254];

function isOccupancyMap({ data }: Pixels): boolean {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4 * 7) if (data[at] === data[at + 2]) counts[data[at]]++;
  const known = counts[0] + counts[UNKNOWN] + counts[FREE];
  return counts[FREE] > 0 && counts[UNKNOWN] > 0 && 4 * 7 * known > 0.98 * data.length;
}

function occupancyMapOf({ width, height, data }: Pixels): Drawing {
  const ink = planeOf(width, height, (pixel) => data[4 * pixel] < FREE);
  const { wall, corridor } = widthsOf(ink);
  const kind = { wallColour: [0, 0, 0], isNegative: false, isOccupancyMap: true } as const;
  return { width, height, factor: 1, ink, wall, corridor: corridor || 1, blots: [], ...kind };
}
