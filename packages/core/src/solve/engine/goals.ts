import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import type { Grid } from "../../maze/shapes/grid.ts";
import { type Movement, openDistance } from "../../movement/movement.ts";

/** With more goals than this, measuring to each at every step costs more than the heuristic saves. */
const MOST_MEASURED = 32;

/** Sums of √2 round differently in different orders. */
export const ROUNDING = 1e-9;

/** Where a search may end. Distances here ignore walls and costs, and follow the diagonal rule. */
export class Goals {
  readonly positions: readonly number[];
  private readonly grid: Grid;
  private readonly movement: Movement;
  private readonly within: number;
  private readonly first: number;
  private readonly several: Set<number> | null;
  /** The usual case, which has a quick estimate of its own. */
  private readonly isOneTile: boolean;
  private readonly goalX: number;
  private readonly goalY: number;
  /** How much shorter a diagonal step is than the two straight ones that it replaces. */
  private readonly diagonalSaving: number;
  /** For very many goals: they all lie within this distance of the first. */
  private readonly radius: number;

  /** `within` widens each goal to every position at most that far from it. */
  constructor({ grid, shape }: Board, movement: Movement, positions: readonly number[], within: number) {
    this.positions = positions;
    this.grid = grid;
    this.movement = movement;
    this.within = within;
    this.first = positions[0] ?? NONE;
    this.several = positions.length > 1 ? new Set(positions) : null;
    this.isOneTile = shape === "blocks" && positions.length === 1 && within === 0;
    this.goalX = this.isOneTile ? grid.xOf(this.first) : 0;
    this.goalY = this.isOneTile ? grid.yOf(this.first) : 0;
    this.diagonalSaving = movement.diagonals === "never" ? 0 : 2 - Math.SQRT2;
    this.radius = positions.reduce((radius, goal) => Math.max(radius, this.between(this.first, goal)), 0);
  }

  has(position: number): boolean {
    if (this.isOneTile) return position === this.first;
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
    if (!this.isOneTile) return this.generalEstimate(position);
    const y = this.grid.yOf(position);
    const across = Math.abs(position - y * this.grid.width - this.goalX);
    const down = Math.abs(y - this.goalY);
    return across + down - this.diagonalSaving * Math.min(across, down);
  }

  private generalEstimate(position: number): number {
    const isFew = this.positions.length <= MOST_MEASURED;
    const distance = isFew ? this.distance(position) : this.between(position, this.first) - this.radius;
    return Math.max(0, distance - this.within);
  }

  private between(a: number, b: number): number {
    return openDistance(this.grid, this.movement, a, b);
  }
}
