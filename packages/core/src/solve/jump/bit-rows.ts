import type { Board, BoardCache } from "../../maze/board.ts";
import { firstDirection, only, STRAIGHT_DIRECTIONS, setOf, withoutFirst } from "../../maze/directions.ts";
import type { Budget, Steps } from "../../run/run.ts";
import { forcedNeighbours } from "./jump-rules.ts";

/** A scan pauses after about this many steps, so that a short query never reads far across a huge, open map. */
const LONGEST_SCAN = 256;

/** Setting a tile's bits is about this many times as quick as expanding one. */
const TILES_A_STEP = 8;

/** By a tile's exits: the headings on which a run has a forced neighbour there. */
const FORCED_HEADINGS = Uint8Array.from({ length: 256 }, (_, exits) =>
  setOf(...[0, 1, 2, 3].filter((heading) => forcedNeighbours(heading, exits) !== 0)),
);

/**
 * A tile map as rows of bits, laid out once for each of the four ways to scan it, so that a run reads 32 tiles at a
 * time. It takes a byte a tile, and an edit patches it in place.
 */
export class BitRows implements BoardCache {
  /**
   * 1 for each tile where the rules of open ground fail: one at the end of a link, or with another cost or a one-way
   * tile among the eight around it. Null while there has been none.
   */
  uneven: Uint8Array | null = null;
  private readonly board: Board;
  /** Pairs of words. The first has a bit for each tile at which a run ends, and the second for each jump point. */
  private readonly words: Int32Array;
  /** For each direction, the bit of tile 0,0, and the steps in bits to the next column and to the next row. */
  private readonly layouts: Int32Array;
  private builtRows = 0;

  constructor(board: Board) {
    const { width, height, size } = board.grid;
    this.board = board;
    this.words = new Int32Array(2 * ((size >> 3) + 2));
    // North and west run backwards, so that every scan goes from low bits to high.
    this.layouts = Int32Array.of(size - 1, -height, -1, size, 1, width, 2 * size, height, 1, 4 * size - 1, -1, -width);
  }

  get isBuilt(): boolean {
    return this.builtRows === this.board.grid.height;
  }

  /** Needed until `isBuilt`. It may pause, and the board may change meanwhile. */
  *build(budget: Budget): Steps {
    const { width } = this.board.grid;
    while (!this.isBuilt) {
      this.updateRow(this.builtRows++, 0, width, true);
      if (budget.spend(Math.ceil(width / TILES_A_STEP))) yield;
    }
  }

  positionChanged(tile: number): void {
    const { grid } = this.board;
    const [x, y] = [grid.xOf(tile), grid.yOf(tile)];
    for (let row = Math.max(y - 1, 0); row <= y + 1 && row < this.builtRows; row++) {
      this.updateRow(row, Math.max(x - 1, 0), Math.min(x + 2, grid.width), false);
    }
  }

  /**
   * Runs from the bit of a tile that has an exit that way, to the first jump point or to where the scan pauses. Returns the steps
   * to that tile or, if a wall comes first, minus the steps that were free.
   */
  scan(bit: number): number {
    const { words } = this;
    let word = (bit >> 5) << 1;
    // Shifts count modulo 32, so this selects the bits after `bit` within its word.
    let ahead = words[word] & (-2 << bit);
    let steps = 0 - (bit & 31);
    while (ahead === 0) {
      steps += 32;
      if (steps > LONGEST_SCAN) return steps - 1;
      word += 2;
      ahead = words[word];
    }
    const first = ahead & -ahead;
    steps += 31 - Math.clz32(first);
    return (words[word + 1] & first) === 0 ? 0 - steps : steps;
  }

  /** A tile's bit in the layout for scanning in a direction. */
  bitOf(x: number, y: number, direction: number): number {
    const { layouts } = this;
    return (
      (layouts[3 * direction] + Math.imul(x, layouts[3 * direction + 1]) + Math.imul(y, layouts[3 * direction + 2])) | 0
    );
  }

  /** In a row that is `isBlank`, every bit is still 0. */
  private updateRow(y: number, firstX: number, endX: number, isBlank: boolean): void {
    const { exits, grid, costs, oneWays, links } = this.board;
    const isPlain = costs === null && oneWays === null && links === null;
    for (let x = firstX, tile = y * grid.width + x; x < endX; x++, tile++) {
      const open = exits[tile];
      const jumps = !isPlain && this.updateUneven(tile) ? STRAIGHT_DIRECTIONS : FORCED_HEADINGS[open];
      const ends = (jumps | ~open) & STRAIGHT_DIRECTIONS;
      if (!isBlank) this.setBits(x, y, STRAIGHT_DIRECTIONS, ends, jumps);
      else if (ends !== 0 && open !== 0) this.setBits(x, y, ends, ends, jumps);
    }
  }

  private setBits(x: number, y: number, directions: number, ends: number, jumps: number): void {
    const { words } = this;
    for (let rest = directions; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const bit = this.bitOf(x, y, direction);
      const word = (bit >> 5) << 1;
      words[word] = (words[word] & ~only(bit)) | (((ends >> direction) & 1) << bit);
      words[word + 1] = (words[word + 1] & ~only(bit)) | (((jumps >> direction) & 1) << bit);
    }
  }

  private updateUneven(tile: number): boolean {
    const { board } = this;
    const { grid, costs, oneWays, links } = board;
    const offsets = grid.offsets as Int32Array;
    let isUneven = links !== null && links.isEnd[tile] === 1;
    for (let rest = board.exits[tile]; rest !== 0 && !isUneven; rest = withoutFirst(rest)) {
      const next = tile + offsets[firstDirection(rest)];
      isUneven =
        (costs !== null && costs[next] !== costs[tile]) ||
        (oneWays !== null && (oneWays.hasRule[next] | oneWays.hasRule[tile]) === 1);
    }
    if (isUneven) this.uneven ??= new Uint8Array(grid.size);
    if (this.uneven !== null) this.uneven[tile] = Number(isUneven);
    return isUneven;
  }
}
