import { piecesOf } from "../raster/pieces.ts";
import { type Plane, planeOf } from "../raster/pixels.ts";
import { ringShare } from "./grid.ts";

/** The signs that tell a maze from the same tiles with wall and floor mixed up. Each is from 0 to 1. */
export interface Likeness {
  /** The share of the outermost tiles that are wall. */
  readonly outerWall: number;
  /** The share of the tiles that are floor. */
  readonly open: number;
  /** The share of the floor that is in its largest piece. A maze's floor is connected, while its walls need not be. */
  readonly whole: number;
  /** The share of the floor that is corridor one tile wide. */
  readonly narrow: number;
}

/** `walls` has 1 for each wall tile. */
export function likenessOf(walls: Plane): Likeness {
  const { width, height, data } = walls;
  let [tiles, squares] = [0, 0];
  for (let at = 0; at < data.length; at++) {
    tiles += 1 - data[at];
    if (data[at] + data[at + 1] + data[at + width] + data[at + width + 1] === 0) squares++;
  }
  const floor = planeOf(width, height, (tile) => 1 - data[tile]);
  const [largest] = piecesOf(floor, { leastArea: tiles / 100 }).pieces;
  const shareOf = (count: number): number => count / Math.max(tiles, 1);
  return {
    outerWall: ringShare(walls, 0),
    open: tiles / data.length,
    whole: shareOf(largest?.area ?? 0),
    narrow: 1 - shareOf(squares),
  };
}
