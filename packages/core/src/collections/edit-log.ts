import { IntList } from "./int-list.ts";

/**
 * A log of recently edited positions. Derived data reads it, and so updates in time proportional to the edits. It
 * records nothing until the first `mark`. When full, it drops its older half, since by then a rebuild is just as fast.
 */
export class EditLog {
  /** The number of edits since the first `mark`. */
  private count = 0;
  private positions: IntList | null = null;
  private readonly capacity: number;

  constructor(mapSize: number) {
    this.capacity = 1024 + (mapSize >> 3);
  }

  record(position: number): void {
    const { positions } = this;
    if (positions === null) return;
    if (positions.length === this.capacity) {
      positions.view().copyWithin(0, this.capacity >> 1);
      positions.length -= this.capacity >> 1;
    }
    positions.push(position);
    this.count++;
  }

  /** Empties the log, which tells its readers that any position may have changed. */
  forget(): void {
    if (this.positions === null) return;
    this.positions.length = 0;
    this.count++;
  }

  /** A mark for this moment, to pass to `since`. It stays the same until the next edit. */
  mark(): number {
    this.positions ??= new IntList();
    return this.count;
  }

  /** The positions edited after a mark, repeats included, or null if some are forgotten. Valid until the next edit. */
  since(mark: number): Int32Array | null {
    const first = (this.positions?.length ?? 0) - (this.count - mark);
    return first < 0 ? null : (this.positions?.view().subarray(first) ?? null);
  }
}
