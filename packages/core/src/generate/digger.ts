import { type Board, FLOOR, WALL } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Ends } from "../maze/maze.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget } from "../run/run.ts";
import { BUILD, CARVE, type Trace } from "../run/trace.ts";
import type { Room } from "./rooms.ts";

/** What a level's generator knows that its tiles do not say. */
export interface LevelPlan {
  readonly rooms: readonly Room[];
  /** Default: the first and the last floor. */
  readonly ends?: Ends;
}

/** What a generator of levels works with: tiles that begin as rock, chance, and a record of what it does. */
export class Digger {
  readonly width: number;
  readonly height: number;
  readonly random: Xoshiro;
  readonly budget: Budget;
  /** What the generator is doing now, as a trace's STAGE. */
  stage = 0;
  private readonly kinds: Uint8Array;
  private readonly trace: Trace | undefined;

  /** It sets only the board's kinds, and leaves the exits to the caller. */
  constructor(board: Board, random: Xoshiro, budget: Budget, trace?: Trace) {
    this.width = board.grid.width;
    this.height = board.grid.height;
    this.random = random;
    this.budget = budget;
    this.kinds = board.kinds.fill(WALL);
    this.trace = trace;
  }

  isFloor(tile: number): boolean {
    return this.kinds[tile] === FLOOR;
  }

  /** The outermost tiles stay rock. */
  isInside(tile: number): boolean {
    const x = tile % this.width;
    return x > 0 && x < this.width - 1 && tile > this.width && tile < this.kinds.length - this.width;
  }

  setFloor(tile: number, isFloor: boolean = true): void {
    if (this.isFloor(tile) === isFloor) return;
    this.kinds[tile] = isFloor ? FLOOR : WALL;
    this.trace?.record(isFloor ? CARVE : BUILD, tile, NONE, this.stage);
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  /** True this many times in a hundred. */
  chance(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}
