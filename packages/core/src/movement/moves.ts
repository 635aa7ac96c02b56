import { doubled } from "../collections/doubled.ts";
import type { KeySet } from "../maze/keys.ts";

/** The moves out of one node or into it: move i joins it to `nodes[i]` and costs `costs[i]`. */
export class Moves {
  count = 0;
  nodes: Int32Array = new Int32Array(16);
  costs: Float64Array = new Float64Array(16);

  add(node: number, cost: number): void {
    if (this.count === this.nodes.length) this.grow();
    this.nodes[this.count] = node;
    this.costs[this.count++] = cost;
  }

  /** The cost of the cheapest move that joins `node`, or Infinity. */
  costOf(node: number): number {
    let least = Infinity;
    for (let move = 0; move < this.count; move++)
      if (this.nodes[move] === node) least = Math.min(least, this.costs[move]);
    return least;
  }

  /** The nodes, each once. It allocates, so keep it out of hot loops. */
  list(): number[] {
    return [...new Set(this.nodes.subarray(0, this.count))];
  }

  private grow(): void {
    this.nodes = doubled(this.nodes);
    this.costs = doubled(this.costs);
  }
}

/**
 * Graphs return their moves in this shared list, so that no search allocates. Read it before calling any graph again.
 */
export const MOVES: Moves = new Moves();

/** What a solver searches. A node is a position, unless turning has a cost or doors need keys: see TurnGraph and KeyGraph. */
export interface Graph {
  /** Nodes are the integers below this. A node's position is the node modulo the number of positions. */
  readonly size: number;
  /** With keys: how many nodes there are for each set of them. */
  readonly layerSize?: number;
  /** With keys: those that a walker lacks at a node. */
  missingAt?(node: number): KeySet;
  /**
   * The moves that lead out of a node. Given the node's `parent`, it may skip the nodes that the parent reaches at no
   * higher cost.
   */
  successors(node: number, parent?: number): Moves;
  /** The moves that lead into a node. */
  predecessors(node: number): Moves;
}
