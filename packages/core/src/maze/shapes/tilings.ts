import { checkChoice } from "../../errors/checks.ts";
import { checkPositionCount } from "../limits.ts";
import type { Grid } from "./grid.ts";
import { HexGrid } from "./hex.ts";
import type { Offset } from "./offset-grid.ts";
import { SquareGrid } from "./square.ts";
import { StaggeredGrid } from "./staggered.ts";

/**
 * How a map's tiles lie. `-r` pushes the odd or even rows half a tile to the right, and `-q` pushes those columns down.
 * Hexagons have pointy tops with `-r` and flat tops with `-q`. `staggered` tiles are diamonds.
 */
export type Tiling = "square" | `${"hex" | "staggered"}-${Offset}`;

const OFFSETS: readonly Offset[] = ["odd-r", "even-r", "odd-q", "even-q"];

export const TILINGS: readonly Tiling[] = [
  "square",
  ...OFFSETS.map((offset): Tiling => `hex-${offset}`),
  ...OFFSETS.map((offset): Tiling => `staggered-${offset}`),
];

export function tileGrid(tiling: Tiling, width: number, height: number): Grid {
  checkPositionCount(width * height, `a ${width}x${height} maze`);
  if (checkChoice("tiling", tiling, TILINGS) === "square") return new SquareGrid(width, height);
  const offset = tiling.slice(tiling.indexOf("-") + 1) as Offset;
  return tiling.startsWith("hex") ? new HexGrid(width, height, offset) : new StaggeredGrid(width, height, offset);
}
