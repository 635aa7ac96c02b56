import { doubled } from "./doubled.ts";

/** A growable list of 32-bit integers, and a stack. Indexes are not checked. */
export class IntList {
  length = 0;
  /** Only the first `length` items are valid. The array is replaced when the list grows. */
  items: Int32Array;

  constructor(capacity: number = 16) {
    this.items = new Int32Array(Math.max(capacity, 1));
  }

  get(index: number): number {
    return this.items[index];
  }

  set(index: number, value: number): void {
    this.items[index] = value;
  }

  last(): number {
    return this.items[this.length - 1];
  }

  push(value: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = value;
  }

  pop(): number {
    return this.items[--this.length];
  }

  /** Removes an item in constant time by moving the last one into its place. */
  take(index: number): number {
    const value = this.items[index];
    this.items[index] = this.pop();
    return value;
  }

  reverse(): void {
    const { items } = this;
    for (let low = 0, high = this.length - 1; low < high; low++, high--) {
      const item = items[low];
      items[low] = items[high];
      items[high] = item;
    }
  }

  /** The items, sharing this list's memory until it next grows. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
