import { NONE } from "../maze/directions.ts";
import type { Movement } from "../maze/movement.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import { octile } from "../maze/shapes/square.ts";

/** With more goals than this, measuring to each at every step costs more than the heuristic saves. */
const MOST_MEASURED = 32;

/** Sums of √2 round differently in different orders. */
export const ROUNDING = 1e-9;

/** Where a search may end. Distances here ignore walls and costs, and follow the diagonal rule. */
export class Goals {
  readonly positions: readonly number[];
  private readonly grid: Grid;
  private readonly hasDiagonals: boolean;
  private readonly within: number;
  private readonly first: number;
  private readonly several: Set<number> | null;
  /** For very many goals: they all lie within this distance of the first. */
  private readonly radius: number;

  /** `within` widens each goal to every position at most that far from it. */
  constructor(grid: Grid, movement: Movement, positions: readonly number[], within: number) {
    this.positions = positions;
    this.grid = grid;
    this.hasDiagonals = movement.diagonals !== "never";
    this.within = within;
    this.first = positions[0] ?? NONE;
    this.several = positions.length > 1 ? new Set(positions) : null;
    this.radius = positions.reduce((radius, goal) => Math.max(radius, this.between(this.first, goal)), 0);
  }

  has(position: number): boolean {
    if (this.within > 0) return this.distance(position) <= this.within + ROUNDING;
    return this.several === null ? position === this.first : this.several.has(position);
  }

  /** To the nearest goal. */
  distance(position: number): number {
    let nearest = this.between(position, this.first);
    for (let index = 1; index < this.positions.length; index++) {
      nearest = Math.min(nearest, this.between(position, this.positions[index]));
    }
    return nearest;
  }

  /** A lower bound on the length of any route to a goal, which never drops by more than the length of a step. */
  estimate(position: number): number {
    const isFew = this.positions.length <= MOST_MEASURED;
    const distance = isFew ? this.distance(position) : this.between(position, this.first) - this.radius;
    return Math.max(0, distance - this.within);
  }

  private between(a: number, b: number): number {
    const { grid } = this;
    return this.hasDiagonals ? octile(grid.xOf(a) - grid.xOf(b), grid.yOf(a) - grid.yOf(b)) : grid.distance(a, b);
  }
}
