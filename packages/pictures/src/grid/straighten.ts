import type { Point } from "@bearings/core";
import { mazeOnPage } from "../ink/figure.ts";
import { inkOf, type Levels } from "../ink/levels.ts";
import { piecesOf, planeOfPieces } from "../raster/pieces.ts";
import type { Pixels, Plane } from "../raster/pixels.ts";
import { type Warp, warped } from "../raster/resample.ts";

/** The margin around the straightened maze, as a share of its longer side. */
const MARGIN = 0.04;
const [LEAST_SIDE, LONGEST_SIDE] = [20, 1600];

/**
 * Corrects the perspective of a photograph or a crooked scan, using the four corners of the maze's outer wall.
 * Undefined if it needs no straightening.
 */
export function straightened(pixels: Pixels, levels: Levels): { pixels: Pixels; toSource: Warp } | undefined {
  const ink = inkOf(levels);
  const { labels, pieces } = piecesOf(ink, { joinsCorners: true, leastArea: 6 });
  const maze = mazeOnPage(ink, { labels, pieces });
  if (maze === undefined) return undefined;
  // The box round a tilted maze also holds words that stand beside it.
  const longest = maze.pieces.reduce((most, { outline }) => Math.max(most, outline), 0);
  const walls = maze.pieces.filter(({ outline }) => outline > longest / 30);
  const corners = cornersOf(rowEndsOf(planeOfPieces(ink, labels, walls)));

  const [top, right, bottom, left] = corners.map((from, index) => {
    const to = corners[(index + 1) % 4];
    return Math.hypot(to.x - from.x, to.y - from.y);
  });
  const isTrapezium = Math.max(top / bottom, bottom / top, left / right, right / left) < 2;
  const isUpright = corners.every((from, index) => {
    const to = corners[(index + 1) % 4];
    return Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) <= 1.5;
  });
  if (isUpright || !isTrapezium || Math.min(top, right, bottom, left) < LEAST_SIDE) return undefined;
  const scale = Math.min(LONGEST_SIDE / Math.max(top, right, bottom, left), 1);
  const [width, height] = [Math.max(top, bottom) * scale, Math.max(left, right) * scale];
  const margin = Math.ceil(MARGIN * Math.max(width, height));
  const fromSquare = projectionOnto(corners);
  const toSource: Warp = ({ x, y }: Point): Point => fromSquare((x - margin) / width, (y - margin) / height);
  return { pixels: warped(pixels, Math.ceil(width + 2 * margin), Math.ceil(height + 2 * margin), toSource), toSource };
}

/** The first and last ink of each row. Every corner of the convex hull is among them. */
function rowEndsOf({ width, height, data }: Plane): Point[] {
  return Array.from({ length: height }, (_, y) => {
    const row = data.subarray(y * width, (y + 1) * width);
    return row.includes(1) ? [row.indexOf(1), row.lastIndexOf(1) + 1].map((x) => ({ x, y: y + 0.5 })) : [];
  }).flat();
}

/** The largest quadrilateral on some points, clockwise from the top left. Each corner in turn moves as far out as it can. */
function cornersOf(points: readonly Point[]): Point[] {
  const farthest = (dx: number, dy: number): Point =>
    points.reduce((best, point) => (dx * (point.x - best.x) + dy * (point.y - best.y) > 0 ? point : best));
  const corners = [farthest(-1, -1), farthest(1, -1), farthest(1, 1), farthest(-1, 1)];
  for (let turn = 0; turn < 12; turn++) {
    const [before, after] = [corners[(turn + 3) % 4], corners[(turn + 1) % 4]];
    corners[turn % 4] = farthest(after.y - before.y, before.x - after.x);
  }
  return corners;
}

/** The perspective that takes the unit square to four corners: a homography. */
function projectionOnto([a, b, c, d]: readonly Point[]): (u: number, v: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const cross = (p: Point, q: Point): number => p.x * q.y - p.y * q.x;
  const [up, back] = [b, d].map(({ x, y }) => ({ x: x - c.x, y: y - c.y }));
  const [g, h] = [cross(skew, back) / cross(up, back), cross(up, skew) / cross(up, back)];
  return (u: number, v: number): Point => {
    const depth = g * u + h * v + 1;
    return {
      x: (a.x + u * (b.x * (1 + g) - a.x) + v * (d.x * (1 + h) - a.x)) / depth,
      y: (a.y + u * (b.y * (1 + g) - a.y) + v * (d.y * (1 + h) - a.y)) / depth,
    };
  };
}
