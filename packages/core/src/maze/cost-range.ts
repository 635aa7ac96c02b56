import type { Board, BoardCache } from "./board.ts";

const FAN_BITS = 5;

/** The lowest and the highest cost of any floor. A tree with 32 children a node keeps them up to date through edits. */
export class CostRange implements BoardCache {
  /** Each entry is a least and a greatest cost, side by side. The first level is over the positions, the last is the root. */
  private readonly levels: Float64Array[] = [];
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
    let length = board.grid.size;
    do {
      length = ((length - 1) >> FAN_BITS) + 1;
      const level = this.levels.push(new Float64Array(2 * length)) - 1;
      for (let entry = 0; entry < length; entry++) this.update(level, entry);
    } while (length > 1);
  }

  /** The lowest cost, or Infinity if there is no floor. */
  get least(): number {
    return this.levels[this.levels.length - 1][0];
  }

  get greatest(): number {
    return this.levels[this.levels.length - 1][1];
  }

  positionChanged(position: number): void {
    for (let level = 0; level < this.levels.length; level++) this.update(level, position >> (FAN_BITS * (level + 1)));
  }

  private update(level: number, entry: number): void {
    const { board, levels } = this;
    const below = level === 0 ? (board.costs as Float64Array) : levels[level - 1];
    const width = level === 0 ? 1 : 2;
    const end = Math.min(width * ((entry + 1) << FAN_BITS), below.length);
    let least = Infinity;
    let greatest = 0;
    for (let index = width * (entry << FAN_BITS); index < end; index += width) {
      if (level === 0 && !board.isFloor(index)) continue;
      if (below[index] < least) least = below[index];
      if (below[index + width - 1] > greatest) greatest = below[index + width - 1];
    }
    levels[level][2 * entry] = least;
    levels[level][2 * entry + 1] = greatest;
  }
}
