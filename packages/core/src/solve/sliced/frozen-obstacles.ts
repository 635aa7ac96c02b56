import { Pool } from "../../collections/pool.ts";
import { NONE } from "../../maze/directions.ts";
import type { ObstacleSet } from "../../movement/obstacles.ts";

const pools = new WeakMap<ObstacleSet, Pool<FrozenObstacles>>();

/**
 * A snapshot of a set of obstacles, for a search that pauses. Snapshots are reused, and only the changes are applied.
 */
export class FrozenObstacles {
  readonly copy: ObstacleSet;
  private readonly original: ObstacleSet;
  /** The position in the original's edit log that this snapshot shows. */
  private mark: number = NONE;

  /**
   * A snapshot of the set at a mark of its edit log, or of today's set if the log no longer goes back that far. Call
   * `release` afterwards.
   */
  static of(original: ObstacleSet, mark: number): FrozenObstacles {
    const frozen = pools.get(original)?.take() ?? new FrozenObstacles(original);
    frozen.show(mark);
    return frozen;
  }

  constructor(original: ObstacleSet) {
    this.copy = original.sibling();
    this.original = original;
  }

  release(): void {
    const pool = pools.get(this.original) ?? new Pool();
    pools.set(this.original, pool);
    pool.giveBack(this);
  }

  private show(mark: number): void {
    const { copy, original } = this;
    const changed = original.edits.since(this.mark);
    const isFewer = changed !== null && changed.length <= original.size + copy.size;
    for (const tile of isFewer ? changed : [...copy.counts.keys(), ...original.counts.keys()]) {
      if (copy.counts.has(tile) !== original.counts.has(tile)) copy.toggle(tile);
    }
    const later = original.edits.since(mark);
    for (const tile of later ?? []) copy.toggle(tile);
    this.mark = later === null ? original.edits.mark() : mark;
  }
}
