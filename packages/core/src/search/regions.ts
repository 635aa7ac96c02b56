import { IntList } from "../collections/int-list.ts";
import type { Board, BoardCache } from "../maze/board.ts";
import {
  ALL_DIRECTIONS,
  EAST,
  firstDirection,
  includes,
  NORTH,
  NORTH_WEST,
  SOUTH,
  SOUTH_WEST,
  STRAIGHT_DIRECTIONS,
  WEST,
  withoutFirst,
} from "../maze/directions.ts";
import { otherEnd } from "../maze/links.ts";
import { surroundings } from "../maze/surroundings.ts";
import type { Movement } from "../movement/movement.ts";
import type { Budget } from "../run/run.ts";

const UNLABELLED = 0;
/** Labels 1 and 2 mark the two floods that test a possible split. */
const FIRST_LABEL = 3;

/** Labelling a position is about this many times as fast as expanding one. */
const LABELS_A_STEP = 8;

/** With more possible splits than this, labelling the whole map again is faster than testing them. */
const MOST_SPLITS = 4096;

/**
 * The connected components of the floor, ignoring the direction of one-way tiles and links. Positions in different
 * regions have no route between them, so `unreachable` needs no search.
 *
 * An edit takes constant time. When it opens a way, two labels merge (union-find). When it closes one, the positions on
 * either side become a possible split. They count as joined until `settle` has flood-filled from both. Either the fills
 * meet, or the smaller side is filled completely and gets a new label.
 */
export class Regions implements BoardCache {
  private readonly board: Board;
  private readonly directions: number;
  /** Each position's label. Most maps have few regions, so the array starts with one byte a position. */
  private labels: Uint8Array | Uint16Array | Int32Array;
  /** For each label, the one that it was merged into, or itself. */
  private readonly merged: IntList = new IntList();
  /** Every floor position before this one has a label. */
  private scanned = 0;
  private readonly pending: IntList = new IntList();
  private readonly splits: Map<number, Set<number>> = new Map();
  /** The ends of possible splits that no `settle` has tested yet. */
  private readonly untested: Set<number> = new Set();

  /** A board's regions under a diagonal rule. Only `always` can join positions that straight steps do not. */
  static of(board: Board, { diagonals }: Movement): Regions {
    return board.cache(diagonals === "always" ? CornerRegions : Regions);
  }

  constructor(board: Board, directions: number = board.hasCorners ? STRAIGHT_DIRECTIONS : 0xff) {
    this.board = board;
    this.directions = directions;
    this.labels = new Uint8Array(board.grid.size);
    this.forget();
  }

  get isLabelled(): boolean {
    return this.scanned === this.labels.length && this.pending.length === 0;
  }

  /**
   * Continues labelling for about this many steps at most, and returns the steps taken. The map may change between
   * calls.
   */
  label(steps: number = Infinity): number {
    return Math.ceil(this.labelSome(Math.max(steps, 1) * LABELS_A_STEP) / LABELS_A_STEP);
  }

  /**
   * Finishes labelling if that takes only a small part of the remaining budget. Returns whether labelling is finished.
   */
  isLabelledWithin(budget: Budget): boolean {
    if (!this.isLabelled && budget.left > this.labels.length) budget.spend(this.label());
    return this.isLabelled;
  }

  /**
   * A floor position's region. Joined positions have the same one. So may separated ones, until their split is settled.
   */
  regionOf(position: number): number {
    return this.rootOf(this.labels[position]);
  }

  /**
   * Tests each new possible split by filling at most `limit` positions. With Infinity it tests every split in full.
   * Labelling must be finished. Returns the steps taken.
   */
  settle(limit: number): number {
    if (this.splits.size === 0) return 0;
    let work = 0;
    for (const a of [...(limit === Infinity ? this.splits.keys() : this.untested)]) {
      for (const b of [...(this.splits.get(a) ?? [])]) {
        if (a < b) work += this.test(a, b, limit);
        if (limit === Infinity && work > this.labels.length) this.relabel();
      }
    }
    this.untested.clear();
    return work;
  }

  /** Settles every possible split if the budget allows. If not, labelling starts again, because labelling can pause. */
  settleWithin(budget: Budget): void {
    if (budget.left > this.labels.length && this.isLabelled) this.settle(Infinity);
    else if (this.splits.size > 0) this.forget();
  }

  tileChanged(tile: number): void {
    const { board } = this;
    const floors = surroundings(board, tile, this.directions).filter((position) => board.isFloor(position));
    if (board.isFloor(tile)) {
      const label = floors.map((floor) => this.labels[floor]).find((known) => known !== UNLABELLED) ?? this.newLabel();
      this.labels[tile] = label;
      for (const floor of floors) this.join(tile, floor);
    } else {
      this.labels[tile] = UNLABELLED;
      for (const other of [...(this.splits.get(tile) ?? [])]) floors.push(this.dropSplit(tile, other));
      for (let index = 1; index < floors.length; index++) this.addSplit(floors[index - 1], floors[index]);
    }
    this.limitMemory();
  }

  joinChanged(a: number, b: number, isJoined: boolean): void {
    if (!this.board.isFloor(a) || !this.board.isFloor(b)) return;
    if (isJoined) this.join(a, b);
    else this.addSplit(a, b);
    this.limitMemory();
  }

  private labelSome(most: number): number {
    const { board, pending, splits } = this;
    const goesByRows = board.hasSquareTiles && !board.grid.wrap && board.links === null && splits.size === 0;
    let count = 0;
    for (; count < most && !this.isLabelled; count++) {
      if (pending.length === 0) count += this.startNextFlood(most - count);
      else if (goesByRows) count += this.spreadAlongRow(pending.pop());
      else this.spreadLabel(pending.pop());
    }
    return count;
  }

  /** Looks through at most `most` positions for floor without a label. Returns how many it passed. */
  private startNextFlood(most: number): number {
    const { labels, board, scanned } = this;
    const end = Math.min(scanned + most, labels.length) | 0;
    let position = scanned;
    while (position < end && (labels[position] !== UNLABELLED || !board.isFloor(position))) position++;
    this.scanned = position;
    if (position < end) {
      const label = this.newLabel();
      this.labels[position] = label;
      this.pending.push(position);
    }
    return position - scanned;
  }

  /**
   * Scanline fill: labels a whole run of tiles, and queues one tile of each run above and below. Returns its length
   * minus 1.
   */
  private spreadAlongRow(tile: number): number {
    const { labels } = this;
    const { exits, grid } = this.board;
    const label = labels[tile];
    if (label === UNLABELLED) return 0;
    let first = tile;
    while (includes(exits[first], WEST) && labels[first - 1] === UNLABELLED) first--;
    let last = first;
    for (; ; last++) {
      const open = exits[last];
      labels[last] = label;
      if (open !== ALL_DIRECTIONS) {
        if (includes(open, NORTH) && !includes(open, NORTH_WEST)) this.reach(last - grid.width, last);
        if (includes(open, SOUTH) && !includes(open, SOUTH_WEST)) this.reach(last + grid.width, last);
      }
      if (last >= tile && !(includes(open, EAST) && labels[last + 1] === UNLABELLED)) break;
    }
    this.spreadLabel(first);
    if (includes(exits[last], EAST)) this.reach(last + 1, last);
    return last - first;
  }

  private spreadLabel(position: number): void {
    const { labels, board } = this;
    const label = labels[position];
    if (label === UNLABELLED) return;
    for (let rest = board.exits[position] & this.directions; rest !== 0; rest = withoutFirst(rest)) {
      const next = board.grid.step(position, firstDirection(rest));
      if (labels[next] !== label) this.reach(next, position);
    }
    if (this.splits.size > 0) for (const other of this.splits.get(position) ?? []) this.reach(other, position);
    if (board.links === null) return;
    for (const link of board.links.at(position)) {
      if (board.isFloor(otherEnd(link, position))) this.reach(otherEnd(link, position), position);
    }
  }

  private reach(next: number, from: number): void {
    const { labels } = this;
    if (labels[next] === UNLABELLED) {
      labels[next] = labels[from];
      this.pending.push(next);
    } else if (labels[next] !== labels[from]) this.join(from, next);
  }

  /** Merges the regions of two positions. If one has no label yet, labelling will join it later. */
  private join(a: number, b: number): void {
    if (this.labels[a] === UNLABELLED || this.labels[b] === UNLABELLED) return;
    const [rootA, rootB] = [this.regionOf(a), this.regionOf(b)];
    this.merged.set(Math.max(rootA, rootB), Math.min(rootA, rootB));
  }

  /**
   * Tests a split by filling from both sides in turn, also across other possible splits. Returns how many positions it
   * filled.
   */
  private test(a: number, b: number, limit: number): number {
    if (!this.splits.get(a)?.has(b)) return 0;
    this.dropSplit(a, b);
    const region = this.regionOf(a);
    const floods = [new IntList(), new IntList()];
    let haveMet = false;
    const reach = (position: number, side: number): void => {
      const label = this.labels[position];
      haveMet ||= label === 2 - side;
      if (label < FIRST_LABEL) return;
      this.labels[position] = 1 + side;
      floods[side].push(position);
    };
    reach(a, 0);
    reach(b, 1);
    let turn = 0;
    for (; !haveMet && turn < limit && turn >> 1 < floods[turn & 1].length; turn++) {
      this.reachAround(floods[turn & 1].get(turn >> 1), turn & 1, reach);
    }
    const isSplit = !haveMet && turn < limit;
    for (const [side, flood] of floods.entries()) {
      const label = isSplit && side === (turn & 1) ? this.newLabel() : region;
      for (const position of flood.view()) this.labels[position] = label;
    }
    if (!haveMet && !isSplit) this.addSplit(a, b);
    return turn;
  }

  private reachAround(position: number, side: number, reach: (position: number, side: number) => void): void {
    const { board, splits } = this;
    for (let rest = board.exits[position] & this.directions; rest !== 0; rest = withoutFirst(rest)) {
      reach(board.grid.step(position, firstDirection(rest)), side);
    }
    if (board.links !== null) for (const link of board.links.at(position)) reach(otherEnd(link, position), side);
    if (splits.has(position)) for (const other of splits.get(position) ?? []) reach(other, side);
  }

  private addSplit(a: number, b: number): void {
    if (a === b) return;
    this.join(a, b);
    this.splits.set(a, (this.splits.get(a) ?? new Set<number>()).add(b));
    this.splits.set(b, (this.splits.get(b) ?? new Set<number>()).add(a));
    this.untested.add(Math.min(a, b));
  }

  /** Removes a possible split, and returns `b`. */
  private dropSplit(a: number, b: number): number {
    for (const end of [a, b]) {
      const others = this.splits.get(end);
      if (others?.delete(a + b - end) && others.size === 0) this.splits.delete(end);
    }
    return b;
  }

  private rootOf(label: number): number {
    const { merged } = this;
    let root = label;
    while (merged.get(root) !== root) {
      merged.set(root, merged.get(merged.get(root)));
      root = merged.get(root);
    }
    return root;
  }

  /** Returns an unused label. It may replace `labels` with a wider array, so read that afterwards. */
  private newLabel(): number {
    const label = this.merged.length;
    if (label >= 256 ** this.labels.BYTES_PER_ELEMENT)
      this.labels = new (label > 0xffff ? Int32Array : Uint16Array)(this.labels);
    this.merged.push(label);
    return label;
  }

  private limitMemory(): void {
    if (this.untested.size + this.splits.size > MOST_SPLITS || this.merged.length > this.labels.length + 0xff)
      this.forget();
  }

  private relabel(): void {
    if (this.splits.size === 0) return;
    this.forget();
    this.labelSome(Infinity);
  }

  private forget(): void {
    if (this.merged.length > 0) this.labels.fill(UNLABELLED);
    this.scanned = 0;
    this.pending.length = 0;
    this.splits.clear();
    this.untested.clear();
    this.merged.length = 0;
    while (this.merged.length < FIRST_LABEL) this.newLabel();
  }
}

class CornerRegions extends Regions {
  constructor(board: Board) {
    super(board, 0xff);
  }
}

/** A board's regions with all labelling done and every possible split tested, and so exact until the next edit. */
export function settledRegions(board: Board, movement: Movement): Regions {
  const regions = Regions.of(board, movement);
  regions.label();
  regions.settle(Infinity);
  return regions;
}
