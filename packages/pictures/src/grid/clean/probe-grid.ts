import type { Levels } from "../../ink/levels.ts";
import type { Plane } from "../../raster/pixels.ts";
import { type Axis, lineAt, middleOf, type Placement } from "../placement.ts";
import { widenedWalls } from "../widened-walls.ts";

/** The edge of a wall that is near black lies below this level. */
const DARK_EDGE = 0xb0;

/** The walls of a grid whose place is certain, from a few pixels each. */
export function probeGrid(levels: Levels, layout: Placement): Plane {
  const { shape, columns, rows } = layout;
  if (shape === "square") return widenedWalls(layout, (...side) => hasWall(levels, ...side));
  const data = new Uint8Array(columns.count * rows.count);
  const middles = Int32Array.from({ length: columns.count }, (_, x) => middleOf(columns, x));
  for (let y = 0, tile = 0; y < rows.count; y++) {
    const row = middleOf(rows, y) * levels.width;
    for (let x = 0; x < columns.count; x++) data[tile++] = Number(isWallTile(levels, row + middles[x], columns.pitch));
  }
  return { width: columns.count, height: rows.count, data };
}

/** A large tile is a wall only if it is filled, so that a dot or a letter on the floor is not. */
function isWallTile({ data, width, floor, edge }: Levels, middle: number, pitch: number): boolean {
  // Scaling smears dark walls over the floor.
  const threshold = pitch > 1 && edge < DARK_EDGE ? edge : floor;
  if (data[middle] >= threshold) return false;
  if (pitch < 8) return true;
  const corners = [-width - 1, -width + 1, width - 1, width + 1];
  return corners.filter((corner) => data[middle + Math.floor(pitch / 4) * corner] < threshold).length >= 3;
}

/** A wall is there if it crosses three short probes, so that an arrow through a gap does not close it. */
function hasWall(levels: Levels, across: Axis, line: number, along: Axis, cell: number, isUpright: boolean): boolean {
  const { data, width, height, edge } = levels;
  const reach = across.thickness / 2 + (across.pitch - across.thickness) / 4.5;
  const from = Math.max(Math.round(lineAt(across, line) - reach), 0);
  const to = Math.min(Math.round(lineAt(across, line) + reach), isUpright ? width : height);
  for (let probe = -1; probe <= 1; probe++) {
    const at = Math.floor(lineAt(along, cell + 0.5) + 0.3 * probe * (along.pitch - along.thickness));
    let depth = from;
    while (depth < to && data[isUpright ? at * width + depth : depth * width + at] >= edge) depth++;
    if (depth >= to) return false;
  }
  return true;
}
