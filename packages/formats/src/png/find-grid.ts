import { ReadError } from "../read/read-error.ts";
import { EXACT, fitTiles, fitWalls, ROUGH, SCALED, type Tolerance } from "./fit-axis.ts";
import type { Axis, Layout } from "./layout.ts";
import type { Levels } from "./levels.ts";
import { withOpenMargins } from "./margins.ts";
import { findPixelGrid } from "./pixel-grid.ts";
import {
  type Box,
  boxOfWalls,
  largestBand,
  type Profile,
  profileOf,
  shortestUsual,
  sumOf,
  usualLength,
} from "./profile.ts";

const LONGEST_SIDE = 2 ** 16;

/** The coarsest grid that accounts for the edges in an image, or undefined if none does. */
export function findGrid(levels: Levels, isWallNamed: boolean): Layout | undefined {
  const whole = boxOfWalls(levels, levels.edge);
  const profiles = (box: Box): [Profile, Profile] => [profileOf(levels, box, "x"), profileOf(levels, box, "y")];
  const [across, down] = profiles(whole);
  const fitted = fitGrid(across, down, levels);
  const isInverted = [across, down].every(
    ({ wallRuns, floorRuns }) => usualLength(wallRuns) > 2.5 * usualLength(floorRuns),
  );
  if (fitted !== undefined && isInverted && !isWallNamed) {
    throw new ReadError(
      "the light lines are much thinner than the dark ones, so either could be the walls; say --wall white or --wall black",
      "wall",
    );
  }
  const found = fitted ?? findPixelGrid(levels, across, down);
  if (found !== undefined) return found;
  const band = largestBand(levels, levels.edge);
  const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);
  return 2 * areaOf(band) > areaOf(whole) ? fitGrid(...profiles(band), levels) : undefined;
}

/** Thin walls also fit a fine grid of tiles, so they are tried first, unless only strays would make them fit. */
function fitGrid(across: Profile, down: Profile, levels: Levels): Layout | undefined {
  if (Math.max(across.end, down.end) > LONGEST_SIDE) return undefined;
  const thickness = usualLength(across.wallRuns.map((count, length) => count + down.wallRuns[length]));
  const asWalls = (tolerance: Tolerance): Layout | undefined => {
    const axes = squareUp(fitWalls(across, thickness, tolerance), fitWalls(down, thickness, tolerance));
    return axes && isThin(axes, across, down) ? { shape: "square", ...axes } : undefined;
  };
  const asTiles = (tolerance: Tolerance): Layout | undefined => {
    const axes = squareUp(fitTiles(across, tolerance), fitTiles(down, tolerance));
    if (axes === undefined || Math.min(axes.columns.count, axes.rows.count) < 3) return undefined;
    return withOpenMargins({ shape: "blocks", ...axes }, levels);
  };
  return asWalls(EXACT) ?? asWalls(SCALED) ?? asTiles(EXACT) ?? asTiles(SCALED) ?? asWalls(ROUGH) ?? asTiles(ROUGH);
}

type Axes = Pick<Layout, "columns" | "rows">;

/** Walls as wide as the passages are tiles, and so are those that lack an outer wall or leave only a few cells. */
function isThin({ columns, rows }: Axes, across: Profile, down: Profile): boolean {
  const isWalled =
    sumOf(across.outerRuns) + sumOf(down.outerRuns) > 0.2 * (across.end - across.first + down.end - down.first);
  const isFine = columns.pitch > 4.5 * columns.thickness;
  const hasTileWalls = [columns, rows].some(({ pitch, thickness }) => Math.abs(pitch - 2 * thickness) < pitch / 8);
  const passage = Math.min(shortestUsual(across.floorRuns), shortestUsual(down.floorRuns));
  const hasRoom = Math.min(columns.pitch, rows.pitch) > 0.85 * (passage + columns.thickness);
  return isWalled && hasRoom && !hasTileWalls && Math.min(columns.count, rows.count) >= (isFine ? 2 : 4);
}

/** A line that no wall happens to end on does not show, so one axis can come out a whole number of times too coarse. */
function squareUp(columns: Axis | undefined, rows: Axis | undefined): Axes | undefined {
  if (columns === undefined || rows === undefined) return undefined;
  const refined = (axis: Axis, other: Axis): Axis => {
    const times = Math.round(axis.pitch / other.pitch);
    const isMultiple = times > 1 && Math.abs(axis.pitch / times - other.pitch) < other.pitch / 20;
    return isMultiple ? { ...axis, pitch: axis.pitch / times, count: axis.count * times } : axis;
  };
  const axes = { columns: refined(columns, rows), rows: refined(rows, columns) };
  return Math.abs(Math.log2(axes.columns.pitch / axes.rows.pitch)) < 1 ? axes : undefined;
}
