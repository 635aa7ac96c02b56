import type { Board, BoardCache } from "../maze/board.ts";

const WALLS = -1;

/** A scan pauses after this many words, so that a short query never reads far across a huge, open map. */
const WORDS_PER_SCAN = 8;

/**
 * A tile map as lines of bits, 1 for a wall, laid out for scanning in one direction: a line's tiles run from low bits
 * to high. Walls pad it at the sides and the end, so a scan needs no bounds check.
 */
class BitLines {
  private readonly words: Int32Array;
  private readonly wordsPerLine: number;

  constructor(length: number, lineCount: number) {
    this.wordsPerLine = (length >> 5) + 1;
    this.words = new Int32Array((lineCount + 2) * this.wordsPerLine).fill(WALLS);
  }

  flip(line: number, index: number): void {
    this.words[(line + 1) * this.wordsPerLine + (index >> 5)] ^= 1 << index;
  }

  scan(line: number, index: number): number {
    const { words, wordsPerLine } = this;
    let word = (line + 1) * wordsPerLine + (index >> 5);
    // Shifts count modulo 32, so this selects the bits after `index` within its word.
    let ahead = -2 << index;
    let leftCarry = 0;
    let rightCarry = 0;
    let steps = -(index & 31);
    for (const end = word + WORDS_PER_SCAN; word < end; word++) {
      const walls = words[word];
      const left = words[word - wordsPerLine];
      const right = words[word + wordsPerLine];
      const wallEnds = (((left << 1) | leftCarry) & ~left) | (((right << 1) | rightCarry) & ~right);
      const stops = (walls | wallEnds) & ahead;
      if (stops !== 0) {
        const first = stops & -stops;
        steps += 31 - Math.clz32(first);
        return (walls & first) === 0 ? steps : 1 - steps;
      }
      leftCarry = left >>> 31;
      rightCarry = right >>> 31;
      ahead = -1;
      steps += 32;
    }
    return steps - 1;
  }
}

/** The map four times over, once for each way to scan it: half a byte a tile. Edits patch it in place. */
export class BitRows implements BoardCache {
  private readonly east: BitLines;
  private readonly west: BitLines;
  private readonly south: BitLines;
  private readonly north: BitLines;
  private readonly width: number;
  private readonly height: number;

  constructor(board: Board) {
    const { width, height } = board.grid;
    this.width = width;
    this.height = height;
    this.east = new BitLines(width, height);
    this.west = new BitLines(width, height);
    this.south = new BitLines(height, width);
    this.north = new BitLines(height, width);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (board.isFloor(y * width + x)) this.flip(x, y);
    }
  }

  tileChanged(position: number): void {
    this.flip(position % this.width, Math.floor(position / this.width));
  }

  /**
   * Runs in a straight line from a floor tile, 32 tiles at a time, to the first tile beside which a wall has just
   * ended, or at which the scan pauses. Returns the steps to that tile or, if a wall comes first, minus the steps that
   * were free.
   */
  scan(x: number, y: number, stepX: number, stepY: number): number {
    const lines = stepX > 0 ? this.east : stepX < 0 ? this.west : stepY > 0 ? this.south : this.north;
    const index = stepX > 0 ? x : stepX < 0 ? this.width - 1 - x : stepY > 0 ? y : this.height - 1 - y;
    return lines.scan(stepX === 0 ? x : y, index);
  }

  private flip(x: number, y: number): void {
    this.east.flip(y, x);
    this.west.flip(y, this.width - 1 - x);
    this.south.flip(x, y);
    this.north.flip(x, this.height - 1 - y);
  }
}
