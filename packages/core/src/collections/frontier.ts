import { doubled } from "./doubled.ts";
import { MinHeap } from "./min-heap.ts";

const END = -1;
const SLOT_BITS = 8;

/** A double and its two words, for hashing. */
const DOUBLE = new Float64Array(1);
const WORDS = new Int32Array(DOUBLE.buffer);

/** Multiplying by this and subtracting rounds away a double's last 16 bits (Veltkamp's split). */
const SPLITTER = 2 ** 16 + 1;

/**
 * How far apart two sums can be and count as equal: what adding the same few hundred steps in another order does to a
 * double. The cap keeps whole numbers apart however large they are.
 */
export const roundingOf = (sum: number): number => Math.min(Math.abs(sum) * 2 ** -44, 2 ** -20);

/**
 * The priority queue of a best-first search: the least priority first; among equals the least tie-break; among those
 * the newest.
 *
 * On a grid many positions share a priority. So the heap holds a stack for each priority, and most pushes and pops touch
 * only a stack. A stack is sorted by tie-break when its turn comes, and few need it.
 */
export class Frontier {
  length = 0;
  /** The priority of the item that was popped last. */
  priority: number = -Infinity;
  /** The sorted stack of the items that have that priority. */
  private current: number = END;
  private readonly stacks: MinHeap = new MinHeap();
  /** Finds the stack for a priority. One that is displaced takes no more items, and joins its equals in its turn. */
  private readonly slotPriorities: Float64Array = new Float64Array(2 ** SLOT_BITS).fill(NaN);
  private readonly slotStacks: Int32Array = new Int32Array(2 ** SLOT_BITS);
  /** Cells of linked lists. A stack in the heap is a cell that holds its slot, and links to the cells of its items. */
  private values: Int32Array = new Int32Array(256);
  private links: Int32Array = new Int32Array(256);
  /** For a cell that is a stack: 1 if its items are out of order. */
  private tieBreaks: Float64Array = new Float64Array(256);
  private ages: Int32Array = new Int32Array(256);
  private pushes = 0;
  private used = 0;
  private free: number = END;

  clear(): void {
    if (this.stacks.length > 0) this.slotPriorities.fill(NaN);
    this.stacks.clear();
    this.length = 0;
    this.priority = -Infinity;
    this.current = END;
    this.pushes = 0;
    this.used = 0;
    this.free = END;
  }

  push(item: number, priority: number, tieBreak: number): void {
    const cell = this.newCell(item, tieBreak);
    const rounding = roundingOf(priority);
    this.length++;
    if (priority > this.priority + rounding) {
      this.pushOnto(this.stackFor(priority, rounding), cell);
      return;
    }
    if (priority < this.priority - rounding) {
      // A search that is greedy, or weighted, leaves the current stack for later.
      if (this.current !== END) this.newStack(END, this.priority, this.current);
      this.current = END;
      this.priority = priority;
    }
    this.current = this.merge(this.current, cell);
  }

  /** The frontier must not be empty. */
  pop(): number {
    if (this.current === END) this.takeNextStacks();
    const cell = this.current;
    this.current = this.links[cell];
    this.freeCell(cell);
    this.length--;
    return this.values[cell];
  }

  private stackFor(priority: number, rounding: number): number {
    DOUBLE[0] = SPLITTER * priority - (SPLITTER * priority - priority);
    const slot = Math.imul(WORDS[0] ^ WORDS[1], 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (!(Math.abs(this.slotPriorities[slot] - priority) <= rounding)) {
      this.slotPriorities[slot] = priority;
      this.slotStacks[slot] = this.newStack(slot, priority, END);
    }
    return this.slotStacks[slot];
  }

  private newStack(slot: number, priority: number, top: number): number {
    const stack = this.newCell(slot, 0);
    this.links[stack] = top;
    this.stacks.push(stack, priority);
    return stack;
  }

  private pushOnto(stack: number, cell: number): void {
    const { links, tieBreaks } = this;
    const top = links[stack];
    if (top !== END && tieBreaks[top] < tieBreaks[cell]) tieBreaks[stack] = 1;
    links[cell] = top;
    links[stack] = cell;
  }

  private takeNextStacks(): void {
    const { stacks } = this;
    this.priority = stacks.leastKey();
    const limit = this.priority + roundingOf(this.priority);
    do {
      const stack = stacks.pop();
      const slot = this.values[stack];
      if (slot !== END && this.slotStacks[slot] === stack) this.slotPriorities[slot] = NaN;
      const top = this.links[stack];
      this.current = this.merge(this.current, this.tieBreaks[stack] === 0 ? top : this.sort(top));
      this.freeCell(stack);
    } while (stacks.length > 0 && stacks.leastKey() <= limit);
  }

  /** Merge sort on the runs that are in order already, two at a time. */
  private sort(list: number): number {
    const { links } = this;
    const runs = [list];
    for (let cell = list, next = links[cell]; next !== END; cell = next, next = links[cell]) {
      if (this.goesFirst(cell, next)) continue;
      links[cell] = END;
      runs.push(next);
    }
    for (let run = 0; run < runs.length - 1; run += 2) runs.push(this.merge(runs[run], runs[run + 1]));
    return runs[runs.length - 1];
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

  private newCell(value: number, tieBreak: number): number {
    if (this.used === this.values.length) this.grow();
    const cell = this.free === END ? this.used++ : this.free;
    if (cell === this.free) this.free = this.links[cell];
    this.values[cell] = value;
    this.links[cell] = END;
    this.tieBreaks[cell] = tieBreak;
    this.ages[cell] = this.pushes++;
    return cell;
  }

  private freeCell(cell: number): void {
    this.links[cell] = this.free;
    this.free = cell;
  }

  private grow(): void {
    this.values = doubled(this.values);
    this.links = doubled(this.links);
    this.tieBreaks = doubled(this.tieBreaks);
    this.ages = doubled(this.ages);
  }
}
