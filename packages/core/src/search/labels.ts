import { doubled } from "../collections/doubled.ts";
import type { IntList } from "../collections/int-list.ts";
import { NONE } from "../maze/directions.ts";
import { CLOSE, FILL, OPEN, type Trace } from "../run/trace.ts";
import { PageTable } from "./page-table.ts";
import { isLess } from "./rounding.ts";

/** An entry is `base`, plus twice the number of the node's label, plus CLOSED once the node is expanded. */
const CLOSED = 1;
const FIRST_BASE = 2;
const LAST_BASE = 2 ** 29;

/** When this share of the nodes have a slot, a flat array is faster than pages and not much larger. */
const PAGED_SHARE = 1 / 8;

const MOST_KEPT_SLOTS = 2 ** 16;

const NO_COSTS = new Float64Array(0);

/**
 * What a search knows about each node that it has reached: its parent, its cost, and whether it has been expanded.
 *
 * Labels are numbered in the order in which nodes are reached, and are stored together. Each node has a small entry
 * that points to its label. Entries below `base` belong to earlier searches, so `clear` takes constant time. With
 * paging, entries take memory only near the reached nodes, until there are many of those.
 */
export class Labels {
  readonly size: number;
  /** `visited` counts expanded nodes, and `discovered` counts reached nodes. `clear` does not reset them. */
  visited = 0;
  discovered = 0;
  trace: Trace | null = null;
  /** A flag for trace events: FROM_GOAL in the backward half of a bidirectional search, and otherwise 0. */
  side = 0;
  /** The trace records `node % positionCount`, since a graph may have several nodes for each position. */
  positionCount: number;
  /** The page table, or null if `entries` is indexed directly by node. */
  private pages: PageTable | null;
  private entries: Int32Array;
  private base: number = FIRST_BASE;
  private count = 0;
  private parents: Int32Array = new Int32Array(64);
  private costs: Float64Array = NO_COSTS;
  private tags: Uint8Array = new Uint8Array(64);

  constructor(size: number, isPaged: boolean) {
    this.size = size;
    this.positionCount = size;
    this.pages = isPaged ? new PageTable(size) : null;
    this.entries = new Int32Array(isPaged ? 128 : size);
  }

  clear(): void {
    this.base += 2 * this.count;
    this.count = 0;
    // Drop the pages now and then, or many short searches would allocate pages for the whole map.
    if (this.pages !== null && this.pages.length > MOST_KEPT_SLOTS) this.pages = new PageTable(this.size);
    if (this.base < LAST_BASE) return;
    this.entries.fill(0);
    this.base = FIRST_BASE;
  }

  /** Starts storing costs. Call it before `relax`. Solvers that ignore costs skip it, and save eight bytes a label. */
  keepCosts(): this {
    if (this.costs === NO_COSTS) this.costs = new Float64Array(this.parents.length);
    return this;
  }

  has(node: number): boolean {
    return this.entryOf(node) >= 0;
  }

  isClosed(node: number): boolean {
    const entry = this.entryOf(node);
    return entry >= 0 && (entry & CLOSED) !== 0;
  }

  /** The cost of the best known way to a node, or Infinity if it has not been reached. */
  costOf(node: number): number {
    const entry = this.entryOf(node);
    return entry < 0 ? Infinity : this.costs[entry >> 1];
  }

  /** The node before this one on its route. It is NONE for a source, and for a node that has not been reached. */
  parentOf(node: number): number {
    const entry = this.entryOf(node);
    return entry < 0 ? NONE : this.parents[entry >> 1];
  }

  /** The byte that `relax` stored with a node. The node must have been reached. */
  tagOf(node: number): number {
    return this.tags[this.entryOf(node) >> 1];
  }

  /**
   * Whether `cost` is lower than that of every known way to a node. For a closed node it is false, unless `mayReopen`.
   */
  improves(node: number, cost: number, mayReopen: boolean = false): boolean {
    const entry = this.entryOf(node);
    return entry < 0 || ((mayReopen || (entry & CLOSED) === 0) && isLess(cost, this.costs[entry >> 1]));
  }

  /** Opens a node for a solver that ignores costs. Its trace shows the number of moves as g. */
  reach(node: number, parent: number): void {
    if (this.trace === null) this.open(node, parent);
    else this.relax(node, parent, this.movesVia(parent), 0);
  }

  /** Opens a node at cost `g`, or records a cheaper way to it. `h` is only for the trace. */
  relax(node: number, parent: number, g: number, h: number, tag: number = 0): void {
    const label = this.open(node, parent);
    this.costs[label] = g;
    this.tags[label] = tag;
    if (this.trace !== null) this.record(OPEN, node, h);
  }

  close(node: number): void {
    this.entries[this.slotOf(node)] |= CLOSED;
    this.visited++;
    if (this.trace !== null) this.record(CLOSE, node, 0);
  }

  /** Reaches a node and closes it at once. It is for solvers that walk, and so have no frontier. */
  stepOnto(node: number, parent: number): void {
    const label = this.open(node, parent);
    if (this.trace !== null) this.costs[label] = this.movesVia(parent);
    this.close(node);
  }

  /** Closes a node that was never open, so that no route goes through it. */
  fill(node: number): void {
    this.open(node, NONE);
    this.entries[this.slotOf(node)] |= CLOSED;
    this.visited++;
    this.trace?.record(FILL, node, NONE);
  }

  /** Marks a reached node as unreached. Its entry is negated, so that it gets the same label if it is reached again. */
  forget(node: number): void {
    this.entries[this.slotOf(node)] *= -1;
  }

  /** Calls `visit` for each reached node, in increasing order. */
  visitAll(visit: (node: number) => void): void {
    if (this.pages !== null) this.pages.visitAll((node) => this.has(node) && visit(node));
    else for (let node = 0; node < this.size; node++) if (this.has(node)) visit(node);
  }

  /** Fills `route` with the nodes from the root to `end`. */
  routeTo(end: number, route: IntList): IntList {
    route.length = 0;
    for (let node = end; node !== NONE; node = this.parentOf(node)) route.push(node);
    route.reverse();
    return route;
  }

  private slotOf(node: number): number {
    return this.pages === null ? node : this.pages.slotOf(node);
  }

  /** A node's entry minus `base`. It is negative if the node has not been reached. */
  private entryOf(node: number): number {
    return (this.entries[this.pages === null ? node : this.pages.slotOf(node)] - this.base) | 0;
  }

  /** Returns the node's label. It may replace the arrays with larger ones, so read them afterwards. */
  private open(node: number, parent: number): number {
    const slot = this.pages === null ? node : this.claim(node, this.pages);
    let label = (Math.abs(this.entries[slot]) - this.base) >> 1;
    if (label < 0) {
      if (this.count === this.parents.length) this.grow();
      label = this.count++;
      this.discovered++;
    }
    this.entries[slot] = this.base + 2 * label;
    this.parents[label] = parent;
    return label;
  }

  private grow(): void {
    this.parents = doubled(this.parents, this.size);
    this.tags = doubled(this.tags, this.size);
    if (this.costs !== NO_COSTS) this.costs = doubled(this.costs, this.size);
  }

  private claim(node: number, pages: PageTable): number {
    const { entries } = this;
    const slot = pages.claim(node);
    if (pages.length <= entries.length) return slot;
    if (pages.length < PAGED_SHARE * this.size) {
      this.entries = doubled(entries);
      return slot;
    }
    this.pages = null;
    this.entries = new Int32Array(this.size);
    pages.visitAll((known) => {
      this.entries[known] = entries[pages.slotOf(known)] ?? 0;
    });
    return node;
  }

  private movesVia(parent: number): number {
    return parent === NONE ? 0 : this.costOf(parent) + 1;
  }

  private record(kind: number, node: number, h: number): void {
    const { positionCount } = this;
    const parent = this.parentOf(node);
    const from = parent === NONE ? NONE : parent % positionCount;
    this.trace?.record(kind | this.side, node % positionCount, from, this.costOf(node), h);
  }
}
