import type { Levels } from "../../ink/levels.ts";
import type { Plane } from "../../raster/pixels.ts";
import { quantile } from "../../raster/runs.ts";
import type { Placement } from "../placement.ts";
import { medianOf, patchesOf } from "./patch.ts";

/** The shares of a tile that ink must cover for it to hold a letter, to be in doubt, and to be a wall. */
const [LETTER, HALF, FILLED] = [0.1, 0.3, 0.75];

export interface WeighedTiles {
  readonly walls: Plane;
  /** Floor with some ink on it. */
  readonly patterned: number[];
  /** The patterned tiles that are about half ink. */
  readonly halved: number[];
  /** Tiles of a single shade that is neither the walls' nor the floor's. */
  readonly doubtful: number[];
}

export function weighTiles(levels: Levels, layout: Placement): WeighedTiles {
  const { edge } = levels;
  const tiles = Array.from(patchesOf(levels, layout, 0.66), (patch) => ({
    level: medianOf(patch),
    inked: (patch.findLastIndex((level) => level < edge) + 1) / Math.max(patch.length, 1),
  }));
  const where = (holds: (tile: (typeof tiles)[number]) => boolean): number[] =>
    tiles.flatMap((tile, index) => (holds(tile) ? [index] : []));
  const [wall, floor] = [true, false].map((isInk) =>
    quantile(
      tiles.map(({ level }) => level).filter((level) => level < edge === isInk),
      0.5,
    ),
  );
  const data = Uint8Array.from(tiles, ({ inked }) => Number(inked >= FILLED));
  return {
    walls: { width: layout.columns.count, height: layout.rows.count, data },
    patterned: where(({ inked }) => inked >= LETTER && inked < FILLED),
    halved: where(({ inked }) => inked >= HALF && inked < FILLED),
    doubtful: where(
      ({ level, inked }) =>
        (inked < HALF || inked >= FILLED) && Math.abs(level - (wall + floor) / 2) < (floor - wall) / 10,
    ),
  };
}
