import type { Board, BoardCache } from "../../maze/board.ts";

export const FLOORS = 0;
export const WALLS = -1;

/**
 * A bit for each floor tile, with a border of walls, so that a search reads a row 32 tiles at a time. Here x is a line
 * between columns: tile x reaches from x to x + 1.
 */
export class FloorBits implements BoardCache {
  private readonly board: Board;
  private readonly words: Int32Array;
  private readonly wordsInRow: number;

  constructor(board: Board) {
    const { width, height } = board.grid;
    this.board = board;
    this.wordsInRow = (width >> 5) + 2;
    this.words = new Int32Array((height + 2) * this.wordsInRow);
    for (let y = 0; y < height; y++) {
      const row = this.rowAt(y);
      for (let x = 0; x < width; x++) this.words[row + (x >> 5)] |= Number(board.isFloor(y * width + x)) << x;
    }
  }

  tileChanged(tile: number): void {
    this.set(tile, this.board.isFloor(tile));
  }

  set(tile: number, isFloor: boolean): void {
    const { grid } = this.board;
    const x = grid.xOf(tile);
    const word = this.rowAt(grid.yOf(tile)) + (x >> 5);
    this.words[word] = (this.words[word] & ~(1 << x)) | (Number(isFloor) << x);
  }

  /** The `row` argument that the other methods take for row y. It may be one beyond the map. */
  rowAt(y: number): number {
    return (y + 1) * this.wordsInRow + 1;
  }

  isFloor(row: number, x: number): boolean {
    return ((this.words[row + (x >> 5)] >> x) & 1) === 1;
  }

  /** Where the first of the FLOORS or WALLS to the right of x begins. If that is past `limit`, so is the result. */
  next(kind: number, row: number, x: number, limit: number): number {
    let word = x >> 5;
    // Shifts count modulo 32.
    let bits = (this.words[row + word] ^ kind) & (-1 << x);
    while (bits === 0) {
      if (++word << 5 > limit) return limit + 1;
      bits = this.words[row + word] ^ kind;
    }
    return (word << 5) + 31 - Math.clz32(bits & -bits);
  }

  /** The mirror image of `next`: where the first of them to the left of x ends. */
  previous(kind: number, row: number, x: number, limit: number): number {
    let word = x >> 5;
    let bits = (this.words[row + word] ^ kind) & ~(-1 << x);
    while (bits === 0) {
      if (word-- << 5 < limit) return limit - 1;
      bits = this.words[row + word] ^ kind;
    }
    return (word << 5) + 32 - Math.clz32(bits);
  }
}
