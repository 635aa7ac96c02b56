import { CLOCKWISE, STEP_X, STEP_Y } from "../../maze/directions.ts";
import type { Grid } from "../../maze/shapes/grid.ts";

/**
 * The tiles between two neighbouring spokes (rays from the viewer): an eighth of the view on squares and diamonds, a
 * sixth on hexagons. Its row `depth` has columns 0 to `depth`, and a tile lies at depth × out + column × along.
 * Coordinates are doubled where lines of tiles are shifted, so that the same formula works from every tile.
 */
export interface Wedge {
  readonly outX: number;
  readonly outY: number;
  readonly alongX: number;
  readonly alongY: number;
  /** A spoke lies in two wedges, and only one of them reports it. Each reports its first column or else its last. */
  readonly ownsFirst: boolean;
}

type Spoke = readonly [x: number, y: number];

/** With corners, every wedge starts from the spoke that crosses a side, so that column and depth are at right angles. */
const wedgesBetween = (spokes: readonly Spoke[]): Wedge[] =>
  spokes.map((spoke, index) => {
    const next = spokes[(index + 1) % spokes.length];
    const ownsFirst = spokes.length === 6 || index % 2 === 0;
    const [[outX, outY], [x, y]] = ownsFirst ? [spoke, next] : [next, spoke];
    return { outX, outY, alongX: x - outX, alongY: y - outY, ownsFirst };
  });

const SQUARE: readonly Spoke[] = CLOCKWISE.map((direction) => [STEP_X[direction], STEP_Y[direction]]);
const DIAMOND: readonly Spoke[] = SQUARE.map(([x, y]) => [x - y, x + y]);
const POINTY_TOP = DIAMOND.filter(([, y]) => y * y < 4);
const FLAT_TOP = DIAMOND.filter(([x]) => x * x < 4);
const WEDGES = [SQUARE, DIAMOND, POINTY_TOP, FLAT_TOP].map(wedgesBetween);

export function wedgesOf(grid: Grid & { readonly hasColumns?: boolean }): readonly Wedge[] {
  return WEDGES[grid.hasCorners ? Number(!grid.isSquare) : 2 + Number(grid.hasColumns)];
}
