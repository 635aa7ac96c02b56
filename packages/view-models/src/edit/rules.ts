import type { DiagonalRule, Maze } from "@bearings/core";

/** How units move on one map. A `Maze` does not hold these, so its drawing does. */
export interface MapRules {
  readonly diagonals: DiagonalRule;
  /** The side, in tiles, of the unit whose route the sandbox draws. It is at least `openedSize`. */
  readonly size: number;
  /** The unit size that the map's file was read for. The map has floor only where such a unit fits. */
  readonly openedSize: number;
  /** The positions of the sandbox's doors. The map says which of them are shut. */
  readonly doors: readonly number[];
}

export const USUAL_RULES: MapRules = { diagonals: "never", size: 1, openedSize: 1, doors: [] };

const LARGEST_UNIT = 8;

/** Rules as a link and a maze file hold them. `sandbox` is a list such as `size:2,doors:41x21.430`. */
export interface StoredRules {
  readonly diagonals?: DiagonalRule;
  readonly sandbox?: string;
}

/** A rule that has its usual value is left out. */
export function writeRules(map: Maze, { diagonals, size, openedSize, doors }: MapRules): StoredRules {
  const fields = [
    size > 1 && `size:${size}`,
    openedSize > 1 && `openedSize:${openedSize}`,
    doors.length > 0 && `doors:${[sizeOf(map), ...doors].join(".")}`,
  ];
  return {
    diagonals: diagonals === "never" ? undefined : diagonals,
    sandbox: fields.filter(Boolean).join() || undefined,
  };
}

/** A rule that is absent or out of range takes its usual value. Doors count only on a map of the size that they name. */
export function readRules(map: Maze, { diagonals = "never", sandbox = "" }: StoredRules): MapRules {
  const fields = fieldsOf(sandbox);
  const [size, openedSize] = ["size", "openedSize"]
    .map((name) => Number(fields.get(name)))
    .map((side) => (isBetween(side, 1, LARGEST_UNIT) ? side : 1));
  const [mapSize, ...tiles] = fields.get("doors")?.split(".") ?? [];
  const doors = [...new Set(tiles.map(Number))].filter((tile) => isBetween(tile, 0, map.width * map.height - 1));
  return { diagonals, size: Math.max(size, openedSize), openedSize, doors: mapSize === sizeOf(map) ? doors : [] };
}

/** The fields of a link's `sandbox` that are not rules. They say how any map is shown. */
export const withoutRules = (sandbox: string): string =>
  sandbox
    .split(",")
    .filter((field) => !/^(size|openedSize|doors):/.test(field))
    .join();

export const fieldsOf = (sandbox: string): Map<string, string | undefined> =>
  new Map(sandbox.split(",").map((field) => field.split(":") as [string, string | undefined]));

const sizeOf = ({ width, height }: Maze): string => `${width}x${height}`;

const isBetween = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;
