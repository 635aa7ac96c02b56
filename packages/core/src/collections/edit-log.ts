import { IntList } from "./int-list.ts";

/**
 * The positions that were edited lately, so that whatever was derived from them can catch up in proportion to the edits.
 * It records nothing until the first `mark`, and forgets its older half when full: by then starting afresh is as quick.
 */
export class EditLog {
  /** Edits since the first `mark`. */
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

  /** Counts as an edit to every position. */
  forget(): void {
    if (this.positions === null) return;
    this.positions.length = 0;
    this.count++;
  }

  /** This moment, for `since`. It stays the same until the next edit. */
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
