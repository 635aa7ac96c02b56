import { IntList } from "../collections/int-list.ts";
import { MinHeap } from "../collections/min-heap.ts";
import { NONE } from "../maze/directions.ts";
import type { Budget, Steps } from "../run/run.ts";
import { isLess } from "../search/rounding.ts";
import type { EdgeLists } from "./edge-lists.ts";
import type { Link } from "./network.ts";

/**
 * A search over a hierarchy's edges, which lead upwards or across its core. Nodes have dozens of edges and few are
 * reached, so unlike `Labels` it has no stamps to read at each edge, and wipes what it wrote instead.
 */
export class Climb {
  /** The best known way to each node, or Infinity. */
  readonly distances: Float64Array;
  /** For a node at which it entered the hierarchy, the complement of the position that it came from. */
  readonly parents: Int32Array;
  /** The position from which `enter` is being called. */
  origin: number = NONE;
  readonly heap: MinHeap = new MinHeap();
  /** The nodes whose distance is known. */
  readonly reached: IntList = new IntList();
  /** The core nodes at which a query's climb stopped, nearest first. */
  readonly gates: IntList = new IntList();
  visited = 0;
  /** Puts a node on the frontier, this far from the origin. */
  readonly enter: Link;
  private readonly edges: EdgeLists;

  constructor(edges: EdgeLists) {
    this.distances = new Float64Array(edges.first.length).fill(Infinity);
    this.parents = new Int32Array(edges.first.length);
    this.edges = edges;
    this.enter = (node: number, length: number): void => {
      if (length >= this.distances[node]) return;
      this.reach(node, ~this.origin, length);
      this.heap.push(node, length);
    };
  }

  reset(): void {
    while (this.reached.length > 0) this.distances[this.reached.pop()] = Infinity;
    this.heap.clear();
    this.gates.length = 0;
    this.visited = 0;
  }

  reach(node: number, parent: number, distance: number): void {
    if (this.distances[node] === Infinity) this.reached.push(node);
    this.distances[node] = distance;
    this.parents[node] = parent;
  }

  /** Takes the first entry off the frontier. NONE if a shorter way to its node has been found since. */
  next(): number {
    const distance = this.heap.leastKey();
    const node = this.heap.pop();
    if (distance > this.distances[node]) return NONE;
    this.visited++;
    return node;
  }

  /** If a node above offers a shorter way here, no shortest route climbs on from this one ("stall on demand"). */
  isBypassed(node: number): boolean {
    const { distances } = this;
    const { first, end, targets, lengths } = this.edges;
    for (let slot = first[node], last = end[node]; slot < last; slot++) {
      if (isLess(distances[targets[slot]] + lengths[slot], distances[node])) return true;
    }
    return false;
  }

  expand(node: number): void {
    const { distances } = this;
    const { first, end, targets, lengths } = this.edges;
    const soFar = distances[node];
    for (let slot = first[node], last = end[node]; slot < last; slot++) {
      const distance = soFar + lengths[slot];
      if (!isLess(distance, distances[targets[slot]])) continue;
      this.reach(targets[slot], node, distance);
      this.heap.push(targets[slot], distance);
    }
  }
}

/** A way to get from the gates of one climb to those of the other. */
export interface Crossing {
  /** Needed before `cross`. */
  build(budget: Budget): Steps;
  /**
   * Extends the forward climb across the core. Returns the node at which it meets the backward one on the shortest
   * route, or NONE if no route through the core is shorter than `toBeat`.
   */
  cross(forward: Climb, backward: Climb, toBeat: number, ends: readonly number[]): number;
}
