import { type Board, NONE, only } from "@bearings/core/internal";
import type { Damage } from "./scene.ts";

/** A line through a maze, kept by position so that repainting a patch costs the same however long the line is. */
export class Trail {
  /** For each position, the directions in which the line leaves it. */
  readonly steps: Uint8Array;
  private readonly board: Board;
  private readonly damage: Damage;

  constructor(board: Board, damage: Damage) {
    this.board = board;
    this.damage = damage;
    this.steps = new Uint8Array(board.grid.size);
  }

  /** Draws the steps of a path that end at indexes `first` up to, but not including, `end`. */
  draw(path: ArrayLike<number>, first: number = 1, end: number = path.length): void {
    for (let index = Math.max(first, 1); index < end; index++) {
      const direction = this.board.directionTo(path[index - 1], path[index]);
      if (direction !== NONE) this.steps[path[index - 1]] |= only(direction);
      this.damage.at(path[index - 1]);
    }
  }

  /** Rubs out the first `end` positions of a path that was drawn. */
  erase(path: ArrayLike<number>, end: number = path.length): void {
    for (let index = 0; index < end; index++) this.steps[path[index]] = 0;
    if (end > MOST_ERASED_SINGLY) this.damage.everywhere();
    else for (let index = 0; index < end; index++) this.damage.at(path[index]);
  }
}

const MOST_ERASED_SINGLY = 10_000;
