import type { Levels } from "../../ink/levels.ts";
import type { Plane } from "../../raster/pixels.ts";
import { quantile } from "../../raster/runs.ts";
import { type Axis, lineAt, type Placement } from "../placement.ts";
import { widenedWalls } from "../widened-walls.ts";
import { medianOf, patchesOf, spreadOver } from "./patch.ts";

/** Thresholds, as shares of a usual wall's darkness. A line as dark as DARK is a wall, and one below FAINT is not. */
const [DARK, FAINT] = [0.38, 0.28];

/** How far a thin wall may be from its line. */
export const reachOf = ({ pitch, thickness }: Axis): number => thickness / 2 + (pitch - thickness) / 4.2;

/**
 * The walls between cells, each by how much darker it is than the floor beside it, along its whole length. `doubtful`
 * has the tiles of those that are faint or broken.
 */
export function weighSides(levels: Levels, layout: Placement): { walls: Plane; doubtful: number[] } {
  const { width, height, data, edge } = levels;
  const { columns } = layout;
  const floors = Array.from(patchesOf(levels, layout, 0.6), medianOf);
  const usualFloor = quantile(
    floors.filter((level) => level >= edge),
    0.5,
  );
  const floorAt = (x: number, y: number): number => {
    const level = x >= 0 && x < columns.count ? floors[y * columns.count + x] : undefined;
    return level === undefined || level < edge ? usualFloor : level;
  };

  // For each side, `least` is the darkness of its lightest part, and `middling` is its median darkness.
  const sides: { least: number; middling: number; tile: number }[] = [];
  widenedWalls(layout, (across, line, along, cell, isUpright) => {
    // On a dark ground, a gap in the outer wall is no deeper than the wall.
    const reachTo = (side: 1 | -1): number => {
      const [beyond, middle] = [Math.floor(lineAt(across, line + 0.4 * side)), Math.floor(lineAt(along, cell + 0.5))];
      const isRim = line === (side > 0 ? across.count : 0) && beyond >= 0 && beyond < (isUpright ? width : height);
      const isOnDark =
        isRim && across.thickness > 1.5 && data[isUpright ? middle * width + beyond : beyond * width + middle] < edge;
      return Math.round(lineAt(across, line) + side * (isOnDark ? across.thickness / 4 : reachOf(across)));
    };
    const [from, to] = [Math.max(reachTo(-1), 0), Math.min(reachTo(1), isUpright ? width : height)];
    const [x, y] = isUpright ? [line, cell] : [cell, line];
    const floor = Math.min(floorAt(x, y), isUpright ? floorAt(x - 1, y) : floorAt(x, y - 1));
    const darkness = spreadOver(along, cell, 0.66).map((at) => {
      let darkest = floor;
      if (at < 0 || at >= (isUpright ? height : width)) return 0;
      for (let depth = from; depth < to; depth++)
        darkest = Math.min(darkest, data[isUpright ? at * width + depth : depth * width + at]);
      return floor - darkest;
    });
    darkness.sort((a, b) => a - b);
    const tile = (2 * y + Number(isUpright)) * (2 * columns.count + 1) + 2 * x + Number(!isUpright);
    sides.push({ least: darkness[0], middling: darkness[Math.floor(0.3 * darkness.length)], tile });
    return false;
  });

  // On squared paper even the open sides have a faint line.
  const ruling = quantile(
    sides.map(({ middling }) => middling),
    0.15,
  );
  for (const side of ruling < usualFloor - edge ? sides : []) {
    side.least -= ruling;
    side.middling -= ruling;
  }
  const usual =
    quantile(
      sides.map(({ least }) => least).filter((least) => least > (usualFloor - edge) / 2),
      0.6,
    ) || 255;
  let next = 0;
  const walls = widenedWalls(layout, () => sides[next++].least >= DARK * usual);
  floors.forEach((level, cell) => {
    if (level < edge)
      walls.data[(2 * Math.floor(cell / columns.count) + 1) * walls.width + 2 * (cell % columns.count) + 1] = 1;
  });
  const isDoubtful = ({ least, middling }: (typeof sides)[number]): boolean =>
    least < DARK * usual && middling > FAINT * usual;
  return { walls, doubtful: sides.filter(isDoubtful).map(({ tile }) => tile) };
}

/** The walls between cells, or undefined if any wall is in doubt. */
export function weighCells(levels: Levels, layout: Placement): Plane | undefined {
  const { walls, doubtful } = weighSides(levels, layout);
  return doubtful.length === 0 ? walls : undefined;
}
