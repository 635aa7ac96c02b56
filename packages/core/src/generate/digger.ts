import { type Board, FLOOR, WALL } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Ends } from "../maze/maze.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget } from "../run/run.ts";
import { BUILD, CARVE, type Recorder } from "../run/trace.ts";
import type { Room } from "./rooms.ts";

/** What a level generator returns besides its tiles. */
export interface LevelPlan {
  readonly rooms: readonly Room[];
  /** Default: the first and the last floor tile. */
  readonly ends?: Ends;
}

/** The tools of a level generator: tiles that all begin as rock, random numbers and an optional trace. */
export class Digger {
  readonly width: number;
  readonly height: number;
  readonly random: Xoshiro;
  readonly budget: Budget;
  /** The generator's current stage, as one of the trace's STAGE constants. */
  stage = 0;
  private readonly kinds: Uint8Array;
  private readonly trace: Recorder | undefined;

  /** A digger sets only the board's `kinds`. The caller must compute the exits afterwards. */
  constructor(board: Board, random: Xoshiro, budget: Budget, trace?: Recorder) {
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

  /** Whether a tile is inside the border. The border always stays rock. */
  isInside(tile: number): boolean {
    const x = tile % this.width;
    return x > 0 && x < this.width - 1 && tile > this.width && tile < this.kinds.length - this.width;
  }

  setFloor(tile: number, isFloor: boolean = true): void {
    if (this.isFloor(tile) === isFloor) return;
    this.kinds[tile] = isFloor ? FLOOR : WALL;
    this.trace?.record(isFloor ? CARVE : BUILD, tile, NONE, this.stage);
  }

  /** A random whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  /** Returns true with a probability of `percent` in 100. */
  chance(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}
