import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import { TIE_BREAK } from "../best-first.ts";
import { ROUNDING } from "../goals.ts";
import { SearchTree } from "../search-tree.ts";
import { contract, type Hierarchy } from "./contract.ts";
import { Landmarks } from "./landmarks.ts";
import { reversed } from "./legs.ts";
import type { Link, Network } from "./network.ts";

/** One end's search up the hierarchy. */
class Climb {
  readonly tree: SearchTree;
  /** The core nodes at which the climb stopped. */
  readonly gates: IntList = new IntList();
  /** Starts the climb at a node, this far from the end itself. */
  readonly enter: Link;

  constructor(nodeCount: number) {
    const tree = new SearchTree(nodeCount);
    tree.keepCosts();
    this.tree = tree;
    this.enter = (node: number, length: number): void => {
      tree.relax(node, NONE, length, 0);
      tree.heap.push(node, length);
    };
  }
}

/** Answers queries on a network: climb its hierarchy from both ends, and cross the core by A* with landmarks. */
export class RouteIndex {
  /** The last query's work, in nodes. */
  visited = 0;
  discovered = 0;
  /** The length of the last route found. */
  length: number = Infinity;
  private readonly network: Network;
  private readonly hierarchy: Hierarchy;
  private readonly landmarks: Landmarks;
  private readonly forward: Climb;
  private readonly backward: Climb;
  private meeting: number = NONE;
  private readonly nodes: IntList = new IntList();
  private readonly route: IntList = new IntList();

  constructor(network: Network, workLimit?: number) {
    this.network = network;
    this.hierarchy = contract(network, workLimit);
    this.landmarks = new Landmarks(this.hierarchy);
    this.forward = new Climb(network.positions.length);
    this.backward = new Climb(network.positions.length);
  }

  /** A shortest route between two connected positions. The list is reused by the next query. */
  find(start: number, goal: number): IntList {
    const { forward, backward, route } = this;
    route.length = 0;
    route.push(start);
    this.visited = 0;
    this.discovered = 0;
    this.length = this.network.directLength(start, goal);
    if (this.length === Infinity) {
      this.begin(forward, start);
      this.begin(backward, goal);
      this.climbBoth();
      if (forward.gates.length > 0 && backward.gates.length > 0) this.crossCore();
      this.visited = forward.tree.visited + backward.tree.visited;
      this.discovered = forward.tree.discovered + backward.tree.discovered;
      this.unpack();
    }
    if (route.last() !== goal) route.push(goal);
    return route;
  }

  private begin(climb: Climb, position: number): void {
    climb.tree.reset(null);
    climb.gates.length = 0;
    const node = this.network.nodeAt(position);
    if (node === NONE) this.network.neighbours(position, climb.enter);
    else climb.enter(node, 0);
  }

  /** Each climb goes on until it is farther from its end than the best route is long. */
  private climbBoth(): void {
    const { forward, backward } = this;
    for (;;) {
      const forwardKey = forward.tree.heap.leastKey();
      const backwardKey = backward.tree.heap.leastKey();
      if (Math.min(forwardKey, backwardKey) >= this.length) return;
      if (forwardKey <= backwardKey) this.climb(forward, backward.tree);
      else this.climb(backward, forward.tree);
    }
  }

  private climb({ tree, gates }: Climb, other: SearchTree): void {
    const { first, end, targets, lengths } = this.hierarchy.edges;
    const node = tree.heap.pop();
    if (tree.isClosed(node)) return;
    tree.close(node);
    const g = tree.costTo(node);
    this.meet(node, g, other);
    if (this.landmarks.rows[node] !== NONE) {
      gates.push(node);
      return;
    }
    // If a node above offers a shorter way here, no shortest route climbs on from this one ("stall on demand").
    for (let slot = first[node]; slot < end[node]; slot++) {
      if (tree.has(targets[slot]) && tree.costTo(targets[slot]) + lengths[slot] < g - ROUNDING) return;
    }
    for (let slot = first[node]; slot < end[node]; slot++) {
      const cost = g + lengths[slot];
      if (!tree.improves(targets[slot], cost)) continue;
      tree.relax(targets[slot], node, cost, 0);
      tree.heap.push(targets[slot], cost);
    }
  }

  private crossCore(): void {
    const { first, end, targets, lengths } = this.hierarchy.edges;
    const { landmarks, backward } = this;
    const { tree, gates } = this.forward;
    const { heap } = tree;
    landmarks.aim(backward.gates, backward.tree);
    heap.clear();
    for (let index = 0; index < gates.length; index++) {
      const gate = gates.get(index);
      tree.reopen(gate);
      heap.push(gate, tree.costTo(gate) + TIE_BREAK * landmarks.estimate(gate));
    }

    while (heap.leastKey() < this.length * TIE_BREAK - ROUNDING) {
      const node = heap.pop();
      if (tree.isClosed(node)) continue;
      tree.close(node);
      const g = tree.costTo(node);
      this.meet(node, g, backward.tree);
      for (let slot = first[node]; slot < end[node]; slot++) {
        const cost = g + lengths[slot];
        if (!tree.improves(targets[slot], cost + ROUNDING)) continue;
        tree.relax(targets[slot], node, cost, 0);
        heap.push(targets[slot], cost + TIE_BREAK * landmarks.estimate(targets[slot]));
      }
    }
  }

  private meet(node: number, g: number, other: SearchTree): void {
    if (!other.has(node) || g + other.costTo(node) >= this.length) return;
    this.length = g + other.costTo(node);
    this.meeting = node;
  }

  private unpack(): void {
    const { nodes, route, meeting } = this;
    const { edges, legs } = this.hierarchy;
    nodes.length = 0;
    for (let node = meeting; node !== NONE; node = this.forward.tree.parentOf(node)) nodes.push(node);
    const entry = this.network.positions[nodes.last()];
    if (entry !== route.last()) route.push(entry);
    while (nodes.length > 1) legs.unpack(edges.legs[edges.find(nodes.pop(), nodes.last())], route);

    const { tree } = this.backward;
    for (let node = meeting; tree.parentOf(node) !== NONE; node = tree.parentOf(node)) {
      legs.unpack(reversed(edges.legs[edges.find(tree.parentOf(node), node)]), route);
    }
  }
}
