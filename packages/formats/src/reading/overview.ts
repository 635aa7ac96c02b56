import type { Point } from "@bearings/core";
import { boardOf, FLOOR, toBlocks } from "@bearings/core/internal/maze";
import { lineAt, type Plane } from "@bearings/pictures";
import type { Reading } from "./reader.ts";
import type { SourcePicture } from "./source-picture.ts";

/** The walls of a reading as a small picture, for a person to check. */
export interface Overview {
  /** For each spot, how much of it is wall, from 0 to 255. */
  readonly walls: Plane;
  /** The middle of position x,y is at `origin + scale * (x + 0.5)`, and the same for y. */
  readonly origin: Point;
  readonly scale: number;
}

/** Thin walls are widened into tiles only in a maze with up to this many cells. */
const MOST_WIDENED = 2 ** 22;

/** At most `side` spots each way. Undefined for a maze that is not made of squares, or has too many cells. */
export function overviewOf({ maze, picture }: Reading, side: number): Overview | undefined {
  const drawing = picture?.drawing;
  if (drawing !== undefined) {
    const { walls, factor } = shrunk(drawing.ink, side, 0);
    const scale = 1 / (factor * drawing.factor);
    return { walls, scale, origin: { x: -scale * drawing.origin.x, y: -scale * drawing.origin.y } };
  }
  const isCells = maze.shape === "square" && maze.width * maze.height <= MOST_WIDENED;
  if (maze.shape !== "blocks" && !isCells) return undefined;
  const board = boardOf(maze);
  const { grid, kinds } = isCells ? boardOf(toBlocks(maze)) : board;
  const { walls, factor } = shrunk({ width: grid.width, height: grid.height, data: kinds }, side, FLOOR);
  const edge = isCells ? 0.5 / factor : 0;
  return { walls, scale: (isCells ? 2 : 1) / factor, origin: { x: edge, y: edge } };
}

function shrunk({ width, height, data }: Plane, side: number, open: number): { walls: Plane; factor: number } {
  const factor = Math.ceil(Math.max(width, height) / side);
  const [across, down] = [Math.ceil(width / factor), Math.ceil(height / factor)];
  const counts = new Uint32Array(across * down);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / factor) * across;
    for (let x = 0; x < width; x++) counts[row + Math.floor(x / factor)] += Number(data[at++] !== open);
  }
  const sideAt = (index: number, size: number): number => Math.min(factor, size - index * factor);
  const shares = Uint8Array.from(
    counts,
    (count, at) => (255 * count) / (sideAt(at % across, width) * sideAt(Math.floor(at / across), height)),
  );
  return { walls: { width: across, height: down, data: shares }, factor };
}

/** Where the middle of a position is in the picture that it was read from. */
export function pixelOfPlace({ layout: { columns, rows }, toSource }: SourcePicture, { x, y }: Point): Point {
  const middle = { x: lineAt(columns, x + 0.5), y: lineAt(rows, y + 0.5) };
  return toSource?.(middle) ?? middle;
}

/**
 * The position whose middle is nearest to a pixel. A photograph's grid is not straight, so it is found by a local
 * search.
 */
export function placeOfPixel(picture: SourcePicture, pixel: Point): Point {
  const { columns, rows } = picture.layout;
  const distanceOf = (place: Point): number => {
    const { x, y } = pixelOfPlace(picture, place);
    const isInside = place.x >= 0 && place.y >= 0 && place.x < columns.count && place.y < rows.count;
    return isInside ? Math.hypot(x - pixel.x, y - pixel.y) : Infinity;
  };
  for (let place = { x: 0, y: 0 }; ; ) {
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: place.x + dx, y: place.y + dy })));
    const nearest = around.reduce((best, next) => (distanceOf(next) < distanceOf(best) ? next : best), place);
    if (nearest === place) return place;
    place = nearest;
  }
}
