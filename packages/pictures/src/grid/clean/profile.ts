import type { Levels } from "../../ink/levels.ts";
import type { Box } from "../../raster/pixels.ts";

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
