import { doubled } from "./doubled.ts";

/**
 * A binary heap of integers, least key first. There is no decrease-key: push the item again, and skip the stale entry
 * when it comes out.
 */
export class MinHeap {
  length = 0;
  private keys: Float64Array = new Float64Array(256);
  private items: Int32Array = new Int32Array(256);

  clear(): void {
    this.length = 0;
  }

  /** The lowest key, or Infinity if the heap is empty. */
  leastKey(): number {
    return this.length === 0 ? Infinity : this.keys[0];
  }

  /** The item with the least key. The heap must not be empty. */
  peek(): number {
    return this.items[0];
  }

  push(item: number, key: number): void {
    if (this.length === this.items.length) this.grow();
    const { keys, items } = this;
    let slot = this.length++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[slot] = keys[parent];
      items[slot] = items[parent];
      slot = parent;
    }
    keys[slot] = key;
    items[slot] = item;
  }

  /** Removes and returns the item that `peek` gives. */
  pop(): number {
    const { keys, items } = this;
    const least = items[0];
    const length = --this.length;
    const key = keys[length];
    let slot = 0;
    for (let child = 1; child < length; child = 2 * slot + 1) {
      child += Number(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[slot] = keys[child];
      items[slot] = items[child];
      slot = child;
    }
    keys[slot] = key;
    items[slot] = items[length];
    return least;
  }

  private grow(): void {
    this.keys = doubled(this.keys);
    this.items = doubled(this.items);
  }
}
