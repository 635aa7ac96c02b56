import { IntList } from "../../collections/int-list.ts";
import type { Board, BoardCache } from "../../maze/board.ts";
import type { Box } from "./box.ts";
import type { Stops } from "./stops.ts";

/**
 * An entry has these fields, followed by its jumps. LEFT to BOTTOM are the bounding box of the tiles that the scan
 * read.
 */
const TILE = 0;
const KEY = 1;
const CHECKED_AT = 2;
const LEFT = 3;
const TOP = 4;
const RIGHT = 5;
const BOTTOM = 6;
export const ENTRY_END = 7;
export const FIRST_JUMP = 8;

/** The time of the last edit is kept for each block of 32x32 tiles. */
const BLOCK_BITS = 5;

/** The cache holds 8 MB of entries, and is emptied when it is full. */
const MOST_INTEGERS = 2 ** 21;

/**
 * Remembers the jumps that a scan found, since most queries pass the same corners. An entry is used only if nothing in
 * its box has been edited and none of the query's stops is in it, so a search gives the same result with the cache as
 * without.
 */
export class JumpCache implements BoardCache {
  readonly entries: IntList = new IntList();
  /** A hash table of the entries' offsets. A collision drops the older entry. */
  private readonly table: Int32Array;
  private readonly board: Board;
  private readonly blocksAcross: number;
  private readonly editedAt: Int32Array;
  private clock = 0;
  /** The end of the kept entries in `entries`. Anything after it is temporary. */
  private kept = 0;

  constructor(board: Board) {
    const { width, height, size } = board.grid;
    this.board = board;
    this.table = new Int32Array(2 ** Math.min(32 - Math.clz32(size >> 1), 18));
    this.blocksAcross = (width >> BLOCK_BITS) + 1;
    this.editedAt = new Int32Array(this.blocksAcross * ((height >> BLOCK_BITS) + 1));
  }

  positionChanged(tile: number): void {
    const { grid } = this.board;
    if (++this.clock === 2 ** 30) this.clear();
    this.editedAt[(grid.yOf(tile) >> BLOCK_BITS) * this.blocksAcross + (grid.xOf(tile) >> BLOCK_BITS)] = this.clock;
  }

  /** Returns the offset of the entry for a tile and a way of arriving at it, or -1. */
  find(tile: number, key: number, stops: Stops): number {
    const { items } = this.entries;
    const entry = this.table[this.slotOf(tile, key)] - 1;
    if (entry < 0 || items[entry + TILE] !== tile || items[entry + KEY] !== key || this.holds(entry, stops)) return -1;
    return items[entry + CHECKED_AT] === this.clock || this.isUntouched(entry) ? entry : -1;
  }

  /** Starts an entry, whose jumps the caller then adds to `entries`. */
  begin(tile: number, key: number): number {
    const { entries } = this;
    if (this.kept > Math.min(MOST_INTEGERS, 1024 + 8 * this.board.grid.size)) this.clear();
    entries.length = this.kept;
    entries.push(tile);
    entries.push(key);
    while (entries.length < this.kept + FIRST_JUMP) entries.push(this.clock);
    return this.kept;
  }

  finish(entry: number, { left, top, right, bottom }: Box): void {
    const { entries } = this;
    entries.set(entry + LEFT, left);
    entries.set(entry + TOP, top);
    entries.set(entry + RIGHT, right);
    entries.set(entry + BOTTOM, bottom);
    entries.set(entry + ENTRY_END, entries.length);
  }

  /** Keeps the entry that was finished last, unless one of the query's stops lies in its box. */
  keep(entry: number, stops: Stops): void {
    const { entries } = this;
    if (this.holds(entry, stops)) return;
    this.table[this.slotOf(entries.get(entry + TILE), entries.get(entry + KEY))] = entry + 1;
    this.kept = entries.length;
  }

  /** Grows `box` to cover an entry's box. */
  extend(box: Box, entry: number): void {
    const { entries } = this;
    box.cover(entries.get(entry + LEFT), entries.get(entry + TOP));
    box.cover(entries.get(entry + RIGHT), entries.get(entry + BOTTOM));
  }

  private slotOf(tile: number, key: number): number {
    return (Math.imul(tile + (key << 23), 0x9e3779b1) >>> 14) & (this.table.length - 1);
  }

  private holds(entry: number, stops: Stops): boolean {
    const { items } = this.entries;
    return stops.areIn(items[entry + LEFT], items[entry + TOP], items[entry + RIGHT], items[entry + BOTTOM]);
  }

  /**
   * Whether an entry's box has no new edit. The box is grown by a tile, since an edit also changes its neighbours'
   * exits.
   */
  private isUntouched(entry: number): boolean {
    const { entries, editedAt } = this;
    const blockOf = (side: number, margin: number): number =>
      Math.max(entries.get(entry + side) + margin, 0) >> BLOCK_BITS;
    for (let row = blockOf(TOP, -1); row <= blockOf(BOTTOM, 1); row++) {
      for (let column = blockOf(LEFT, -1); column <= blockOf(RIGHT, 1); column++) {
        if (editedAt[row * this.blocksAcross + column] > entries.get(entry + CHECKED_AT)) return false;
      }
    }
    entries.set(entry + CHECKED_AT, this.clock);
    return true;
  }

  private clear(): void {
    this.table.fill(0);
    this.editedAt.fill(0);
    this.clock = 0;
    this.kept = 0;
  }
}
