import { type Axis, type Layout, middleOf } from "./layout.ts";
import type { Levels } from "./levels.ts";
import { type Box, boxOfWalls, type Profile, profileOf, sumOf, usualLength } from "./profile.ts";

/** How closely the edges between wall and floor must keep to a grid. */
interface Tolerance {
  /** The share of them that may lie anywhere, such as those of a label or an arrow. */
  readonly strays: number;
  /** How far the rest may be from a line, in pixels. */
  slack(pitch: number): number;
  readonly leastPitch: number;
}

const EXACT: Tolerance = { strays: 0, slack: (pitch: number): number => Math.min(0.99, pitch / 4), leastPitch: 2 };
const ROUGH: Tolerance = {
  strays: 0.1,
  slack: (pitch: number): number => Math.min(1 + pitch / 16, pitch / 4),
  leastPitch: 4,
};

const MOST_LINES = 2 ** 14;
const SMALL_SIDE = 48;

/** The coarsest grid that accounts for the edges in an image, or undefined if none does. */
export function findGrid(levels: Levels): Layout | undefined {
  const whole = boxOfWalls(levels, levels.edge, false);
  const profiles = (box: Box): [Profile, Profile] => [profileOf(levels, box, "x"), profileOf(levels, box, "y")];
  const [across, down] = profiles(whole);
  const fitted = fitGrid(across, down, levels);
  if (fitted !== undefined) return fitted;
  if (isPixelMaze(levels, across, down)) return pixelGrid(levels);
  const band = boxOfWalls(levels, levels.edge, true);
  const isMostOfIt =
    2 * (band.right - band.left) * (band.bottom - band.top) > (whole.right - whole.left) * (whole.bottom - whole.top);
  return isMostOfIt ? fitGrid(...profiles(band), levels) : undefined;
}

function fitGrid(across: Profile, down: Profile, levels: Levels): Layout | undefined {
  if (Math.max(across.end, down.end) > MOST_LINES * 4) return undefined;
  for (const tolerance of [EXACT, ROUGH]) {
    const thickness = usualLength(across.wallRuns.map((count, length) => count + down.wallRuns[length]));
    const thin = squareUp(fitWalls(across, thickness, tolerance), fitWalls(down, thickness, tolerance));
    if (thin !== undefined && isThin(thin, across, down)) return { shape: "square", ...thin };
    const tiles = squareUp(fitTiles(across, tolerance), fitTiles(down, tolerance));
    if (tiles === undefined || Math.min(tiles.columns.count, tiles.rows.count) < 3) continue;
    return withOpenMargins({ shape: "blocks", ...tiles }, levels);
  }
  return undefined;
}

type Axes = Pick<Layout, "columns" | "rows">;

/** Walls as wide as the passages are tiles, and so are walls that lack an outer wall or leave only a few cells. */
function isThin({ columns, rows }: Axes, across: Profile, down: Profile): boolean {
  const isWalled =
    sumOf(across.outerRuns) + sumOf(down.outerRuns) > 0.2 * (across.end - across.first + down.end - down.first);
  const isFine = columns.pitch > 4.5 * columns.thickness;
  const hasTileWalls = [columns, rows].some(({ pitch, thickness }) => Math.abs(pitch - 2 * thickness) < pitch / 8);
  return isWalled && !hasTileWalls && Math.min(columns.count, rows.count) >= (isFine ? 2 : 4);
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

function fitTiles(profile: Profile, tolerance: Tolerance): Axis | undefined {
  return fit(profile, profile.first, profile.end, 0, 0, tolerance);
}

/** An outer wall that is heavier or lighter than the rest is centred on its line, or has its inner face in line. */
function fitWalls(profile: Profile, thickness: number, tolerance: Tolerance): Axis | undefined {
  const { first, end } = profile;
  const outer = usualLength(profile.outerRuns);
  if (!(thickness > 0 && outer > 0)) return undefined;
  const insets =
    Math.abs(outer - thickness) < 0.75 ? [thickness / 2] : [outer / 2, outer - thickness / 2, thickness / 2];
  const fits = insets.map((inset) => fit(profile, first + inset, end - inset, thickness, Math.ceil(outer), tolerance));
  return fits.filter((axis) => axis !== undefined).sort((a, b) => a.count - b.count)[0];
}

/** The fewest lines from `from` to `to` whose faces take in the edges, leaving out a `rim` of pixels at each end. */
function fit(
  profile: Profile,
  from: number,
  to: number,
  thickness: number,
  rim: number,
  tolerance: Tolerance,
): Axis | undefined {
  const { first, end, edges } = profile;
  const places = [...edges.keys()].filter((at) => edges[at] > 0 && at > first + rim && at < end - rim);
  const allowed = tolerance.strays * places.reduce((sum, at) => sum + edges[at], 0);
  const leastPitch = thickness === 0 ? tolerance.leastPitch : Math.max(1.5 * tolerance.leastPitch, thickness + 1);
  for (let count = 1; count <= Math.min((to - from) / leastPitch, MOST_LINES); count++) {
    const pitch = (to - from) / count;
    // A wall has two faces, so each gets half the room.
    const slack = Math.min(tolerance.slack(pitch), thickness === 0 ? Infinity : pitch / 7);
    let strays = 0;
    for (let index = 0; index < places.length && strays <= allowed; index++) {
      const offset = places[index] - from;
      const distance = Math.abs(offset - pitch * Math.round(offset / pitch));
      if (Math.abs(distance - thickness / 2) > slack) strays += edges[places[index]];
    }
    if (strays <= allowed) return { origin: from, pitch, count, thickness };
  }
  return undefined;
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
  return columns && rows && rimShare(layout, levels) < 0.65 ? { ...layout, columns, rows } : layout;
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
  if (Math.max(spanX, spanY) <= SMALL_SIDE && isWalled && sumOf(across.floorRuns) > 0) return true;
  return hasNarrowRuns && (isWalled || checkers < (spanX * spanY) / 100);
}
