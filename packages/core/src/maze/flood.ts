import { IntQueue } from "../collections/int-queue.ts";
import type { Moves } from "../movement/moves.ts";
import type { Budget, Steps } from "../run/run.ts";
import { firstDirection, withoutFirst } from "./directions.ts";
import type { Grid } from "./shapes/grid.ts";

/** A breadth-first flood fill, for measuring a maze when no route is needed. */
export class Flood {
  /** 1 for each position that any `spread` so far has reached. */
  readonly reached: Uint8Array;
  private readonly grid: Grid;
  private readonly waysOut: (position: number) => number | Moves;
  private readonly queue: IntQueue = new IntQueue();

  /** `waysOut` gives the directions in which the flood may leave a position, or the moves that it may take. */
  constructor(grid: Grid, waysOut: (position: number) => number | Moves) {
    this.grid = grid;
    this.waysOut = waysOut;
    this.reached = new Uint8Array(grid.size);
  }

  /** Visits each position that a source leads to and no earlier spread reached, nearest first. Returns their number. */
  *spread(
    sources: number | readonly number[],
    budget: Budget,
    visit?: (position: number, moves: number) => void,
  ): Steps<number> {
    const { queue } = this;
    let count = 0;
    for (const source of typeof sources === "number" ? [sources] : new Set(sources)) {
      this.reached[source] = 1;
      queue.push(source);
    }
    for (let moves = 0; queue.length > 0; moves++) {
      for (let inRing = queue.length; inRing > 0; inRing--, count++) {
        const position = queue.shift();
        visit?.(position, moves);
        this.spreadFrom(position);
        if (budget.spend()) yield;
      }
    }
    return count;
  }

  private spreadFrom(position: number): void {
    const ways = this.waysOut(position);
    if (typeof ways !== "number") for (let move = 0; move < ways.count; move++) this.reach(ways.nodes[move]);
    else
      for (let rest = ways; rest !== 0; rest = withoutFirst(rest))
        this.reach(this.grid.step(position, firstDirection(rest)));
  }

  private reach(position: number): void {
    if (this.reached[position] === 1) return;
    this.reached[position] = 1;
    this.queue.push(position);
  }
}
