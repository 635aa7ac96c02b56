import { BallTree, type Metric } from "../../collections/ball-tree.ts";
import { NONE } from "../../maze/directions.ts";
import type { Grid, Point } from "../../maze/shapes/grid.ts";
import { octile } from "../../maze/shapes/square.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Shadowcaster } from "../../navigate/sight/shadowcaster.ts";

/** Sums of √2 round differently in different orders. */
export const ROUNDING = 1e-9;

/** A limit on a cost, with room for the rounding of the sum that is held to it. */
export const withRounding = (limit: number): number =>
  limit + Math.max(ROUNDING * Math.min(limit, 1000), limit * 2 ** -50);

export const openMetric = ({ grid, movement }: MoveGraph): Metric => {
  return (ax: number, ay: number, bx: number, by: number): number =>
    grid.distance(ax, ay, bx, by, movement.diagonalLength);
};

/** Where a search may end. Distances here ignore walls, costs and links, and follow the diagonal rule. */
export class Goals {
  /** At least one. For a partial route they may be off the map. */
  readonly points: readonly Point[];
  /** Each goal stands for every position at most this far from it. */
  readonly reach: number;
  /** The usual case is one goal with no reach. This is its position, or else NONE. */
  readonly only: number;
  /** If set, a goal stands only for positions that see it. */
  private readonly sight: Shadowcaster | null;
  private readonly grid: Grid;
  private readonly diagonalLength: number;
  private readonly several: BallTree | null;
  private positionSet: ReadonlySet<number> | null = null;
  private readonly x: number;
  private readonly y: number;

  constructor(graph: MoveGraph, points: readonly Point[], reach: number, sight: Shadowcaster | null = null) {
    this.sight = sight;
    this.points = points;
    this.reach = reach;
    this.grid = graph.grid;
    this.diagonalLength = graph.movement.diagonalLength;
    this.several = points.length > 1 ? new BallTree(points, openMetric(graph)) : null;
    this.x = points[0].x;
    this.y = points[0].y;
    this.only = points.length === 1 && reach === 0 ? graph.grid.positionOf(this.x, this.y) : NONE;
  }

  get positions(): ReadonlySet<number> {
    this.positionSet ??= new Set(this.points.map(({ x, y }) => this.grid.positionOf(x, y)));
    return this.positionSet;
  }

  has(position: number): boolean {
    if (this.only !== NONE) return position === this.only;
    if (this.reach === 0) return this.positions.has(position);
    const { grid, sight, reach } = this;
    if (this.distance(position, reach + 1) > reach + ROUNDING) return false;
    return (
      sight === null ||
      this.points.some(({ x, y }) => {
        const gap = grid.distance(x, y, grid.xOf(position), grid.yOf(position), this.diagonalLength);
        return gap <= reach + ROUNDING && grid.positionOf(x, y) !== NONE && sight.sees(position, grid.positionOf(x, y));
      })
    );
  }

  /** To the nearest goal. A distance above `limit` may be given as the limit. */
  distance(position: number, limit: number = Infinity): number {
    const { grid } = this;
    const y = grid.yOf(position);
    const x = grid.isSquare ? position - y * grid.width : grid.xOf(position);
    if (this.several !== null) return this.several.nearest(x, y, limit);
    if (grid.isSquare) return octile(x - this.x, y - this.y, this.diagonalLength);
    return grid.distance(x, y, this.x, this.y, this.diagonalLength);
  }
}
