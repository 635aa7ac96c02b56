import { IntList } from "../../collections/int-list.ts";
import { MinHeap } from "../../collections/min-heap.ts";
import { ROUNDING } from "../goals.ts";
import { EdgeLists } from "./edge-lists.ts";
import { Legs, reversed } from "./legs.ts";
import type { Network } from "./network.ts";

const T = (globalThis as any).TUNE ?? {};
/** Contracting a node costs about the cube of its degree. Busier nodes than this stay in the core. */
const MOST_EDGES = T.MOST_EDGES ?? 48;

/** Contraction stops after looking at this many edges, about two seconds' work, or more on a very large network. */
const WORK_LIMIT = T.WORK ?? 4e8;
const WORK_PER_NODE = 500;
const workLimitFor = ({ positions }: Network): number => Math.max(WORK_LIMIT, WORK_PER_NODE * positions.length);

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
}

/** Removes nodes one by one, least important first, adding a shortcut wherever that would lengthen a shortest route. */
export function contract(network: Network, workLimit: number = workLimitFor(network)): Hierarchy {
  const nodeCount = network.positions.length;
  const contraction = new Contraction(network);
  const { edges, legs } = contraction;
  const isContracted = new Uint8Array(nodeCount);
  const queue = new MinHeap();
  for (let node = 0; node < nodeCount; node++) queue.push(node, edges.degree(node) / MOST_EDGES);

  // Priorities go out of date as neighbours are contracted, so each is worked out again when its node comes up.
  while (queue.length > 0 && contraction.work < workLimit) {
    const queuedAt = queue.leastKey();
    const node = queue.pop();
    if (edges.degree(node) > MOST_EDGES) {
      if (queuedAt < (T.RETRY ?? 30)) queue.push(node, queuedAt + 2);
      continue;
    }
    const priority = contraction.plan(node);
    if (priority > queue.leastKey() + (T.SLACK ?? 0.2)) {
      queue.push(node, priority);
    } else {
      contraction.carryOut(node);
      isContracted[node] = 1;
    }
  }

  edges.repack(0);
  const core = new IntList();
  for (let node = 0; node < nodeCount; node++) if (isContracted[node] === 0) core.push(node);
  return { edges, legs, core: core.view().slice() };
}

class Contraction {
  readonly edges: EdgeLists;
  readonly legs: Legs = new Legs();
  /** Edges looked at so far. Core has no clock, and this keeps the index the same on every machine. */
  work = 0;
  /** How many contractions deep each node sits. Preferring shallow ones spreads the work evenly over the map. */
  private readonly depths: Int32Array;
  /** Pairs of the planned node's edges, as offsets into its list, that need a shortcut. */
  private readonly planned: IntList = new IntList();
  /** Infinity, but for the nodes in `touched`: the best way to them that avoids the planned node. */
  private readonly detours: Float64Array;
  private readonly touched: IntList = new IntList();

  constructor(network: Network) {
    const { positions } = network;
    this.edges = new EdgeLists(positions.length);
    this.depths = new Int32Array(positions.length);
    this.detours = new Float64Array(positions.length).fill(Infinity);
    for (let node = 0; node < positions.length; node++) {
      network.neighbours(positions[node], (other, length) => {
        if (other > node) this.join(node, other, length, this.legs.plain(positions[node], positions[other]));
      });
    }
  }

  /** Works out which shortcuts contracting a node would need, and returns its priority: low goes first. */
  plan(node: number): number {
    const { first, end, targets, lengths } = this.edges;
    this.planned.length = 0;
    for (let a = first[node]; a < end[node] - 1; a++) {
      let longest = 0;
      for (let b = a + 1; b < end[node]; b++) longest = Math.max(longest, lengths[b]);
      this.findDetours(targets[a], node, lengths[a] + longest + ROUNDING);
      for (let b = a + 1; b < end[node]; b++) {
        if (this.hasDetour(targets[b], lengths[a] + lengths[b] + ROUNDING)) continue;
        this.planned.push(a - first[node]);
        this.planned.push(b - first[node]);
      }
      while (this.touched.length > 0) this.detours[this.touched.pop()] = Infinity;
    }
    return (T.DEPTH ?? 0.5) * this.depths[node] + this.planned.length / Math.max(this.edges.degree(node), 1);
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

  /** Looks two edges out from `source`. A longer detour that this misses costs a spare shortcut, never a wrong route. */
  private findDetours(source: number, avoided: number, limit: number): void {
    const { first, end, targets, lengths } = this.edges;
    const { detours, touched } = this;
    for (let slot = first[source]; slot < end[source]; slot++) {
      const middle = targets[slot];
      const toMiddle = lengths[slot];
      if (middle === avoided || toMiddle > limit || toMiddle >= detours[middle]) continue;
      touched.push(middle);
      detours[middle] = toMiddle;
      this.work += end[middle] - first[middle];
      for (let onward = first[middle]; onward < end[middle]; onward++) {
        const target = targets[onward];
        const length = toMiddle + lengths[onward];
        if (length > limit || length >= detours[target]) continue;
        touched.push(target);
        detours[target] = length;
      }
    }
    detours[avoided] = Infinity;
  }

  /** Looks one edge back from `target`, so detours of up to three edges are found. */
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
