import { doubled } from "../collections/doubled.ts";
import { IntList } from "../collections/int-list.ts";
import { MinHeap } from "../collections/min-heap.ts";
import { Pool } from "../collections/pool.ts";
import { NONE } from "../maze/directions.ts";
import type { Steps } from "../run/run.ts";
import { Labels } from "./labels.ts";
import { roundingOf } from "./rounding.ts";

const END = -1;
const SLOT_BITS = 9;

/**
 * A priority is hashed by its bits as a 32-bit float. Sums that differ only by rounding nearly always get the same
 * bits.
 */
const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Int32Array(FLOAT.buffer);

/**
 * The priority queue of a best-first search. The lowest priority comes first, then the lowest tie-break, then the
 * newest. There is no decrease-key: push a node again, and its old entry is skipped once the node is closed.
 *
 * On a grid many nodes share a priority. So the heap holds one list (a bucket) for each priority, and most pushes and
 * pops touch only a list. A list is sorted when it reaches the top of the heap, and by then most of its entries are
 * stale.
 */
export class Frontier {
  /** The priority of the last popped node. Another priority within `rounding` of it counts as equal. */
  priority: number = -Infinity;
  private rounding = 0;
  private labels: Labels;
  /** The first cell of the sorted list of nodes that have the current priority. */
  private current: number = END;
  /** The first cell of every other list, by priority. A list that is already sorted is stored as `~cell`. */
  private readonly lists: MinHeap = new MinHeap();
  /**
   * A hash table from a priority to the first cell of its list. After a collision, lists of equal priority are merged
   * when popped.
   */
  private readonly slots: Int32Array = new Int32Array(2 ** SLOT_BITS);
  /** The cells of the linked lists, as parallel arrays. A cell's priority is NaN unless it heads an unsorted list. */
  private nodes: Int32Array = new Int32Array(256);
  private links: Int32Array = new Int32Array(256);
  private ages: Int32Array = new Int32Array(256);
  private priorities: Float64Array = new Float64Array(256);
  private tieBreaks: Float64Array = new Float64Array(256);
  private pushes = 0;
  private used = 0;
  private free: number = END;
  private readonly runs: IntList = new IntList();

  constructor(labels: Labels) {
    this.labels = labels;
  }

  /** Empties the frontier. Pass `labels` to reuse it for another search. */
  clear(labels: Labels = this.labels): void {
    this.labels = labels;
    this.lists.clear();
    this.priority = -Infinity;
    this.rounding = 0;
    this.current = END;
    this.pushes = 0;
    this.used = 0;
    this.free = END;
  }

  push(node: number, priority: number, tieBreak: number): void {
    const cell = this.free === END ? this.addCell() : this.free;
    const { links } = this;
    this.free = links[cell];
    this.nodes[cell] = node;
    this.ages[cell] = this.pushes++;
    this.tieBreaks[cell] = tieBreak;
    FLOAT[0] = priority;
    const slot = Math.imul(FLOAT_BITS[0], 0x9e3779b1) >>> (32 - SLOT_BITS);
    const first = this.slots[slot];
    if (first < this.used && Math.abs(this.priorities[first] - priority) <= this.rounding) {
      links[cell] = links[first];
      links[first] = cell;
    } else {
      this.priorities[cell] = priority;
      this.place(cell, slot);
    }
  }

  /** Removes and returns the best node that is not closed, or NONE. */
  pop(): number {
    for (;;) {
      const cell = this.current;
      if (cell === END) {
        if (this.lists.length === 0) return NONE;
        this.takeNextLists();
        continue;
      }
      this.current = this.release(cell);
      if (!this.labels.isClosed(this.nodes[cell])) return this.nodes[cell];
    }
  }

  /** Inserts a cell whose priority is not in the hash table. */
  private place(cell: number, slot: number): void {
    const priority = this.priorities[cell];
    this.links[cell] = END;
    if (priority > this.priority + this.rounding) {
      this.slots[slot] = cell;
      this.lists.push(cell, priority);
      return;
    }
    if (priority < this.priority - this.rounding) {
      // Priorities can fall in a greedy or weighted search. The current list then goes back on the heap.
      if (this.current !== END) this.lists.push(~this.current, this.priority);
      this.current = END;
      this.priority = priority;
      this.rounding = roundingOf(priority);
    }
    this.priorities[cell] = NaN;
    this.current = this.merge(this.current, cell);
  }

  private takeNextLists(): void {
    const { lists } = this;
    this.priority = lists.leastKey();
    this.rounding = roundingOf(this.priority);
    do {
      const list = lists.pop();
      this.current = this.merge(this.current, list < 0 ? ~list : this.sort(list));
    } while (lists.length > 0 && lists.leastKey() <= this.priority + this.rounding);
  }

  /** A natural merge sort: drops the cells of closed nodes, then merges the runs that are already in order. */
  private sort(list: number): number {
    const { links, nodes, labels, runs } = this;
    this.priorities[list] = NaN;
    if (links[list] === END) return list;
    runs.length = 0;
    let last = END;
    for (let cell = list; cell !== END; ) {
      if (labels.isClosed(nodes[cell])) {
        cell = this.release(cell);
        continue;
      }
      if (last !== END && this.goesFirst(last, cell)) links[last] = cell;
      else runs.push(cell);
      last = cell;
      cell = links[last];
      links[last] = END;
    }
    for (let run = 0; run < runs.length - 1; run += 2) runs.push(this.merge(runs.get(run), runs.get(run + 1)));
    return last === END ? END : runs.last();
  }

  private merge(one: number, other: number): number {
    if (one === END || other === END) return one + other - END;
    const { links } = this;
    const head = this.goesFirst(other, one) ? other : one;
    let rest = one + other - head;
    for (let last = head; rest !== END; last = links[last]) {
      const next = links[last];
      if (next !== END && this.goesFirst(next, rest)) continue;
      links[last] = rest;
      rest = next;
    }
    return head;
  }

  private goesFirst(a: number, b: number): boolean {
    const { tieBreaks, ages } = this;
    return tieBreaks[a] < tieBreaks[b] || (tieBreaks[a] === tieBreaks[b] && ages[a] > ages[b]);
  }

  /** Frees a cell, and returns the one that came after it. */
  private release(cell: number): number {
    const next = this.links[cell];
    this.links[cell] = this.free;
    this.free = cell;
    return next;
  }

  private addCell(): number {
    if (this.used === this.nodes.length) {
      this.nodes = doubled(this.nodes);
      this.links = doubled(this.links);
      this.ages = doubled(this.ages);
      this.priorities = doubled(this.priorities);
      this.tieBreaks = doubled(this.tieBreaks);
    }
    this.links[this.used] = END;
    this.priorities[this.used] = NaN;
    return this.used++;
  }
}

const NO_LABELS = /* @__PURE__ */ new Labels(0, false);
const SPARE_FRONTIERS = /* @__PURE__ */ new Pool<Frontier>();

/** Lends an empty frontier to a search that keeps its labels, but needs a frontier only while it runs. */
export function* withFrontier(labels: Labels, search: (frontier: Frontier) => Steps): Steps {
  const frontier = SPARE_FRONTIERS.take() ?? new Frontier(labels);
  frontier.clear(labels);
  yield* search(frontier);
  // A pooled frontier must not stop the labels from being garbage-collected.
  frontier.clear(NO_LABELS);
  SPARE_FRONTIERS.giveBack(frontier);
}
