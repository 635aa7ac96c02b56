/**
 * A first-in, first-out queue of 32-bit integers. It is a ring buffer, so it needs memory only for the items that are
 * waiting.
 */
export class IntQueue {
  private items: Int32Array = new Int32Array(256);
  private wrap = 255;
  private head = 0;
  private tail = 0;

  get length(): number {
    return this.tail - this.head;
  }

  clear(): void {
    this.head = 0;
    this.tail = 0;
  }

  push(value: number): void {
    if (this.tail - this.head > this.wrap) this.grow();
    this.items[this.tail++ & this.wrap] = value;
  }

  /** Removes and returns the oldest item. The queue must not be empty. */
  shift(): number {
    return this.items[this.head++ & this.wrap];
  }

  /** Copies the full ring twice, which puts every item at the right index for the doubled size. */
  private grow(): void {
    const larger = new Int32Array(this.items.length * 2);
    larger.set(this.items);
    larger.set(this.items, this.items.length);
    this.items = larger;
    this.wrap = larger.length - 1;
  }
}
