import { IntList } from "./int-list.ts";
import type { MinHeap } from "./min-heap.ts";

/**
 * The priority queue of a best-first search. In A*, a step straight towards the goal leaves the priority as it was, so
 * that position is due next. It waits on a stack, and is spared a trip up the heap and down again.
 */
export class Frontier {
  private readonly heap: MinHeap;
  private readonly ties: IntList = new IntList();
  /** The priority of the last item to leave the heap. */
  private level: number = -Infinity;
  private isRising = false;

  constructor(heap: MinHeap) {
    this.heap = heap;
  }

  get isEmpty(): boolean {
    return this.ties.length === 0 && this.heap.length === 0;
  }

  /** `isRising` promises that no priority will be pushed that undercuts the last one popped, rounding aside. */
  reset(isRising: boolean): void {
    this.heap.clear();
    this.ties.length = 0;
    this.level = -Infinity;
    this.isRising = isRising;
  }

  push(item: number, priority: number): void {
    if (priority <= this.level) this.ties.push(item);
    else this.heap.push(item, priority);
  }

  /** An item of the least priority. */
  pop(): number {
    if (this.ties.length > 0) return this.ties.pop();
    if (this.isRising) this.level = this.heap.leastKey();
    return this.heap.pop();
  }
}
