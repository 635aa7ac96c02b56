import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { boardOf, type Maze } from "../../maze/maze.ts";
import type { Grid, Point } from "../../maze/shapes/grid.ts";
import type { OffsetGrid } from "../../maze/shapes/offset-grid.ts";
import type { RowGrid } from "../../maze/shapes/row-grid.ts";
import { type Opacity, type Opaque, opacityOn } from "./opacity.ts";
import { type Wedge, wedgesOf } from "./wedges.ts";

/** Sectors that wait to be scanned, as a depth and two slopes each. A slope is a column over a depth. */
type Sectors = number[];

/**
 * A tolerance that is larger than rounding errors, but smaller than the difference between any two slopes times a
 * depth.
 */
export const HAIR = 1e-9;

/**
 * Symmetric shadowcasting (Albert Ford's). Light leaves the middle of the viewer's tile, and crosses a wedge row by
 * row. An opaque tile stops the light that hits it, and so splits a lit sector in two.
 *
 * A clear tile is seen if the light reaches its middle, so the same line also leads back. An opaque tile is seen if the
 * light reaches any of it, so a room's walls show no gaps. The time is in proportion to the tiles that are lit.
 */
export class Shadowcaster {
  readonly grid: Grid;
  readonly wedges: readonly Wedge[];
  private readonly doubled: OffsetGrid | null;
  readonly opacity: Opacity;
  private readonly opaque: Opaque | undefined;

  constructor(board: Board, opaque: Opaque | undefined) {
    this.opacity = opacityOn(board, opaque);
    this.opaque = opaque;
    this.grid = board.grid;
    this.wedges = wedgesOf(board.grid);
    this.doubled = board.grid.isSquare ? null : (board.grid as OffsetGrid);
  }

  /** If another map says what blocks sight, brings that up to date with its world. */
  catchUp(): void {
    if (typeof this.opaque === "object" && !Array.isArray(this.opaque)) boardOf(this.opaque as Maze);
  }

  isOpaque(tile: number): boolean {
    const { opacity } = this;
    return typeof opacity === "function" ? opacity(tile) : opacity[tile] !== 0;
  }

  /** Whether two tiles see each other. An opaque tile sees every tile that sees it. */
  sees(a: number, b: number): boolean {
    return a === b || this.lights(a, b) || (this.isOpaque(a) && this.lights(b, a));
  }

  /**
   * Whether light from the viewer reaches the target. On a map that wraps, it takes the shorter way, or both if they
   * are equal.
   */
  lights(viewer: number, target: number): boolean {
    const { periodX, periodY } = this.grid as RowGrid;
    const [from, to] = [this.latticePoint(viewer), this.latticePoint(target)];
    const ways = (difference: number, period: number): number[] =>
      period === 0
        ? [difference]
        : [-period, 0, period].map((shift) => difference + shift).filter((way) => 2 * Math.abs(way) <= period);
    const { x: scaleX, y: scaleY } = this.latticeScale;
    const downs = ways(to.y - from.y, scaleY * periodY);
    return ways(to.x - from.x, scaleX * periodX).some((x) => downs.some((y) => this.lightsAt(from, x, y)));
  }

  /** How many units of the lattice a column and a row take. */
  get latticeScale(): Point {
    const { doubled } = this;
    return doubled === null ? { x: 1, y: 1 } : doubled.hasColumns ? { x: 1, y: 2 } : { x: 2, y: 1 };
  }

  /** Scans only the sector that the tile at this offset fills. */
  private lightsAt(from: Point, x: number, y: number): boolean {
    return this.wedges.some((wedge) => {
      const { outX, outY, alongX, alongY } = wedge;
      const area = outX * alongY - outY * alongX;
      const [depth, column] = [(x * alongY - y * alongX) / area, (y * outX - x * outY) / area];
      if (column < 0 || column > depth || column === (wedge.ownsFirst ? depth : 0)) return false;
      const sector = [1, Math.max(column - 0.5, 0) / depth, Math.min(column + 0.5, depth) / depth];
      const seen: Point[] = [];
      this.scan(from, wedge, sector, depth, depth, Infinity, seen);
      return seen.length > 0;
    });
  }

  /** Adds to `seen` the lattice points that the sectors light from row `nearest` to row `deepest`, within a round `radius`. */
  scan(
    from: Point,
    wedge: Wedge,
    sectors: Sectors,
    nearest: number,
    deepest: number,
    radius: number,
    seen: Point[],
  ): void {
    const { outX, outY, alongX, alongY, ownsFirst } = wedge;
    while (sectors.length > 0) {
      const high = sectors.pop() as number;
      let low = sectors.pop() as number;
      let isLit = true;
      for (let depth = sectors.pop() as number; isLit && depth <= deepest; depth++) {
        const first = Math.floor(depth * low + 0.5 + HAIR);
        const last = Math.floor(Math.min(depth * high + 0.5 - HAIR, Math.sqrt(radius * radius - depth * depth) + HAIR));
        const unowned = ownsFirst ? depth : 0;
        isLit = false;
        for (let column = first; column <= last; column++) {
          const x = from.x + depth * outX + column * alongX;
          const y = from.y + depth * outY + column * alongY;
          const tile = this.tileAt(x, y);
          const isOpaque = tile === NONE || this.isOpaque(tile);
          if (isOpaque && isLit) sectors.push(depth + 1, low, (column - 0.5) / depth);
          if (isOpaque) low = (column + 0.5) / depth;
          isLit = !isOpaque;
          if (depth < nearest || column === unowned || tile === NONE) continue;
          if (isOpaque || (column > depth * low - HAIR && column < depth * high + HAIR)) {
            seen.push({ x, y });
          }
        }
      }
    }
  }

  /** The tile at a lattice point, or NONE. */
  tileAt(x: number, y: number): number {
    return this.doubled === null ? this.grid.wrapped(x, y) : this.doubled.positionOfDoubled(x, y);
  }

  latticePoint(tile: number): Point {
    const { grid, doubled } = this;
    const [x, y] = [grid.xOf(tile), grid.yOf(tile)];
    return doubled === null ? { x, y } : { x: doubled.doubledX(x, y), y: doubled.doubledY(x, y) };
  }
}
