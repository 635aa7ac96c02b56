import type { Board, BoardCache } from "../../maze/board.ts";
import { EAST, NORTH, SOUTH, STEP_Y, WEST } from "../../maze/directions.ts";

const WALLS = -1;

/** A scan pauses after this many steps, so that a short query never reads far across a huge, open map. */
const LONGEST_SCAN = 256;

/**
 * A tile map as lines of bits, laid out for scanning in one direction: a line's tiles run from low bits to high. Walls
 * pad it at the sides and the end, so a scan needs no bounds check.
 */
class BitLines {
  private readonly walls: Int32Array;
  /** The walls, and the tiles beside which a wall has just ended. */
  private readonly stops: Int32Array;
  private readonly wordsPerLine: number;
  /** For scanning backwards, the last index of a line. Else 0. */
  private readonly mirror: number;

  constructor(length: number, lineCount: number, isBackwards: boolean) {
    this.wordsPerLine = (length >> 5) + 1;
    this.walls = new Int32Array((lineCount + 2) * this.wordsPerLine).fill(WALLS);
    this.stops = new Int32Array(this.walls.length);
    this.mirror = isBackwards ? length - 1 : 0;
  }

  /** Returns the word that changed. The stops around it are then out of date. */
  flip(line: number, along: number): number {
    const index = Math.abs(this.mirror - along);
    const word = (line + 1) * this.wordsPerLine + (index >> 5);
    this.walls[word] ^= 1 << index;
    return word;
  }

  findStopsAround(word: number): void {
    for (let side = -1; side <= 1; side++) {
      this.findStops(word + side * this.wordsPerLine, word + side * this.wordsPerLine + 2);
    }
  }

  findStops(firstWord: number = 0, endWord: number = Infinity): void {
    const { walls, stops, wordsPerLine } = this;
    const end = Math.min(endWord, walls.length - wordsPerLine);
    for (let word = Math.max(firstWord, wordsPerLine); word < end; word++) {
      stops[word] = walls[word] | this.wallEnds(word - wordsPerLine) | this.wallEnds(word + wordsPerLine);
    }
  }

  /**
   * Runs along a line from a floor tile, 32 tiles at a time, to the first tile beside which a wall has just ended, or
   * at which the scan pauses. Returns the steps to that tile or, if a wall comes first, minus the steps that were free.
   */
  scan(line: number, along: number): number {
    const index = Math.abs(this.mirror - along);
    let word = (line + 1) * this.wordsPerLine + (index >> 5);
    // Shifts count modulo 32, so this selects the bits after `index` within its word.
    let ahead = this.stops[word] & (-2 << index);
    let steps = 0 - (index & 31);
    while (ahead === 0) {
      steps += 32;
      if (steps > LONGEST_SCAN) return steps - 1;
      ahead = this.stops[++word];
    }
    const first = ahead & -ahead;
    steps += 31 - Math.clz32(first);
    return (this.walls[word] & first) === 0 ? steps : 1 - steps;
  }

  /** The floor tiles of a word that follow a wall. */
  private wallEnds(word: number): number {
    const carry = word === 0 ? 0 : this.walls[word - 1] >>> 31;
    return ((this.walls[word] << 1) | carry) & ~this.walls[word];
  }
}

/** The map four times over, once for each way to scan it: a byte a tile. Edits patch it in place. */
export class BitRows implements BoardCache {
  /** By direction. For east and west the lines are rows, and for north and south columns. */
  private readonly lines: readonly BitLines[];
  private readonly width: number;

  constructor(board: Board) {
    const { width, height } = board.grid;
    this.width = width;
    this.lines = [NORTH, EAST, SOUTH, WEST].map((direction) =>
      isAcross(direction)
        ? new BitLines(width, height, direction === WEST)
        : new BitLines(height, width, direction === NORTH),
    );
    for (let direction = NORTH; direction <= WEST; direction++) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) if (board.isFloor(y * width + x)) this.flip(x, y, direction);
      }
      this.lines[direction].findStops();
    }
  }

  tileChanged(position: number): void {
    const y = Math.floor(position / this.width);
    for (let direction = NORTH; direction <= WEST; direction++) {
      this.lines[direction].findStopsAround(this.flip(position - y * this.width, y, direction));
    }
  }

  /** See `BitLines.scan`. */
  scan(x: number, y: number, direction: number): number {
    const across = isAcross(direction);
    return this.lines[direction].scan(across ? y : x, across ? x : y);
  }

  private flip(x: number, y: number, direction: number): number {
    return isAcross(direction) ? this.lines[direction].flip(y, x) : this.lines[direction].flip(x, y);
  }
}

function isAcross(direction: number): boolean {
  return STEP_Y[direction] === 0;
}
