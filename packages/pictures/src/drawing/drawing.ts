import type { Point } from "@bearings/core";
import { lengthOf, mazeOnPage } from "../ink/figure.ts";
import { inkOf, levelsOf } from "../ink/levels.ts";
import { inkByLight, type LitInk } from "../ink/lit-ink.ts";
import type { Sheet } from "../ink/sheet.ts";
import { type Blot, blotsIn, tintsOf } from "../raster/blots.ts";
import type { Colour } from "../raster/colour.ts";
import { distancesFrom } from "../raster/distance.ts";
import { piecesOf, planeOfPieces } from "../raster/pieces.ts";
import { areaOf, cropped, grownBox, isPhotograph, type Plane, planeOf } from "../raster/pixels.ts";
import { factorFor, reduced } from "../raster/resample.ts";
import { widthsOf } from "../raster/runs.ts";

/** The walls of a picture that has no grid. */
export interface Drawing {
  /** The size of the part of the picture that was read, and where that lies in the whole. */
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
  /** How many of the picture's pixels make one of `ink`, along a side. Every measure below is in those of `ink`. */
  readonly factor: number;
  /** 1 for whatever cannot be crossed. */
  readonly ink: Plane;
  readonly wall: number;
  readonly corridor: number;
  readonly blots: readonly Blot[];
  readonly wallColour: Colour;
  /** Whether it has light walls on a dark floor. */
  readonly isNegative: boolean;
  /** Whether it is a robot's map, where everything that is not known to be free is wall, and nothing lies outside. */
  readonly isOccupancyMap: boolean;
}

/** A larger picture is traced at a smaller size, unless its corridors would then be narrower than LEAST_CORRIDOR. */
const [USUAL_PIXELS, MOST_PHOTOGRAPH_PIXELS, MOST_PIXELS] = [2 ** 20, 2 ** 22, 2 ** 24];
const LEAST_CORRIDOR = 10;

/** Traces a sheet. Returns undefined if nothing is drawn. */
export function drawingOf(sheet: Sheet): Drawing | undefined {
  const { pixels } = sheet;
  const coarse = drawingAt(sheet, factorFor(pixels, USUAL_PIXELS));
  if (coarse === undefined) return undefined;
  const wanted = Math.floor((coarse.factor * coarse.corridor) / LEAST_CORRIDOR);
  const factor = Math.max(wanted, factorFor(pixels, isPhotograph(pixels) ? MOST_PHOTOGRAPH_PIXELS : MOST_PIXELS));
  const drawing = factor < coarse.factor ? drawingAt(sheet, factor) : coarse;
  if (drawing === undefined || looksLikeMaze(drawing)) return drawing;
  // Fine inner walls can be far paler than the outer one.
  const faint = drawingAt(sheet, drawing.factor, true);
  return faint !== undefined && looksLikeMaze(faint) ? faint : drawing;
}

/** A repainted sheet gets no lighting correction, which would mistake a broad wall for a shadow. */
function inkOfSheet({ pixels, wall, isRepainted }: Sheet, factor: number): Omit<LitInk, "floorColour"> | undefined {
  if (!isRepainted || wall === undefined) return inkByLight(pixels, factor, wall);
  const small = reduced(pixels, factor);
  const levels = levelsOf(small, wall);
  return levels && { levels, tints: tintsOf(small, wall, [255, 255, 255]), wallColour: wall, isNegative: false };
}

function drawingAt(sheet: Sheet, factor: number, takesFaintLines: boolean = false): Drawing | undefined {
  const { pixels, origin } = sheet;
  const lit = inkOfSheet(sheet, factor);
  if (lit === undefined) return undefined;
  const { edge } = lit.levels;
  const all = inkOf({ ...lit.levels, edge: takesFaintLines ? (edge + 255) / 2 : edge });
  const { labels, pieces } = piecesOf(all, { joinsCorners: true, leastArea: 3 });
  const maze = mazeOnPage(all, { labels, pieces });
  if (maze === undefined) return undefined;
  const { wall, corridor } = widthsOf(cropped(all, maze));
  const withoutSpecks = pieces.filter(({ area }) => area > Math.min(wall, corridor / 4) ** 2 / 3);
  return {
    ...{ width: pixels.width, height: pixels.height, origin, factor },
    ink: planeOfPieces(all, labels, withoutSpecks),
    wall,
    corridor: corridor || wall,
    blots: blotsIn(lit.tints, grownBox(maze, 2 * corridor), corridor + wall),
    wallColour: lit.wallColour,
    isNegative: lit.isNegative,
    isOccupancyMap: false,
  };
}

/**
 * Removes strokes that are far thinner than the walls, by a morphological opening. Undefined if the walls are thin too.
 */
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

/** A maze is at least this many corridors across. */
const LEAST_CORRIDORS = 3;
/** A picture with fewer pixels a side than this is more likely a map with one pixel a tile. */
const LEAST_SIDE = 64;

/** Whether a drawing is mostly long walls with corridors between them, as text, noise and a portrait are not. */
export function looksLikeMaze({ ink, wall, corridor, isOccupancyMap }: Drawing): boolean {
  if (isOccupancyMap) return true;
  const { labels, pieces } = piecesOf(ink, { joinsCorners: true });
  const maze = mazeOnPage(ink, { labels, pieces });
  if (maze === undefined || corridor < 3) return false;
  const side = Math.sqrt(areaOf(maze));
  const outline = maze.pieces.reduce((sum, piece) => sum + piece.outline, 0);
  const hasLongWalls = maze.pieces.slice(0, 3).reduce((sum, piece) => sum + piece.outline, 0) > outline / 2;
  const isFilled = outline * (corridor + wall) > areaOf(maze);
  return hasLongWalls && isFilled && side >= Math.max(LEAST_CORRIDORS * corridor, LEAST_SIDE);
}
