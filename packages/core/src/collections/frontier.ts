import { MinHeap } from "./min-heap.ts";

const END = -1;

/** Sorting ties saves a few expansions. On a frontier larger than this, it takes more time than it saves. */
const LARGEST_SORTED = 64;
const SLOT_BITS = 8;

/** A double and its two words, for hashing. */
const DOUBLE = new Float64Array(1);
const WORDS = new Int32Array(DOUBLE.buffer);

/** Multiplying by this and subtracting rounds away a double's last 16 bits (Veltkamp's split). */
const SPLITTER = 2 ** 16 + 1;

/**
 * The priority queue of a best-first search: least priority first. Among equals the least tie-break goes first while
 * the frontier is small, and otherwise the newest.
 *
 * On a grid many positions share a priority. So the heap holds one stack for each priority, and most pushes and pops
 * touch only a stack. Priorities count as equal to 37 bits, since sums of √2 round differently in different orders.
 */
export class Frontier {
  length = 0;
  private readonly stacks: MinHeap = new MinHeap();
  /** A hash table of stacks by priority. One that is displaced stays in the heap, and only takes no more items. */
  private readonly slotPriorities: Float64Array = new Float64Array(2 ** SLOT_BITS);
  private readonly slotStacks: Int32Array = new Int32Array(2 ** SLOT_BITS);
  /** Cells of linked lists. A stack is a cell that holds its slot, and links to the cells that hold its items. */
  private values: Int32Array = new Int32Array(256);
  private links: Int32Array = new Int32Array(256);
  private tieBreaks: Float64Array = new Float64Array(256);
  private used = 0;
  private free: number = END;

  clear(): void {
    this.length = 0;
    this.used = 0;
    this.free = END;
    this.stacks.clear();
    this.slotPriorities.fill(NaN);
  }

  push(item: number, priority: number, tieBreak: number): void {
    const rounded = SPLITTER * priority - (SPLITTER * priority - priority);
    DOUBLE[0] = rounded;
    const slot = Math.imul(WORDS[0] ^ WORDS[1], 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (this.slotPriorities[slot] !== rounded) this.startStack(slot, rounded);
    const { links, tieBreaks } = this;
    let above = this.slotStacks[slot];
    const sorts = this.length < LARGEST_SORTED;
    while (sorts && links[above] !== END && tieBreaks[links[above]] < tieBreak) above = links[above];
    const cell = this.newCell(item, links[above]);
    this.links[above] = cell;
    this.tieBreaks[cell] = tieBreak;
    this.length++;
  }

  /** The frontier must not be empty. */
  pop(): number {
    // An empty stack is dropped only now, because expanding its last item often refills it.
    while (this.links[this.stacks.peek()] === END) this.dropStack();
    const stack = this.stacks.peek();
    const cell = this.links[stack];
    this.links[stack] = this.links[cell];
    this.freeCell(cell);
    this.length--;
    return this.values[cell];
  }

  private startStack(slot: number, priority: number): void {
    const stack = this.newCell(slot, END);
    this.slotPriorities[slot] = priority;
    this.slotStacks[slot] = stack;
    this.stacks.push(stack, priority);
  }

  private dropStack(): void {
    const stack = this.stacks.pop();
    const slot = this.values[stack];
    if (this.slotStacks[slot] === stack) this.slotPriorities[slot] = NaN;
    this.freeCell(stack);
  }

  private newCell(value: number, link: number): number {
    if (this.used === this.values.length) this.grow();
    const cell = this.free === END ? this.used++ : this.free;
    if (cell === this.free) this.free = this.links[cell];
    this.values[cell] = value;
    this.links[cell] = link;
    return cell;
  }

  private freeCell(cell: number): void {
    this.links[cell] = this.free;
    this.free = cell;
  }

  private grow(): void {
    const { values, links, tieBreaks } = this;
    this.tieBreaks = new Float64Array(2 * tieBreaks.length);
    this.tieBreaks.set(tieBreaks);
    this.values = new Int32Array(2 * values.length);
    this.links = new Int32Array(2 * links.length);
    this.values.set(values);
    this.links.set(links);
  }
}
