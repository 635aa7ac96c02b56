import { IntList } from "../../collections/int-list.ts";
import { MinHeap } from "../../collections/min-heap.ts";
import { NONE } from "../../maze/directions.ts";
import type { Budget, Steps } from "../../run/run.ts";
import { ROUNDING } from "../engine/goals.ts";
import type { EdgeLists } from "./edge-lists.ts";
import type { Link } from "./network.ts";

/**
 * A search over a hierarchy's edges, which lead upwards or across its core. Nodes have dozens of edges and few are
 * reached, so unlike a SearchTree it has no stamps to read at each edge, and wipes what it wrote instead.
 */
export class Climb {
  /** The position at which it began. */
  origin: number = NONE;
  /** The best known way to each node, or Infinity. */
  readonly distances: Float64Array;
  readonly parents: Int32Array;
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
      this.reach(node, NONE, length);
      this.heap.push(node, length);
    };
  }

  reset(origin: number = NONE): void {
    while (this.reached.length > 0) this.distances[this.reached.pop()] = Infinity;
    this.origin = origin;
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
    const toBeat = distances[node] - ROUNDING;
    for (let slot = first[node], last = end[node]; slot < last; slot++) {
      if (distances[targets[slot]] + lengths[slot] < toBeat) return true;
    }
    return false;
  }

  expand(node: number): void {
    const { distances } = this;
    const { first, end, targets, lengths } = this.edges;
    const soFar = distances[node];
    for (let slot = first[node], last = end[node]; slot < last; slot++) {
      const distance = soFar + lengths[slot];
      if (distance + ROUNDING >= distances[targets[slot]]) continue;
      this.reach(targets[slot], node, distance);
      this.heap.push(targets[slot], distance);
    }
  }

  /** Finds the shortest routes from one core node to all others. */
  *spreadFrom(source: number, budget: Budget): Steps {
    this.reset();
    this.enter(source, 0);
    while (this.heap.length > 0) {
      const node = this.next();
      if (node !== NONE) this.expand(node);
      if (budget.spend()) yield;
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
  cross(forward: Climb, backward: Climb, toBeat: number): number;
}
