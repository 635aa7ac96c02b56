import { doubled } from "./doubled.ts";
import { IntList } from "./int-list.ts";
import { MinHeap } from "./min-heap.ts";

const END = -1;
const SLOT_BITS = 9;

/** A priority as a float, and its bits. Sums that differ only by rounding nearly always have the same. */
const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Int32Array(FLOAT.buffer);

/**
 * How far apart two sums can be and count as equal: what adding the same few hundred steps in another order does to a
 * double. The cap keeps whole numbers apart however large they are.
 */
export const roundingOf = (sum: number): number =>
  sum < 2 ** 24 && sum > -(2 ** 24) ? Math.abs(sum) * 2 ** -44 : 2 ** -20;

/**
 * The priority queue of a best-first search: the least priority first; among equals the least tie-break; among those
 * the newest.
 *
 * On a grid many positions share a priority. So the heap holds a list for each priority, and most pushes and pops touch
 * only a list. A list is sorted when its turn comes, and most are in order already.
 */
export class Frontier {
  length = 0;
  /** The priority of the item that was popped last. */
  priority: number = -Infinity;
  /** The sorted list of the items that have that priority. */
  private current: number = END;
  /** The first cell of each other list, or its complement if the list is sorted. */
  private readonly lists: MinHeap = new MinHeap();
  /** A hash table from priority to a cell in a waiting list. A list that is displaced joins its equals in its turn. */
  private readonly slots: Int32Array = new Int32Array(2 ** SLOT_BITS);
  /** The cells. One that is in no unsorted list has NaN as its priority. */
  private items: Int32Array = new Int32Array(256);
  private links: Int32Array = new Int32Array(256);
  private ages: Int32Array = new Int32Array(256);
  private priorities: Float64Array = new Float64Array(256);
  private tieBreaks: Float64Array = new Float64Array(256);
  private pushes = 0;
  private used = 0;
  private free: number = END;
  private readonly runs: IntList = new IntList();

  clear(): void {
    this.lists.clear();
    this.length = 0;
    this.priority = -Infinity;
    this.current = END;
    this.pushes = 0;
    this.used = 0;
    this.free = END;
  }

  /** Short, so that the compiler inlines it, and the two doubles need not be boxed for a call. */
  push(item: number, priority: number, tieBreak: number): void {
    const cell = this.newCell(item);
    this.priorities[cell] = priority;
    this.tieBreaks[cell] = tieBreak;
    this.place(cell);
  }

  /** The frontier must not be empty. */
  pop(): number {
    if (this.current === END) this.takeNextLists();
    const cell = this.current;
    this.current = this.links[cell];
    this.links[cell] = this.free;
    this.free = cell;
    this.length--;
    return this.items[cell];
  }

  private place(cell: number): void {
    const { priorities, links } = this;
    const priority = priorities[cell];
    const rounding = roundingOf(priority);
    if (priority > this.priority + rounding) {
      FLOAT[0] = priority;
      const slot = Math.imul(FLOAT_BITS[0], 0x9e3779b1) >>> (32 - SLOT_BITS);
      const equal = this.slots[slot];
      if (equal < this.used && equal !== cell && Math.abs(priorities[equal] - priority) <= rounding) {
        links[cell] = links[equal];
        links[equal] = cell;
      } else {
        this.slots[slot] = cell;
        this.lists.push(cell, priority);
      }
      return;
    }
    if (priority < this.priority - rounding) {
      // A search that is greedy, or weighted, leaves the current list for later.
      if (this.current !== END) this.lists.push(~this.current, this.priority);
      this.current = END;
      this.priority = priority;
    }
    priorities[cell] = NaN;
    this.current = this.merge(this.current, cell);
  }

  private takeNextLists(): void {
    const { lists } = this;
    this.priority = lists.leastKey();
    const limit = this.priority + roundingOf(this.priority);
    do {
      const list = lists.pop();
      this.current = this.merge(this.current, list < 0 ? ~list : this.sort(list));
    } while (lists.length > 0 && lists.leastKey() <= limit);
  }

  /** Merge sort on the runs that are in order already, two at a time. */
  private sort(list: number): number {
    const { links, priorities, runs } = this;
    priorities[list] = NaN;
    if (links[list] === END) return list;
    runs.length = 0;
    runs.push(list);
    for (let cell = list, next = links[cell]; next !== END; cell = next, next = links[cell]) {
      priorities[next] = NaN;
      if (this.goesFirst(cell, next)) continue;
      links[cell] = END;
      runs.push(next);
    }
    for (let run = 0; run < runs.length - 1; run += 2) runs.push(this.merge(runs.get(run), runs.get(run + 1)));
    return runs.last();
  }

  private merge(one: number, other: number): number {
    if (one === END) return other;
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

  private newCell(item: number): number {
    let cell = this.free;
    if (cell === END) cell = this.addCell();
    else this.free = this.links[cell];
    this.items[cell] = item;
    this.links[cell] = END;
    this.ages[cell] = this.pushes++;
    this.length++;
    return cell;
  }

  private addCell(): number {
    if (this.used === this.items.length) {
      this.items = doubled(this.items);
      this.links = doubled(this.links);
      this.ages = doubled(this.ages);
      this.priorities = doubled(this.priorities);
      this.tieBreaks = doubled(this.tieBreaks);
    }
    return this.used++;
  }
}
