import { IntList } from "../collections/int-list.ts";
import { MinHeap } from "../collections/min-heap.ts";
import { NONE } from "../maze/directions.ts";
import { type Graph, MOVES, type Moves } from "../movement/moves.ts";
import { inPieces } from "../run/in-pieces.ts";
import type { Budget, Steps } from "../run/run.ts";
import { withRounding } from "../search/rounding.ts";
import { EdgeLists } from "./edge-lists.ts";
import { Legs, reversed } from "./legs.ts";
import type { Network } from "./network.ts";

/** Contracting a node costs about the cube of its degree. Nodes with more edges than this stay in the core. */
const MOST_EDGES = 48;

/**
 * A node with too many edges is postponed, in case it loses some, until it reaches this priority. No other node gets so
 * high.
 */
const LAST_CHANCE = 30;

/** A node whose priority has risen less than this above the best is contracted anyway, which saves planning it again. */
const SLACK = 0.6;

/** Looking at an edge is about this many times as fast as expanding a position. */
const EDGES_A_STEP = 8;

/**
 * A contraction hierarchy (Geisberger et al.). A contracted node has edges only to nodes contracted after it. The rest
 * form the core, and keep their edges to each other. Between any two nodes, some shortest route only climbs, perhaps
 * crosses the core, and then only descends.
 */
export interface Hierarchy {
  readonly edges: EdgeLists;
  readonly legs: Legs;
  /** The nodes that were not contracted. */
  readonly core: Int32Array;
  /** For each node, its index in `core`, or NONE. */
  readonly places: Int32Array;
}

/** The edges that lead up the hierarchy, or across its core. */
export function upwardGraph({ edges, places }: Hierarchy): Graph {
  const successors = (node: number): Moves => {
    const { first, end, targets, lengths } = edges;
    MOVES.count = 0;
    for (let slot = first[node], last = end[node]; slot < last; slot++) MOVES.add(targets[slot], lengths[slot]);
    return MOVES;
  };
  return { size: places.length, successors, predecessors: successors };
}

/**
 * Removes nodes one by one, least important first. It adds a shortcut wherever the removal would lengthen a shortest
 * route.
 */
export function* contract(network: Network, workLimit: number, smallCore: number, budget: Budget): Steps<Hierarchy> {
  const nodeCount = network.positions.length;
  const contraction = new Contraction(network);
  const { edges, legs } = contraction;
  const places = new Int32Array(nodeCount);
  let left = nodeCount;
  const queue = new MinHeap();
  yield* inPieces(nodeCount, 1 / 16, budget, (from, to) => {
    for (let node = from; node < to; node++) contraction.addEdgesOf(network, node);
  });
  yield* inPieces(nodeCount, 2, budget, (from, to) => {
    for (let node = from; node < to; node++) queue.push(node, edges.degree(node) / MOST_EDGES);
  });

  // Priorities go out of date as neighbours are contracted, so each is worked out again when its node comes up.
  while (queue.length > 0 && left > smallCore && contraction.work < workLimit) {
    const queuedAt = queue.leastKey();
    const node = queue.pop();
    if (edges.degree(node) > MOST_EDGES) {
      if (queuedAt < LAST_CHANCE) queue.push(node, queuedAt + 2);
      continue;
    }
    const workBefore = contraction.work;
    const priority = contraction.plan(node);
    if (priority > queue.leastKey() + SLACK) {
      queue.push(node, priority);
    } else {
      contraction.carryOut(node);
      places[node] = NONE;
      left--;
    }
    if (budget.spend(4 + Math.floor((contraction.work - workBefore) / EDGES_A_STEP))) yield;
  }

  edges.repack(0);
  const core = new IntList();
  for (let node = 0; node < nodeCount; node++) {
    if (places[node] === NONE) continue;
    places[node] = core.length;
    core.push(node);
  }
  return { edges, legs, places, core: core.view().slice() };
}

class Contraction {
  readonly edges: EdgeLists;
  readonly legs: Legs = new Legs();
  /** The edges looked at so far. Limiting work, not time, gives the same index on every machine. */
  work = 0;
  /** How many contractions deep each node sits. Preferring shallow ones spreads the work evenly over the map. */
  private readonly depths: Int32Array;
  /** Pairs of the planned node's edges, as offsets into its list, that need a shortcut. */
  private readonly planned: IntList = new IntList();
  /** The best distance to each node in `touched` that avoids the planned node. It is Infinity for all others. */
  private readonly detours: Float64Array;
  private readonly touched: IntList = new IntList();

  constructor(network: Network) {
    const { positions } = network;
    this.edges = new EdgeLists(positions.length);
    this.depths = new Int32Array(positions.length);
    this.detours = new Float64Array(positions.length).fill(Infinity);
  }

  addEdgesOf(network: Network, node: number): void {
    const { positions } = network;
    network.neighbours(positions[node], (other, length) => {
      if (other > node) this.join(node, other, length, this.legs.plain(positions[node], positions[other]));
    });
  }

  /** Works out which shortcuts contracting a node would need, and returns its priority: low goes first. */
  plan(node: number): number {
    const { edges, planned, touched } = this;
    planned.length = 0;
    for (let slot = edges.first[node]; slot < edges.end[node] - 1; slot++) {
      this.planFrom(node, slot);
      while (touched.length > 0) this.detours[touched.pop()] = Infinity;
    }
    return this.depths[node] / 2 + planned.length / Math.max(edges.degree(node), 1);
  }

  /**
   * The witness search. It pairs edge `a` with each later one. A pair needs no shortcut if a detour of up to three
   * edges is as short. Missing a longer detour costs an extra shortcut, but never gives a wrong route.
   */
  private planFrom(node: number, a: number): void {
    const { first, end, targets, lengths } = this.edges;
    const source = targets[a];
    let limit = 0;
    for (let b = a + 1; b < end[node]; b++) limit = Math.max(limit, withRounding(lengths[a] + lengths[b]));
    this.extendDetours(source, 0, node, limit);

    // Most pairs have a detour of two edges, so the search goes a second edge from the source only when a pair has
    // none.
    let unextended = first[source];
    for (let b = a + 1; b < end[node]; b++) {
      const through = withRounding(lengths[a] + lengths[b]);
      let hasDetour = this.hasDetour(targets[b], through);
      if (!hasDetour && unextended < end[source]) {
        for (; unextended < end[source]; unextended++) {
          this.extendDetours(targets[unextended], lengths[unextended], node, limit);
        }
        hasDetour = this.hasDetour(targets[b], through);
      }
      if (hasDetour) continue;
      this.planned.push(a - first[node]);
      this.planned.push(b - first[node]);
    }
  }

  /** Contracts the node that was planned last. Its own list stays as it is, and so holds its upward edges. */
  carryOut(node: number): void {
    const { edges, planned, depths } = this;
    for (let slot = edges.first[node]; slot < edges.end[node]; slot++) {
      const neighbour = edges.targets[slot];
      edges.remove(neighbour, node);
      depths[neighbour] = Math.max(depths[neighbour], depths[node] + 1);
    }
    while (planned.length > 0) {
      const a = edges.first[node] + planned.pop();
      const b = edges.first[node] + planned.pop();
      const leg = this.legs.shortcut(reversed(edges.legs[a]), edges.legs[b]);
      this.join(edges.targets[a], edges.targets[b], edges.lengths[a] + edges.lengths[b], leg);
    }
  }

  private join(from: number, to: number, length: number, leg: number): void {
    this.edges.set(from, to, length, leg);
    this.edges.set(to, from, length, reversed(leg));
  }

  /** Records the distances one edge beyond a node that is `soFar` from the source. */
  private extendDetours(node: number, soFar: number, avoided: number, limit: number): void {
    const { first, end, targets, lengths } = this.edges;
    const { detours, touched } = this;
    if (node === avoided || soFar >= limit) return;
    this.work += end[node] - first[node];
    for (let slot = first[node]; slot < end[node]; slot++) {
      const target = targets[slot];
      const length = soFar + lengths[slot];
      if (length > limit || length >= detours[target]) continue;
      touched.push(target);
      detours[target] = length;
    }
    detours[avoided] = Infinity;
  }

  /** Whether a recorded detour reaches `target` within `limit`, directly or by one more edge. */
  private hasDetour(target: number, limit: number): boolean {
    const { first, end, targets, lengths } = this.edges;
    if (this.detours[target] <= limit) return true;
    this.work += end[target] - first[target];
    for (let slot = first[target]; slot < end[target]; slot++) {
      if (this.detours[targets[slot]] + lengths[slot] <= limit) return true;
    }
    return false;
  }
}
