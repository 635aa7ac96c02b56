import { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Movement } from "../movement/movement.ts";
import type { Budget, Steps } from "../run/run.ts";
import { Climb, type Crossing } from "./climb.ts";
import { contract, type Hierarchy } from "./contract.ts";
import { CoreTable } from "./core-table.ts";
import { CornerNetwork } from "./corner-network.ts";
import { LandmarkSearch } from "./landmark-search.ts";
import { reversed } from "./legs.ts";
import { cellNetwork, type Network } from "./network.ts";

export interface Limits {
  /** Contraction stops once it has looked at this many edges. */
  readonly work: number;
  /** It also stops at a core of this size, as the last nodes are the dearest to contract and the most often visited. */
  readonly smallCore: number;
  /** A table takes ten bytes for each pair of core nodes. */
  readonly largestTable: number;
}

/** About two seconds' work, or more on a very large network, and a table of at most 26 MB. */
function limitsFor({ positions }: Network): Limits {
  const smallCore = Math.min(12 * Math.sqrt(positions.length), positions.length / 3, 1200);
  return { work: Math.max(1.2e8, 500 * positions.length), smallCore, largestTable: 1600 };
}

/** For a board whose moves are reversible and cost their length. It must not change meanwhile. */
export function* buildIndex(board: Board, movement: Movement, budget: Budget, given?: Limits): Steps<RouteIndex> {
  const network = board.hasSquareTiles
    ? yield* new CornerNetwork(board, movement).build(budget)
    : cellNetwork(board, movement);
  const limits = given ?? limitsFor(network);
  const hierarchy = yield* contract(network, limits.work, limits.smallCore, budget);
  const isSmall = hierarchy.core.length <= limits.largestTable;
  const crossing = isSmall ? new CoreTable(hierarchy) : new LandmarkSearch(network, hierarchy);
  yield* crossing.build(budget);
  return new RouteIndex(network, hierarchy, crossing);
}

/** Answers queries on a network: climb its hierarchy from both ends, and then cross the core. */
export class RouteIndex {
  /** The last query's work, in nodes. */
  visited = 0;
  discovered = 0;
  /** The length of the best route so far. */
  length: number = Infinity;
  private readonly network: Network;
  private readonly hierarchy: Hierarchy;
  private readonly crossing: Crossing;
  private readonly forward: Climb;
  private readonly backward: Climb;
  private meeting: number = NONE;
  private readonly nodes: IntList = new IntList();
  private readonly route: IntList = new IntList();

  constructor(network: Network, hierarchy: Hierarchy, crossing: Crossing) {
    this.network = network;
    this.hierarchy = hierarchy;
    this.crossing = crossing;
    this.forward = new Climb(hierarchy.edges);
    this.backward = new Climb(hierarchy.edges);
  }

  /** A shortest route to the nearest of some ends, or null. The list is reused by the next query. */
  find(start: number, ends: readonly number[]): IntList | null {
    const { network, forward, backward, route } = this;
    let directEnd = NONE;
    this.meeting = NONE;
    this.length = Infinity;
    forward.reset();
    backward.reset();
    for (const end of ends) {
      const length = network.directLength(start, end);
      if (length < this.length) [directEnd, this.length] = [end, length];
    }
    if (ends.length > 1 || directEnd === NONE) {
      this.enter(forward, start);
      for (const end of ends) this.enter(backward, end);
      this.climbBoth();
      this.crossCore(ends);
    }
    this.visited = forward.visited + backward.visited;
    this.discovered = forward.reached.length + backward.reached.length;
    if (this.length === Infinity) return null;
    route.length = 0;
    route.push(start);
    const end = this.meeting === NONE ? directEnd : this.unpack();
    if (route.last() !== end) route.push(end);
    return route;
  }

  private enter(climb: Climb, position: number): void {
    climb.origin = position;
    const node = this.network.nodeAt(position);
    if (node === NONE) this.network.neighbours(position, climb.enter);
    else climb.enter(node, 0);
  }

  /** Each climb goes on until it is farther from its end than the best route is long. */
  private climbBoth(): void {
    const { forward, backward } = this;
    for (;;) {
      const forwardKey = forward.heap.leastKey();
      const backwardKey = backward.heap.leastKey();
      if (Math.min(forwardKey, backwardKey) >= this.length) return;
      this.climb(forwardKey <= backwardKey ? forward : backward);
    }
  }

  private climb(climb: Climb): void {
    const node = climb.next();
    if (node === NONE) return;
    this.meetAt(node);
    if (this.hierarchy.places[node] !== NONE) climb.gates.push(node);
    else if (!climb.isBypassed(node)) climb.expand(node);
  }

  private crossCore(ends: readonly number[]): void {
    const { forward, backward } = this;
    if (forward.gates.length === 0 || backward.gates.length === 0) return;
    const meeting = this.crossing.cross(forward, backward, this.length, ends);
    if (meeting !== NONE) this.meetAt(meeting);
  }

  private meetAt(node: number): void {
    const length = this.forward.distances[node] + this.backward.distances[node];
    if (length >= this.length) return;
    this.length = length;
    this.meeting = node;
  }

  /** Adds the route's nodes to `route`, and returns the end that it leads to. */
  private unpack(): number {
    const { nodes, route, meeting } = this;
    const { edges, legs } = this.hierarchy;
    nodes.length = 0;
    for (let node = meeting; node >= 0; node = this.forward.parents[node]) nodes.push(node);
    const entry = this.network.positions[nodes.last()];
    if (entry !== route.last()) route.push(entry);
    while (nodes.length > 1) legs.unpack(edges.legs[edges.find(nodes.pop(), nodes.last())], route);

    const { parents } = this.backward;
    let node = meeting;
    for (; parents[node] >= 0; node = parents[node]) {
      legs.unpack(reversed(edges.legs[edges.find(parents[node], node)]), route);
    }
    return ~parents[node];
  }
}
