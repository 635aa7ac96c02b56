import type { Levels } from "../../ink/levels.ts";
import { shortestUsual, sumOf, usualLength } from "../../raster/counts.ts";
import type { Axis, Placement } from "../placement.ts";
import { EXACT, fitSpacedTiles, fitTiles, fitWalls, SCALED } from "./fit-axis.ts";
import { withOpenMargins } from "./margins.ts";
import type { Profile } from "./profile.ts";

const LONGEST_SIDE = 2 ** 16;

/** The coarsest grid on which every edge of an image lies. Thin walls also fit a fine grid of tiles, so they come first. */
export function fitGrid(levels: Levels, across: Profile, down: Profile): Placement | undefined {
  if (Math.max(across.end, down.end) > LONGEST_SIDE) return undefined;
  const thickness = usualLength(across.wallRuns.map((count, length) => count + down.wallRuns[length]));
  const spaced = squareUp(fitSpacedTiles(across), fitSpacedTiles(down));
  if (spaced !== undefined) return withOpenMargins({ shape: "blocks", ...spaced }, levels);
  for (const tolerance of [EXACT, SCALED]) {
    const axes = squareUp(fitWalls(across, thickness, tolerance), fitWalls(down, thickness, tolerance));
    if (axes !== undefined && isThin(axes, across, down)) return { shape: "square", ...axes };
  }
  for (const tolerance of [EXACT, SCALED]) {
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

/**
 * A grid line shows only if a wall ends on it, so one axis can come out a whole number of times too coarse. This
 * corrects it.
 */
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
