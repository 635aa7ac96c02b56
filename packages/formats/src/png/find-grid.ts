import { ReadError } from "../read/read-error.ts";
import { EXACT, fitTiles, fitWalls, ROUGH, SCALED, type Tolerance } from "./fit-axis.ts";
import { type Axis, type Layout, middleOf } from "./layout.ts";
import type { Levels } from "./levels.ts";
import { type Box, boxOfWalls, type Profile, profileOf, shortestUsual, sumOf, usualLength } from "./profile.ts";

const LONGEST_SIDE = 2 ** 16;
const SMALL_SIDE = 48;

/** The coarsest grid that accounts for the edges in an image, or undefined if none does. */
export function findGrid(levels: Levels, isWallNamed: boolean): Layout | undefined {
  const whole = boxOfWalls(levels, levels.edge, false);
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
  if (fitted !== undefined) return fitted;
  if (isPixelMaze(levels, across, down)) return pixelGrid(levels);
  const band = boxOfWalls(levels, levels.edge, true);
  const isMostOfIt =
    2 * (band.right - band.left) * (band.bottom - band.top) > (whole.right - whole.left) * (whole.bottom - whole.top);
  return isMostOfIt ? fitGrid(...profiles(band), levels) : undefined;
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

/** One pixel a tile. */
export function pixelGrid(levels: Levels): Layout {
  const { left, top, right, bottom } = boxOfWalls(levels, levels.floor, false);
  const axis = (origin: number, end: number): Axis => ({ origin, pitch: 1, count: end - origin, thickness: 0 });
  return withOpenMargins({ shape: "blocks", columns: axis(left, right), rows: axis(top, bottom) }, levels);
}

/** Around a map with no outer wall, a margin of whole tiles is floor. */
function withOpenMargins(layout: Layout, levels: Levels): Layout {
  const fill = (axis: Axis, size: number): Axis | undefined => {
    const [before, count] = [axis.origin / axis.pitch, size / axis.pitch];
    const isWhole = [before, count].every((tiles) => Math.abs(tiles - Math.round(tiles)) < 0.1);
    return isWhole ? { ...axis, origin: 0, count: Math.round(count), pitch: size / Math.round(count) } : undefined;
  };
  const [columns, rows] = [fill(layout.columns, levels.width), fill(layout.rows, levels.height)];
  return columns && rows && rimShare(layout, levels) < 0.8 ? { ...layout, columns, rows } : layout;
}

/** The share of wall among the outermost tiles. */
function rimShare({ columns, rows }: Layout, { width, data, floor }: Levels): number {
  const isWall = (x: number, y: number): number =>
    Number(data[middleOf(rows, y) * width + middleOf(columns, x)] < floor);
  let walls = 0;
  for (let x = 0; x < columns.count; x++) walls += isWall(x, 0) + isWall(x, rows.count - 1);
  for (let y = 0; y < rows.count; y++) walls += isWall(0, y) + isWall(columns.count - 1, y);
  return walls / (2 * (columns.count + rows.count));
}

/** Whether walls and passages are a pixel wide, which curves and text are not, and in order, which noise is not. */
function isPixelMaze(levels: Levels, across: Profile, down: Profile): boolean {
  const { width, height, data, floor } = levels;
  const [spanX, spanY] = [across.end - across.first, down.end - down.first];
  if (Math.min(spanX, spanY) < 1) return false;
  let [floors, checkers] = [0, 0];
  for (let at = 0; at < data.length; at++) {
    const isWall = data[at] < floor;
    floors += Number(!isWall);
    if (at + width + 1 >= data.length || isWall === data[at + 1] < floor) continue;
    checkers += Number(isWall !== data[at + width] < floor && isWall === data[at + width + 1] < floor);
  }
  if (floors < data.length / 10) return false;
  const isNarrow = (runs: Uint32Array): boolean => runs[1] >= sumOf(runs) / 5;
  const hasNarrowRuns = [across, down].every(
    ({ wallRuns, floorRuns }) => sumOf(wallRuns) > 0 && isNarrow(wallRuns) && isNarrow(floorRuns),
  );
  if (Math.max(width, height) <= SMALL_SIDE / 3) return true;
  const isWalled = rimShare(pixelGrid(levels), levels) > 0.9;
  if (
    Math.max(spanX, spanY) <= SMALL_SIDE &&
    isWalled &&
    sumOf(across.floorRuns) > 0 &&
    usualLength(across.outerRuns) < 1.1
  )
    return true;
  return hasNarrowRuns && (isWalled || checkers < (spanX * spanY) / 100);
}
