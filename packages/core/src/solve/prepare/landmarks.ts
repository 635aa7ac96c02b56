import type { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import { SearchTree } from "../search-tree.ts";
import type { Hierarchy } from "./contract.ts";

const T = (globalThis as any).TUNE ?? {};
const LANDMARKS = T.LM ?? 16;

/**
 * Distances within the core from a few nodes at its far ends (Goldberg and Harrelson). If a landmark is 90 from the
 * goal and 20 from here, then the goal is at least 70 away: a bound that, unlike a straight line, knows about walls.
 */
export class Landmarks {
  /** For each node, its row of `distances`, or NONE outside the core. */
  readonly rows: Int32Array;
  /** Nodes that a landmark cannot reach have 0, and so have the goals that they can reach: the bound stays true. */
  private readonly distances: Float64Array;
  private readonly toGoal: Float64Array = new Float64Array(LANDMARKS);

  constructor(hierarchy: Hierarchy) {
    const { core, edges } = hierarchy;
    this.rows = new Int32Array(edges.first.length).fill(NONE);
    this.distances = new Float64Array(core.length * LANDMARKS);
    if (core.length === 0) return;
    for (const [index, node] of core.entries()) this.rows[node] = index * LANDMARKS;

    // Each landmark is the node farthest from those before it. The first is the farthest from the middle of the map.
    const tree = new SearchTree(edges.first.length);
    const nearest = new Float64Array(core.length).fill(Infinity);
    let source = core[core.length >> 1];
    for (let landmark = NONE; landmark < LANDMARKS; landmark++) {
      measureFrom(source, hierarchy, tree);
      let farthest = 0;
      for (const [index, node] of core.entries()) {
        const distance = tree.has(node) ? tree.costTo(node) : 0;
        if (landmark !== NONE) this.distances[index * LANDMARKS + landmark] = distance;
        nearest[index] = landmark === 0 ? distance : Math.min(nearest[index], distance);
        if (nearest[index] > nearest[farthest]) farthest = index;
      }
      source = core[farthest];
    }
  }

  /** Sets the goal, by the core nodes that lead to it and a tree of their distances to it. */
  aim(gates: IntList, fromGoal: SearchTree): void {
    const { toGoal, distances } = this;
    toGoal.fill(Infinity);
    for (let index = 0; index < gates.length; index++) {
      const row = this.rows[gates.get(index)];
      const rest = fromGoal.costTo(gates.get(index));
      for (let landmark = 0; landmark < LANDMARKS; landmark++) {
        toGoal[landmark] = Math.min(toGoal[landmark], distances[row + landmark] + rest);
      }
    }
  }

  /** A lower bound on the way from a core node to the goal. */
  estimate(node: number): number {
    const { toGoal, distances } = this;
    const row = this.rows[node];
    let bound = 0;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const gap = Math.abs(distances[row + landmark] - toGoal[landmark]);
      if (gap > bound) bound = gap;
    }
    return bound;
  }
}

function measureFrom(source: number, { edges }: Hierarchy, tree: SearchTree): void {
  const { heap } = tree;
  tree.reset(null);
  tree.keepCosts();
  tree.relax(source, NONE, 0, 0);
  heap.push(source, 0);
  while (heap.length > 0) {
    const node = heap.pop();
    if (tree.isClosed(node)) continue;
    tree.close(node);
    for (let slot = edges.first[node]; slot < edges.end[node]; slot++) {
      const cost = tree.costTo(node) + edges.lengths[slot];
      if (!tree.improves(edges.targets[slot], cost)) continue;
      tree.relax(edges.targets[slot], node, cost, 0);
      heap.push(edges.targets[slot], cost);
    }
  }
}
