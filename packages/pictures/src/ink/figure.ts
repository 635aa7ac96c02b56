import { type Piece, type Pieces, piecesOf, planeOfPieces } from "../raster/pieces.ts";
import { areaOf, type Box, cropped, grownBox, type Plane, planeOf } from "../raster/pixels.ts";
import { widthsOf } from "../raster/runs.ts";

/** Pieces of ink that belong together, and the box round them. */
export interface Figure extends Box {
  readonly pieces: readonly Piece[];
}

export const figureOf = (pieces: readonly Piece[]): Figure => ({
  pieces,
  left: pieces.reduce((least, { left }) => Math.min(least, left), Infinity),
  top: pieces.reduce((least, { top }) => Math.min(least, top), Infinity),
  right: pieces.reduce((most, { right }) => Math.max(most, right), 0),
  bottom: pieces.reduce((most, { bottom }) => Math.max(most, bottom), 0),
});

export const holds = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

const meets = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const lengthOf = ({ left, top, right, bottom }: Box): number => Math.max(right - left, bottom - top);

const [MOST_LINES, LEAST_GAP] = [400, 3];

/**
 * For each piece's label, the total gap between its own parts along rows and columns. The widest gap of each line is
 * left out, so a frame scores 0.
 */
function windingsOf({ width, height }: Plane, labels: Int32Array): Map<number, number> {
  const windings = new Map<number, number>();
  const stride = Math.floor(Math.max(width, height) / MOST_LINES) | 1;
  const scan = (lines: number, lineStep: number, length: number, step: number): void => {
    for (let line = 0; line < lines; line += stride) {
      const widest = new Map<number, number>();
      for (let at = 0, last = -1, lastLabel = 0, pixel = line * lineStep; at < length; at++, pixel += step) {
        const label = labels[pixel];
        if (label === 0) continue;
        const gap = at - last - 1;
        if (label === lastLabel && gap >= LEAST_GAP) {
          windings.set(label, (windings.get(label) ?? 0) + stride * Math.min(gap, widest.get(label) ?? 0));
          widest.set(label, Math.max(gap, widest.get(label) ?? 0));
        }
        last = at;
        lastLabel = label;
      }
    }
  };
  scan(height, width, width, 1);
  scan(width, 1, height, width);
  return windings;
}

/** More pieces than this, each round the next, are the rings of a maze. */
const MOST_FRAMES = 2;
const MOST_ROUNDS = 48;

/**
 * The maze among the ink of a page: the piece with the highest winding score, and those that interlock with it, since a
 * way through a maze cuts its walls in two. Captions and frames are left out. Undefined if there is no ink.
 */
export function mazeOnPage(
  ink: Plane,
  { labels, pieces }: Pieces,
  seeds: readonly Piece[] = pieces,
): Figure | undefined {
  if (seeds.length === 0) return undefined;
  const windings = windingsOf(ink, labels);
  const windingOf = (piece: Piece): number => windings.get(piece.label) ?? 0;
  const ranked = seeds.toSorted((a, b) => windingOf(b) + b.outline / 100 - windingOf(a) - a.outline / 100);
  const isFrame = (piece: Piece): boolean =>
    windingOf(piece) < areaOf(piece) / 8 &&
    pieces.some(
      (other) =>
        holds(piece, grownBox(other, 2)) &&
        lengthOf(other) > lengthOf(piece) / 8 &&
        areaOf(other) > 2 * windingOf(piece),
    );
  const seed = ranked.slice(0, MOST_FRAMES + 1).find((piece) => !isFrame(piece)) ?? ranked[0];
  const { wall, corridor } = widthsOf(cropped(ink, grownFrom(seed, pieces, 2)));
  const figure = grownFrom(seed, pieces, corridor || wall);

  // In a maze with loops the outer wall may stand apart. Unlike a frame, it has spurs or a gap.
  const around = pieces.find(
    (piece) => holds(piece, grownBox(figure, 1)) && holds(grownBox(figure, 2 * corridor + 2 * wall), piece),
  );
  const isOuterWall = around !== undefined && (windingOf(around) > areaOf(around) / 50 || hasGap(around, ink, labels));
  return isOuterWall ? grownFrom(around, pieces, corridor) : figure;
}

function hasGap(piece: Piece, ink: Plane, labels: Int32Array): boolean {
  const { width, height, data } = cropped(planeOfPieces(ink, labels, [piece]), grownBox(piece, 1));
  const spaces = piecesOf(
    planeOf(width, height, (pixel) => data[pixel] === 0),
    { leastArea: data.length / 4 },
  );
  return spaces.pieces.every(({ left }) => left === 0);
}

function grownFrom(seed: Piece, pieces: readonly Piece[], corridor: number): Figure {
  let figure = figureOf([seed]);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const near = grownBox(figure, 1.3 * corridor);
    const inner = grownBox(figure, -corridor / 2);
    const belongs = (piece: Piece): boolean => {
      if (holds(figure, piece)) return true;
      if (holds(piece, grownBox(figure, 1))) return false;
      const isAlongside =
        Math.abs(piece.right - piece.left - (figure.right - figure.left)) < 2 * corridor ||
        Math.abs(piece.bottom - piece.top - (figure.bottom - figure.top)) < 2 * corridor;
      const isLong = lengthOf(piece) > 1.5 * corridor;
      // In a drawing of many short strokes, even the seed piece is only one of them.
      const isPeer = lengthOf(piece) > lengthOf(seed) / 3 && meets(piece, grownBox(figure, corridor / 3 + 3));
      return meets(piece, inner) || isPeer || (isLong && meets(piece, isAlongside ? near : figure));
    };
    const grown = figureOf(pieces.filter(belongs));
    if (grown.pieces.length === figure.pieces.length) break;
    figure = grown;
  }
  return figure;
}
