import { doubled } from "../collections/doubled.ts";
import { NONE } from "../maze/directions.ts";

/**
 * Each node's edges, side by side in shared arrays, at the slots from `first[node]` up to `end[node]`.
 * A list that outgrows its room moves to the end of the arrays.
 */
export class EdgeLists {
  first: Int32Array;
  end: Int32Array;
  targets: Int32Array = new Int32Array(0);
  lengths: Float64Array = new Float64Array(0);
  legs: Int32Array = new Int32Array(0);
  private roomEnd: Int32Array;
  private used = 0;

  constructor(nodeCount: number) {
    this.first = new Int32Array(nodeCount);
    this.end = new Int32Array(nodeCount);
    this.roomEnd = new Int32Array(nodeCount);
  }

  /** Grows the arrays to hold all nodes up to this one. */
  include(node: number): void {
    while (node >= this.first.length) {
      this.first = doubled(this.first);
      this.end = doubled(this.end);
      this.roomEnd = doubled(this.roomEnd);
    }
  }

  /** Empties a node's list, and reserves room for `room` edges. */
  clear(node: number, room: number): void {
    this.end[node] = this.first[node];
    if (this.first[node] + room > this.roomEnd[node]) this.reserve(node, room);
  }

  degree(node: number): number {
    return this.end[node] - this.first[node];
  }

  /** The slot of the edge from one node to another, or NONE. */
  find(node: number, target: number): number {
    for (let slot = this.first[node]; slot < this.end[node]; slot++) if (this.targets[slot] === target) return slot;
    return NONE;
  }

  /** Adds an edge, or replaces the one between the same nodes. Any list may move. */
  set(node: number, target: number, length: number, leg: number): void {
    let slot = this.find(node, target);
    if (slot === NONE) {
      if (this.end[node] === this.roomEnd[node]) this.reserve(node, this.degree(node) + (this.degree(node) >> 1) + 2);
      slot = this.end[node]++;
    }
    this.targets[slot] = target;
    this.lengths[slot] = length;
    this.legs[slot] = leg;
  }

  remove(node: number, target: number): void {
    const slot = this.find(node, target);
    const last = --this.end[node];
    this.targets[slot] = this.targets[last];
    this.lengths[slot] = this.lengths[last];
    this.legs[slot] = this.legs[last];
  }

  /** Gives a node room for this many edges in all. */
  private reserve(node: number, room: number): void {
    if (this.used + room > this.targets.length) this.repack(1 / 2, this.first.length + room);
    this.move(node, this, room);
  }

  /** Closes the gaps that moved lists have left. It keeps room for `share` more edges, plus `spare`. */
  repack(share: number, spare: number = 0): void {
    const { targets, lengths, legs } = this;
    const nodeCount = this.first.length;
    let needed = 0;
    for (let node = 0; node < nodeCount; node++) needed += this.degree(node);
    const capacity = needed + Math.floor(needed * share) + spare;
    this.targets = new Int32Array(capacity);
    this.lengths = new Float64Array(capacity);
    this.legs = new Int32Array(capacity);
    this.used = 0;
    for (let node = 0; node < nodeCount; node++) this.move(node, { targets, lengths, legs }, this.degree(node));
  }

  private move(node: number, from: Pick<EdgeLists, "targets" | "lengths" | "legs">, room: number): void {
    let slot = this.used;
    for (let old = this.first[node]; old < this.end[node]; old++, slot++) {
      this.targets[slot] = from.targets[old];
      this.lengths[slot] = from.lengths[old];
      this.legs[slot] = from.legs[old];
    }
    this.first[node] = this.used;
    this.end[node] = slot;
    this.used += room;
    this.roomEnd[node] = this.used;
  }
}
