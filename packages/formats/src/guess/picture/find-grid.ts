import { refusal } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { shortestUsual, sumOf, usualLength } from "./counts.ts";
import { EXACT, fitTiles, fitWalls, ROUGH, SCALED, type Tolerance } from "./fit-axis.ts";
import type { Levels } from "./levels.ts";
import { withOpenMargins } from "./margins.ts";
import { findPixelGrid } from "./pixel-grid.ts";
import type { Axis, Placement } from "./placement.ts";
import { type Box, boxOfFrame, boxOfWalls, type Profile, profileOf } from "./profile.ts";

type Profiles = readonly [across: Profile, down: Profile];

const LONGEST_SIDE = 2 ** 16;

/** The coarsest grid that accounts for the edges in an image, or undefined if none does. */
export function findGrid(levels: Levels, isWallNamed: boolean): Placement | undefined {
  const profilesOf = (box: Box): Profiles => [profileOf(levels, box, "x"), profileOf(levels, box, "y")];
  const whole = boxOfWalls(levels, levels.edge);
  const all = profilesOf(whole);
  const fitInFrame = (): Placement | undefined => {
    const frame = boxOfFrame(levels, levels.edge);
    const framed = 3 * areaOf(frame) > areaOf(whole) ? profilesOf(frame) : all;
    return fitGrid(framed, levels, [EXACT, SCALED]) ?? fitGrid(framed, levels, [ROUGH]);
  };
  const layout = fitGrid(all, levels, [EXACT, SCALED]) ?? findPixelGrid(levels, ...all) ?? fitInFrame();

  const isInverted = all.every(({ wallRuns, floorRuns }) => usualLength(wallRuns) > 2.5 * usualLength(floorRuns));
  if (!isInverted || isWallNamed || layout === undefined || layout.columns.pitch === 1) return layout;
  throw refusal("light-or-dark", { advice: [setting("wall", "white")], otherAdvice: [setting("wall", "black")] });
}

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

/** Thin walls also fit a fine grid of tiles, so they are tried first. */
function fitGrid([across, down]: Profiles, levels: Levels, tolerances: readonly Tolerance[]): Placement | undefined {
  if (Math.max(across.end, down.end) > LONGEST_SIDE) return undefined;
  const thickness = usualLength(across.wallRuns.map((count, length) => count + down.wallRuns[length]));
  for (const tolerance of tolerances) {
    const axes = squareUp(fitWalls(across, thickness, tolerance), fitWalls(down, thickness, tolerance));
    if (axes !== undefined && isThin(axes, across, down)) return { shape: "square", ...axes };
  }
  const hasThinWalls = usualLength(across.floorRuns) > 2.5 * thickness;
  for (const tolerance of tolerances.filter((each) => each !== ROUGH || !hasThinWalls)) {
    const axes = squareUp(fitTiles(across, tolerance), fitTiles(down, tolerance));
    if (axes === undefined || Math.min(axes.columns.count, axes.rows.count) < 3) continue;
    return withOpenMargins({ shape: "blocks", ...axes }, levels);
  }
  return undefined;
}

type Axes = Pick<Placement, "columns" | "rows">;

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
