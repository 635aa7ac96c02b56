import { NONE } from "../maze/directions.ts";
import type { SearchTree } from "../solve/engine/search-tree.ts";

/** Below this share of the map, a hash table is smaller and quicker to make than an array of every position. */
const SPARSE_SHARE = 1 / 16;

/** What a finished search found, copied out so that its tree can go back to the pool. Its size follows what was reached. */
export class DistanceTable {
  /** Nearest first. */
  readonly positions: Int32Array;
  private readonly parents: Int32Array;
  private readonly distances: Float64Array;
  /** From a position to 1 + its index in `positions`. */
  private readonly slots: Map<number, number> | Int32Array;

  constructor(tree: SearchTree, positions: Int32Array, mapSize: number) {
    const slots = positions.length < SPARSE_SHARE * mapSize ? new Map<number, number>() : new Int32Array(mapSize);
    this.positions = positions;
    this.parents = new Int32Array(positions.length);
    this.distances = new Float64Array(positions.length);
    this.slots = slots;
    for (let index = 0; index < positions.length; index++) {
      const position = positions[index];
      this.parents[index] = tree.parentOf(position);
      this.distances[index] = tree.costTo(position);
      if (slots instanceof Map) slots.set(position, index + 1);
      else slots[position] = index + 1;
    }
  }

  /** Infinity for a position that was not reached. */
  distanceOf(position: number): number {
    const slot = this.slotOf(position);
    return slot === 0 ? Infinity : this.distances[slot - 1];
  }

  /** NONE for a source, or a position that was not reached. */
  parentOf(position: number): number {
    const slot = this.slotOf(position);
    return slot === 0 ? NONE : this.parents[slot - 1];
  }

  private slotOf(position: number): number {
    return this.slots instanceof Map ? (this.slots.get(position) ?? 0) : this.slots[position];
  }
}
