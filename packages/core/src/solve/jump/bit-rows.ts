import type { Board, BoardCache } from "../../maze/board.ts";
import { firstDirection, only, STRAIGHT_DIRECTIONS, setOf, withoutFirst } from "../../maze/directions.ts";
import { shifted } from "../../maze/shapes/grid.ts";
import { offsetsFor } from "../../maze/shapes/row-grid.ts";
import { cutsCorners, type Movement, tileMovement } from "../../movement/movement.ts";
import type { Budget, Steps } from "../../run/run.ts";
import { forcedNeighbours } from "./jump-rules.ts";

/** A scan pauses after about this many steps, so that a short query never reads far across a huge, open map. */
const LONGEST_SCAN = 256;

/** Setting a tile's bits is about this many times as fast as expanding one. */
const TILES_A_STEP = 8;

/**
 * A tile map as rows of bits, with one layout for each of the four scan directions, so that a scan reads 32 tiles at a
 * time. It takes one byte a tile, and an edit updates it in place.
 */
export class BitRows implements BoardCache {
  /**
   * 1 for each uneven tile, where jumps must stop. A tile is uneven at the end of a link, at an edge that wraps, and
   * next to a different cost or a one-way tile. The array is null until there is such a tile.
   */
  uneven: Uint8Array | null = null;
  /** What a step in each direction adds to a tile's position. No jump crosses an edge that wraps. */
  readonly offsets: Int32Array;
  private readonly board: Board;
  /** For each set of exits: the headings on which a straight run has a forced neighbour at such a tile. */
  private readonly forcedHeadings: Uint8Array;
  /** Pairs of words. The first has a bit for each tile at which a run ends, and the second for each jump point. */
  private readonly words: Int32Array;
  /** For each direction, the bit of tile 0,0, and the steps in bits to the next column and to the next row. */
  private readonly layouts: Int32Array;
  private builtRows = 0;

  /**
   * The two rules that cut corners have the same forced neighbours, so they share their bit rows. So do the other two.
   */
  static of(board: Board, movement: Movement): BitRows {
    return board.cache(cutsCorners(movement) ? CornerCuttingBitRows : BitRows);
  }

  constructor(board: Board, movement: Movement = tileMovement("never")) {
    const { width, height, size } = board.grid;
    this.offsets = offsetsFor(width);
    this.forcedHeadings = new Uint8Array(256).map((_, exits) =>
      setOf(...[0, 1, 2, 3].filter((heading) => forcedNeighbours(heading, exits, movement) !== 0)),
    );
    this.board = board;
    this.words = new Int32Array(2 * ((size >> 3) + 2));
    // North and west run backwards, so that every scan goes from low bits to high.
    this.layouts = Int32Array.of(size - 1, -height, -1, size, 1, width, 2 * size, height, 1, 4 * size - 1, -1, -width);
  }

  get isBuilt(): boolean {
    return this.builtRows === this.board.grid.height;
  }

  /** Sets the bits. Run it until `isBuilt`. It may pause, and the board may change during a pause. */
  *build(budget: Budget): Steps {
    const { width } = this.board.grid;
    while (!this.isBuilt) {
      this.updateRow(this.builtRows++, 0, width, true);
      if (budget.spend(Math.ceil(width / TILES_A_STEP))) yield;
    }
  }

  positionChanged(tile: number): void {
    const { grid } = this.board;
    for (let near = 0; near < 9; near++) {
      const other = shifted(grid, tile, (near % 3) - 1, Math.floor(near / 3) - 1);
      if (other >= 0 && grid.yOf(other) < this.builtRows)
        this.updateRow(grid.yOf(other), grid.xOf(other), grid.xOf(other) + 1, false);
    }
  }

  /**
   * Scans from a tile's bit to the first jump point or stop, or until LONGEST_SCAN. The tile must have an exit in that
   * direction. Returns the number of steps. If a wall comes first, it returns the number of free steps, negated.
   */
  scan(bit: number, stops: Int32Array): number {
    const { words } = this;
    let word = bit >> 5;
    // Shifts count modulo 32, so this selects the bits after `bit` within its word.
    let ahead = (words[2 * word] | stops[word]) & (-2 << bit);
    let steps = 0 - (bit & 31);
    while (ahead === 0) {
      steps += 32;
      if (steps > LONGEST_SCAN) return steps - 1;
      word++;
      ahead = words[2 * word] | stops[word];
    }
    const first = ahead & -ahead;
    steps += 31 - Math.clz32(first);
    return ((words[2 * word + 1] | stops[word]) & first) === 0 ? 0 - steps : steps;
  }

  /** A tile's bit in the layout for scanning in a direction. */
  bitOf(x: number, y: number, direction: number): number {
    const { layouts } = this;
    return (
      (layouts[3 * direction] + Math.imul(x, layouts[3 * direction + 1]) + Math.imul(y, layouts[3 * direction + 2])) | 0
    );
  }

  /** Updates the bits of part of a row. `isBlank` means that they are all still 0, so none needs clearing. */
  private updateRow(y: number, firstX: number, endX: number, isBlank: boolean): void {
    const { exits, grid, costs, oneWays, links } = this.board;
    const isPlain = costs === null && oneWays === null && links === null && !grid.wrap;
    for (let x = firstX, tile = y * grid.width + x; x < endX; x++, tile++) {
      const open = exits[tile];
      const jumps = !isPlain && this.updateUneven(tile) ? STRAIGHT_DIRECTIONS : this.forcedHeadings[open];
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
    const { board, offsets } = this;
    const { grid, costs, oneWays, links } = board;
    let isUneven = links !== null && links.isEnd[tile] === 1;
    for (let rest = board.exits[tile]; rest !== 0 && !isUneven; rest = withoutFirst(rest)) {
      const next = tile + offsets[firstDirection(rest)];
      isUneven =
        (grid.wrap !== undefined && next !== grid.step(tile, firstDirection(rest))) ||
        (costs !== null && costs[next] !== costs[tile]) ||
        (oneWays !== null && (oneWays.hasRule[next] | oneWays.hasRule[tile]) === 1);
    }
    if (isUneven) this.uneven ??= new Uint8Array(grid.size);
    if (this.uneven !== null) this.uneven[tile] = Number(isUneven);
    return isUneven;
  }
}

class CornerCuttingBitRows extends BitRows {
  constructor(board: Board) {
    super(board, tileMovement("always"));
  }
}
