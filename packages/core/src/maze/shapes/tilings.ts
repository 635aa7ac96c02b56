import { BearingsError } from "../../errors/bearings-error.ts";
import { checkChoice } from "../../errors/checks.ts";
import { notice } from "../../errors/sentences.ts";
import { checkPositionCount } from "../limits.ts";
import type { Grid, Wrap } from "./grid.ts";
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

export const WRAPS: readonly Wrap[] = ["x", "y", "both"];

export function tileGrid(tiling: Tiling, width: number, height: number, wrap?: Wrap): Grid {
  checkPositionCount(width * height, `a ${width}x${height} maze`);
  checkChoice("tiling", tiling, TILINGS);
  if (wrap !== undefined && checkChoice("wrap", wrap, WRAPS) !== "y") checkSeam(tiling, "width", width, "q");
  if (wrap !== undefined && wrap !== "x") checkSeam(tiling, "height", height, "r");
  if (tiling === "square") return new SquareGrid(width, height, wrap);
  const Kind = tiling.startsWith("hex") ? HexGrid : StaggeredGrid;
  return new Kind(width, height, tiling.slice(tiling.indexOf("-") + 1) as Offset, wrap);
}

/**
 * Checks a side that wraps. No tile may touch another on two sides, and shifted lines must still alternate across the
 * edge.
 */
function checkSeam(tiling: Tiling, side: string, length: number, ending: string): void {
  const step = tiling.endsWith(ending) ? 2 : 1;
  if (length >= 3 * step && length % step === 0) return;
  throw new BearingsError("bad-argument", notice(step === 2 ? "odd-seam" : "short-seam", { tiling, side, length }));
}
