import type { UnitOptions } from "@bearings/core";
import { blobs } from "./blobs.ts";

/** The id of a kind of ground is what it costs on foot. */
export const TILES = { wall: 0, ground: 1, swamp: 3, water: 5, building: 9 } as const;

/** Infantry, hovercraft, and tanks, which are two tiles wide and cannot swim. */
export const KINDS: readonly Required<Pick<UnitOptions, "costs" | "size">>[] = [
  { costs: { [TILES.ground]: 1, [TILES.swamp]: 3, [TILES.water]: 5 }, size: 1 },
  { costs: { [TILES.ground]: 1, [TILES.swamp]: 1, [TILES.water]: 1.5 }, size: 1 },
  { costs: { [TILES.ground]: 1, [TILES.swamp]: 4 }, size: 2 },
];

/** Tile ids for a square map with `woods` woods, and patches of swamp and of water between them. */
export function marsh(side: number, woods: number): number[][] {
  const [swamp, water] = [blobs(side, "discs", woods + 1, 36), blobs(side, "discs", woods >> 1, 30)];
  const groundAt = (x: number, y: number): number =>
    water[y][x] ? TILES.water : swamp[y][x] ? TILES.swamp : TILES.ground;
  return blobs(side, "discs", woods, 20).map((row, y) =>
    row.map((isWood, x) => (isWood ? TILES.wall : groundAt(x, y))),
  );
}
