/** A caller's array of extra costs as it was last read. Comparing the two shows where a field needs repair. */
export class ExtraCostCopy {
  readonly copy: Float64Array;
  private readonly original: ArrayLike<number>;

  constructor(original: ArrayLike<number>) {
    // A value that is not a number becomes NaN, so that it is still refused when it is read.
    this.copy = Float64Array.from(original, asCost);
    this.original = original;
  }

  get isStale(): boolean {
    return this.nextChange(0) < this.copy.length;
  }

  /** Reads the original again, and gives the tiles that have changed. */
  update(): number[] {
    const changed: number[] = [];
    for (let tile = this.nextChange(0); tile < this.copy.length; tile = this.nextChange(tile + 1)) {
      this.copy[tile] = asCost(this.original[tile]);
      changed.push(tile);
    }
    return changed;
  }

  private nextChange(from: number): number {
    const { copy, original } = this;
    let tile = from;
    while (tile < copy.length && copy[tile] === original[tile]) tile++;
    return tile;
  }
}

const asCost = (value: unknown): number => (typeof value === "number" ? value : NaN);
