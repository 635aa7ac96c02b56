import { createBoard } from "../maze/create-board.ts";
import { diameterOf, layMask } from "../maze/mask.ts";
import type { Size } from "../maze/shapes/grid.ts";
import { createGrid, type ShapeName } from "../maze/shapes/registry.ts";
import { type Mask, type Silhouette, silhouetteOf } from "../maze/silhouette.ts";
import { finish } from "../run/run.ts";

/** The size at which a shape's drawing is about so many units across and down. A unit is about one cell. */
const SIZE_OF_DRAWING: Readonly<Record<ShapeName, (across: number, down: number) => Size>> = {
  blocks: (across, down) => ({ width: 2 * whole(across) + 1, height: 2 * whole(down) + 1 }),
  square: (across, down) => ({ width: whole(across), height: whole(down) }),
  hex: (across, down) => ({ width: whole(across), height: whole(down / 0.866) }),
  // An odd width makes the left and right edges mirror each other.
  triangle: (across, down) => ({ width: 2 * whole(across / 1.5) + 1, height: whole(down / 1.299) }),
  circle: (across) => ({ width: Math.max(2, whole(across / 2)), height: Math.max(2, whole(across / 2)) }),
};

const whole = (length: number): number => Math.max(1, Math.round(length));

/** A circle must be this much wider than a square to hold as many cells. */
const CIRCLE_WIDENING = 1.13;

/**
 * A size with about as many cells as a square maze with this side. With an `aspect`, the drawing is that many times as
 * tall as it is wide: it keeps its shorter side, and the longer one grows. A circle stays round.
 */
export function sizeLikeSquare(shape: ShapeName, side: number, aspect: number = 1): Size {
  if (shape === "circle") return SIZE_OF_DRAWING.circle(CIRCLE_WIDENING * side, side);
  const square = SIZE_OF_DRAWING[shape](side, side);
  if (aspect === 1) return square;
  const { width, height } = createGrid(shape, square.width, square.height).extent;
  const stretch = (aspect * width) / height;
  return SIZE_OF_DRAWING[shape](side * Math.max(1, 1 / stretch), side * Math.max(1, stretch));
}

/** A mask no longer than this was drawn cell by cell. */
const LONGEST_DRAWN_BY_CELL = 64;
const USUAL_SIDE = 24;

/** The size for a mask when none is asked for: a cell a pixel for a small one on squares, or else about 30 cells across. */
export function sizeForMask(shape: ShapeName, mask: Mask): Size {
  const silhouette = silhouetteOf(mask);
  const [width, height] = [silhouette[0].length, silhouette.length];
  const isCellForCell = (shape === "blocks" || shape === "square") && Math.max(width, height) <= LONGEST_DRAWN_BY_CELL;
  return isCellForCell ? SIZE_OF_DRAWING[shape](width, height) : sizeUnderMask(shape, silhouette, USUAL_SIDE);
}

const GROWTH = 1.15;
const MOST_TRIES = 16;
/** Of the cells, to thin points that come loose. */
const MOST_LOST = 0.01;
/** A spindly figure is drawn at most this much longer than the square, since its cells must still take a pencil. */
const MOST_STRETCH = 1.25;

/** A size that puts about as many cells under a mask as a square with this side has, or more if thin parts need it. */
export function sizeUnderMask(shape: ShapeName, silhouette: Silhouette, side: number): Size {
  const [width, height] =
    shape === "circle" ? Array(2).fill(diameterOf(silhouette)) : [silhouette[0].length, silhouette.length];
  let pixels = 0;
  for (const row of silhouette) for (let x = 0; x < row.length; x++) pixels += row[x];

  let scale = Math.min(side / Math.sqrt(pixels), (MOST_STRETCH * side) / Math.max(width, height));
  for (let tries = 1; tries < MOST_TRIES; tries++, scale *= GROWTH) {
    const cellShape = shape === "blocks" ? "square" : shape;
    const size = SIZE_OF_DRAWING[cellShape](width * scale, height * scale);
    const cells = createBoard(cellShape, size.width, size.height);
    if (finish((budget) => layMask(cells, silhouette, budget)) <= MOST_LOST) break;
  }
  return SIZE_OF_DRAWING[shape](width * scale, height * scale);
}
