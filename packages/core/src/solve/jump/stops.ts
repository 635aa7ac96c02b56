import { Pool } from "../../collections/pool.ts";
import { EAST, NONE } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { ObstacleSet } from "../../movement/obstacles.ts";
import { around, goalAt, tilesOf } from "../../search/goals.ts";
import type { BitRows } from "./bit-rows.ts";
import { Box } from "./box.ts";

/**
 * The extra tiles at which one query's jumps must stop: its ends, and the tiles beside its obstacles. They have the
 * same layout as the bit rows, so they do not slow a scan down.
 */
export class Stops {
  readonly words: Int32Array;
  readonly blocked: ObstacleSet | null;
  /** The bounding box of the listed tiles. */
  private readonly box: Box = new Box();
  private readonly graph: MoveGraph;
  private readonly bits: BitRows;
  /** The bit of tile 0 in the layout for scanning eastwards, where tiles are in their usual order. */
  private readonly firstBit: number;
  private listed: readonly number[] = [];
  /** The position in the obstacles' edit log up to which it has been read. */
  private mark: number = NONE;

  constructor(graph: MoveGraph, bits: BitRows) {
    this.words = new Int32Array((graph.size >> 3) + 2);
    this.blocked = graph.blocked;
    this.graph = graph;
    this.bits = bits;
    this.firstBit = bits.bitOf(0, 0, EAST);
  }

  /** Replaces the listed tiles, and updates the stops around the obstacles that have moved. */
  update(tiles: readonly number[]): void {
    const { blocked, box } = this;
    const { grid, unitSize } = this.graph.board;
    for (const tile of this.listed) this.set(tile, this.isByObstacle(tile));
    if (blocked !== null && this.mark !== blocked.edits.mark()) {
      const moved = blocked.edits.since(this.mark);
      const startsAfresh = moved === null || moved.length > blocked.size;
      if (startsAfresh) this.words.fill(0);
      for (const obstacle of startsAfresh ? blocked.counts.keys() : moved) {
        const near = tilesOf(grid, around(grid, goalAt(grid, obstacle), unitSize));
        for (const tile of near) this.set(tile, this.isByObstacle(tile));
      }
      this.mark = blocked.edits.mark();
    }
    this.listed = tiles;
    box.clear();
    for (const tile of tiles) {
      this.set(tile, true);
      box.cover(grid.xOf(tile), grid.yOf(tile));
    }
  }

  has(tile: number): boolean {
    const bit = this.firstBit + tile;
    return ((this.words[bit >> 5] >> bit) & 1) === 1;
  }

  /** Whether any stop lies in a rectangle. */
  areIn(left: number, top: number, right: number, bottom: number): boolean {
    const { box } = this;
    if (this.blocked !== null) return this.areInRows(left, top, right, bottom);
    const overlap = (box.right - left) | (right - box.left) | (box.bottom - top) | (bottom - box.top);
    return overlap >= 0 && this.areInRows(left, Math.max(top, box.top), right, Math.min(bottom, box.bottom));
  }

  private areInRows(left: number, top: number, right: number, bottom: number): boolean {
    const { words } = this;
    const { width } = this.graph.grid;
    for (let y = top; y <= bottom; y++) {
      const first = this.firstBit + y * width + left;
      const last = first + right - left;
      let found = words[first >> 5] & (-1 << first);
      for (let word = first >> 5; word < last >> 5; found = words[++word]) if (found !== 0) return true;
      if ((found & ~(-2 << last)) !== 0) return true;
    }
    return false;
  }

  private isByObstacle(tile: number): boolean {
    return this.blocked !== null && this.blocked.barredFrom(tile, this.graph.board.unitSize, NONE) !== 0;
  }

  private set(tile: number, isStop: boolean): void {
    if (this.has(tile) === isStop) return;
    const { grid } = this.graph;
    const y = grid.yOf(tile);
    for (let direction = 0; direction < 4; direction++) {
      const bit = this.bits.bitOf(tile - y * grid.width, y, direction);
      this.words[bit >> 5] ^= 1 << bit;
    }
  }
}

/**
 * A board's pool of `Stops`. Each remembers its set of obstacles, so a query only updates the units that have moved.
 */
export class StopsPool extends Pool<Stops> {
  borrow(graph: MoveGraph, bits: BitRows): Stops {
    return this.take(({ blocked }) => blocked === graph.blocked) ?? new Stops(graph, bits);
  }
}
