import { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Movement } from "../movement/movement.ts";
import type { Graph } from "../movement/moves.ts";
import type { Budget, Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import type { Estimate } from "../search/estimate.ts";
import { isLess } from "../search/rounding.ts";
import { Scratch } from "../search/scratch.ts";
import { contract, type Hierarchy, upwardGraph } from "./contract.ts";
import { CoreTable } from "./core-table.ts";
import { CornerNetwork } from "./corner-network.ts";
import { reversed } from "./legs.ts";
import { cellNetwork, type Network } from "./network.ts";

export interface Limits {
  /** Contraction stops once it has looked at this many edges. */
  readonly work: number;
  /** It also stops at a core of this size, as the last nodes are the costliest to contract and the most often visited. */
  readonly smallCore: number;
  /** A table takes ten bytes for each pair of core nodes. */
  readonly largestTable: number;
}

/** About two seconds' work, or more on a very large network, and a table of at most 26 MB. */
function limitsFor({ positions }: Network): Limits {
  const smallCore = Math.min(12 * Math.sqrt(positions.length), positions.length / 3, 1200);
  return { work: Math.max(1.2e8, 500 * positions.length), smallCore, largestTable: 1600 };
}

/**
 * Builds the index. The board's moves must be reversible and cost their length, and it must not change during the
 * build.
 */
export function* buildIndex(board: Board, movement: Movement, budget: Budget, given?: Limits): Steps<RouteIndex> {
  const network = board.hasSquareTiles
    ? yield* new CornerNetwork(board, movement).build(budget)
    : cellNetwork(board, movement);
  const limits = given ?? limitsFor(network);
  const hierarchy = yield* contract(network, limits.work, limits.smallCore, budget);
  const table = hierarchy.core.length <= limits.largestTable ? yield* new CoreTable(hierarchy).build(budget) : null;
  return new RouteIndex(network, hierarchy, table);
}

/** Encodes the position where a search began as a negative parent, or decodes it. The function is its own inverse. */
const asOrigin = (position: number): number => NONE - 1 - position;

/** A* from one end of a query, along edges that lead up the hierarchy. */
class UpwardSearch {
  readonly memory: Scratch;
  /** The core nodes that it has closed. */
  readonly gates: IntList = new IntList();
  readonly wave: BestFirst;
  /** The best node on the frontier, or NONE. */
  next: number = NONE;
  private readonly network: Network;
  private estimate: Estimate | null = null;

  constructor(network: Network, graph: Graph) {
    const { positions } = network;
    this.network = network;
    this.memory = new Scratch(graph.size);
    this.wave = new BestFirst(graph, this.memory, {
      estimate: (node) => (this.estimate as Estimate).at(positions[node]),
    });
  }

  /** A lower bound on the length of any route through the next node. */
  get bound(): number {
    return this.next === NONE ? Infinity : this.wave.frontier.priority;
  }

  begin(origins: readonly number[], estimate: Estimate): void {
    const { network, wave } = this;
    this.estimate = estimate;
    this.memory.clear();
    wave.labels.visited = wave.labels.discovered = this.gates.length = 0;
    for (const origin of origins) {
      const node = network.nodeAt(origin);
      if (node !== NONE) wave.offer(node, 0, asOrigin(origin));
      else network.neighbours(origin, (entry, length) => wave.offer(entry, length, asOrigin(origin)));
    }
    this.next = wave.take();
  }
}

/**
 * Answers queries on a network, by searching up its hierarchy from both ends. A table joins the core nodes that the two
 * searches come to. If the core is too large for one, the forward search goes on across it.
 */
export class RouteIndex {
  /** The last query's work, in nodes. */
  visited = 0;
  discovered = 0;
  /** The length of the best route so far. */
  length: number = Infinity;
  private readonly network: Network;
  private readonly hierarchy: Hierarchy;
  private readonly table: CoreTable | null;
  private readonly forward: UpwardSearch;
  private readonly backward: UpwardSearch;
  /** Where the best route leaves the forward search, and where it joins the backward one. */
  private leaves: number = NONE;
  private joins: number = NONE;
  private readonly nodes: IntList = new IntList();
  private readonly route: IntList = new IntList();

  constructor(network: Network, hierarchy: Hierarchy, table: CoreTable | null) {
    this.network = network;
    this.hierarchy = hierarchy;
    this.table = table;
    this.forward = new UpwardSearch(network, upwardGraph(hierarchy));
    this.backward = new UpwardSearch(network, upwardGraph(hierarchy));
  }

  /** A shortest route to the nearest of some ends, or null. The list is reused by the next query. */
  find(start: number, ends: readonly number[], estimateTo: (ends: readonly number[]) => Estimate): IntList | null {
    const { network, forward, backward, route } = this;
    let directEnd = NONE;
    this.leaves = NONE;
    this.length = Infinity;
    this.visited = this.discovered = 0;
    for (const end of ends) {
      const length = network.directLength(start, end);
      if (length < this.length) [directEnd, this.length] = [end, length];
    }
    if (ends.length > 1 || directEnd === NONE) {
      forward.begin([start], estimateTo(ends));
      backward.begin(ends, estimateTo([start]));
      this.search();
      this.visited = forward.wave.labels.visited + backward.wave.labels.visited;
      this.discovered = forward.wave.labels.discovered + backward.wave.labels.discovered;
    }
    if (this.length === Infinity) return null;
    route.length = 0;
    route.push(start);
    const end = this.leaves === NONE ? directEnd : this.unpack();
    if (route.last() !== end) route.push(end);
    return route;
  }

  /** Runs the two searches in turn, since either may be the first to find a route that ends both. */
  private search(): void {
    for (let idle = 0, side = this.forward; idle < 2; side = side === this.forward ? this.backward : this.forward) {
      idle = isLess(side.bound, this.length) ? 0 : idle + 1;
      if (idle === 0) this.advance(side);
    }
  }

  private advance(side: UpwardSearch): void {
    const { table, forward, backward } = this;
    const { next: node, wave } = side;
    const isCore = this.hierarchy.places[node] !== NONE;
    wave.labels.close(node);
    this.consider(node, node, 0);
    if (isCore && table !== null) {
      const { gates } = side === forward ? backward : forward;
      for (let index = 0; index < gates.length; index++) {
        const gate = gates.get(index);
        if (side === forward) this.consider(node, gate, table.between(node, gate));
        else this.consider(gate, node, table.between(node, gate));
      }
      side.gates.push(node);
    } else if (!isCore || side === forward) wave.expand(node);
    side.next = wave.take();
  }

  private consider(leaves: number, joins: number, between: number): void {
    const length = this.forward.wave.labels.costOf(leaves) + between + this.backward.wave.labels.costOf(joins);
    if (length >= this.length) return;
    this.length = length;
    this.leaves = leaves;
    this.joins = joins;
  }

  /** Adds the route's nodes to `route`, and returns the end that it leads to. */
  private unpack(): number {
    const { nodes, route, joins } = this;
    const { edges, legs } = this.hierarchy;
    nodes.length = 0;
    for (let node = this.leaves; node >= 0; node = this.forward.wave.labels.parentOf(node)) nodes.push(node);
    nodes.reverse();
    while (nodes.last() !== joins) nodes.push((this.table as CoreTable).after(nodes.last(), joins));
    const entry = this.network.positions[nodes.get(0)];
    if (entry !== route.last()) route.push(entry);
    for (let index = 1; index < nodes.length; index++) {
      legs.unpack(edges.legs[edges.find(nodes.get(index - 1), nodes.get(index))], route);
    }

    const { labels } = this.backward.wave;
    let node = joins;
    for (; labels.parentOf(node) >= 0; node = labels.parentOf(node)) {
      legs.unpack(reversed(edges.legs[edges.find(labels.parentOf(node), node)]), route);
    }
    return asOrigin(labels.parentOf(node));
  }
}
