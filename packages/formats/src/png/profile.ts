import type { Levels } from "./levels.ts";

/** What the scan lines of an image meet, going along one axis. */
export interface Profile {
  /** The walls lie from `first` up to but not including `end`. */
  readonly first: number;
  readonly end: number;
  /** How many lines pass between wall and floor just before each pixel. */
  readonly edges: Uint32Array;
  /** How many runs of wall, and of floor between walls, have each length. */
  readonly wallRuns: Uint32Array;
  readonly floorRuns: Uint32Array;
  /** The same for runs of wall that begin at `first`: the outer wall. */
  readonly outerRuns: Uint32Array;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The smallest box around the walls. It reads only the margins. */
export function boxOfWalls({ width, height, data }: Levels, threshold: number): Box {
  const isWall = (level: number): boolean => level < threshold;
  const top = Math.max(Math.floor(data.findIndex(isWall) / width), 0);
  const bottom = Math.min(Math.floor(data.findLastIndex(isWall) / width) + 1, height);
  let [left, right] = [bottom > top ? width : 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = 0; x < left; x++) if (isWall(data[y * width + x])) left = x;
    for (let x = width - 1; x >= right; x--) if (isWall(data[y * width + x])) right = x + 1;
  }
  return { left, top, right, bottom };
}

/** The largest box with a wall in each of its rows and columns, which leaves out a caption. */
export function largestBand({ width, height, data }: Levels, threshold: number): Box {
  const hasWall = (first: number, step: number, count: number): boolean => {
    for (let index = 0; index < count; index++) if (data[first + index * step] < threshold) return true;
    return false;
  };
  const [top, bottom] = longestSpan(height, (y) => hasWall(y * width, 1, width));
  const [left, right] = longestSpan(width, (x) => hasWall(top * width + x, width, bottom - top));
  return { left, top, right, bottom };
}

function longestSpan(size: number, holds: (at: number) => boolean): [number, number] {
  let longest: [number, number] = [0, 0];
  for (let start = 0, at = 0; at <= size; at++) {
    if (at < size && holds(at)) continue;
    if (at - start > longest[1] - longest[0]) longest = [start, at];
    start = at + 1;
  }
  return longest;
}

/** Longer runs say nothing about a grid, and are counted as this long. */
const LONGEST_RUN = 2 ** 11;

export function profileOf({ width, data, edge }: Levels, box: Box, axis: "x" | "y"): Profile {
  const [first, end, firstLine, endLine, step, lineStep] =
    axis === "x"
      ? [box.left, box.right, box.top, box.bottom, 1, width]
      : [box.top, box.bottom, box.left, box.right, width, 1];
  const edges = new Uint32Array(end + 1);
  const [wallRuns, floorRuns, outerRuns] = [0, 1, 2].map(() => new Uint32Array(LONGEST_RUN + 1));
  for (let line = firstLine; line < endLine; line++) {
    let start = first;
    let wasWall = data[line * lineStep + first * step] < edge;
    for (let at = first + 1; at <= end; at++) {
      if (at < end && data[line * lineStep + at * step] < edge === wasWall) continue;
      const length = Math.min(at - start, LONGEST_RUN);
      if (wasWall && start === first) outerRuns[length]++;
      else if (at < end && start > first) (wasWall ? wallRuns : floorRuns)[length]++;
      if (at < end) edges[at]++;
      [start, wasWall] = [at, !wasWall];
    }
  }
  return { first, end, edges, wallRuns, floorRuns, outerRuns };
}

export const sumOf = (counts: Uint32Array): number => counts.reduce((sum, count) => sum + count, 0);

/** The commonest length, to a fraction of a pixel where scaling has rounded it both ways. NaN if there is no run. */
export function usualLength(runs: Uint32Array): number {
  const mode = runs.indexOf(runs.reduce((most, count) => Math.max(most, count)));
  const near = [mode - 1, mode, mode + 1].filter(
    (length) => runs[length] > 0 && (mode > 1 || length === 1 || runs[3] < runs[2] / 8),
  );
  return (
    near.reduce((sum, length) => sum + length * runs[length], 0) / near.reduce((sum, length) => sum + runs[length], 0)
  );
}

/** The shortest length that is not rare, or 0 if there is no run. */
export function shortestUsual(runs: Uint32Array): number {
  const rare = sumOf(runs) / 20;
  return (
    Math.max(
      runs.findIndex((count) => count > rare),
      0,
    ) || (rare > 0 ? runs.findIndex((count) => count > 0) : 0)
  );
}
