import { doubled } from "../collections/doubled.ts";
import { NONE } from "../maze/directions.ts";

/** Up to this share of the map, a hash table is smaller and quicker to make than an array of every position. */
const SPARSE_SHARE = 1 / 64;

/** A distance and a parent for each position that has been reached. Its memory follows their number. */
export class DistanceTable {
  private readonly mapSize: number;
  /** From a position to its index in the arrays. Null once the arrays cover the map, and a position is its own index. */
  private slots: Map<number, number> | null = new Map();
  private distances: Float64Array = new Float64Array(64);
  private parents: Int32Array = new Int32Array(64);

  constructor(mapSize: number) {
    this.mapSize = mapSize;
  }

  /** Infinity for a position that is not reached. */
  distanceOf(position: number): number {
    const slot = this.slotOf(position);
    return slot === NONE ? Infinity : this.distances[slot];
  }

  /** NONE for a source, or a position that is not reached. */
  parentOf(position: number): number {
    const slot = this.slotOf(position);
    return slot === NONE ? NONE : this.parents[slot];
  }

  set(position: number, distance: number, parent: number): void {
    let slot = this.slotOf(position);
    if (slot === NONE) slot = this.addSlot(position, this.slots as Map<number, number>);
    this.distances[slot] = distance;
    this.parents[slot] = parent;
  }

  clear(): void {
    this.slots?.clear();
    this.distances.fill(Infinity);
    this.parents.fill(NONE);
  }

  /** Those that are reached, nearest first. */
  positions(): number[] {
    return [...(this.slots ?? this.distances).keys()]
      .filter((position) => this.distanceOf(position) < Infinity)
      .sort((a, b) => this.distanceOf(a) - this.distanceOf(b) || a - b);
  }

  private slotOf(position: number): number {
    return this.slots === null ? position : (this.slots.get(position) ?? NONE);
  }

  private addSlot(position: number, slots: Map<number, number>): number {
    const { distances, parents } = this;
    if (slots.size < SPARSE_SHARE * this.mapSize) {
      if (slots.size === distances.length) {
        this.distances = doubled(distances);
        this.parents = doubled(parents);
      }
      return slots.set(position, slots.size).size - 1;
    }
    this.slots = null;
    this.distances = new Float64Array(this.mapSize).fill(Infinity);
    this.parents = new Int32Array(this.mapSize).fill(NONE);
    for (const [known, slot] of slots) this.set(known, distances[slot], parents[slot]);
    return position;
  }
}
