import type { Board } from "../maze/board.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { Movement } from "../movement/movement.ts";
import { plainRules } from "../movement/rules.ts";

/** Receives a node and the length of the way to it. */
export type Link = (node: number, length: number) => void;

/** A smaller graph for a map. A shortest route between any two positions can be built from its edges. */
export interface Network {
  /** The position of each node. */
  readonly positions: Int32Array;
  /** Reports the nodes next to a floor position. A node is never next to itself, and lengths are the same both ways. */
  neighbours(position: number, link: Link): void;
  /** The node at a position, or NONE. */
  nodeAt(position: number): number;
  /** The length of a shortest route that needs no node, or Infinity if there is none. */
  directLength(from: number, to: number): number;
}

/**
 * The network for any grid except square tiles: every position is a node. Contraction soon removes corridors and dead
 * ends.
 */
export function cellNetwork(board: Board, movement: Movement): Network {
  const { grid } = board;
  const graph = new MoveGraph(board, plainRules(movement));
  graph.lengths = movement.choosingLengths;
  return {
    positions: new Int32Array(grid.size).map((_, cell) => cell),
    neighbours(cell: number, link: Link): void {
      const moves = graph.successors(cell);
      for (let move = 0; move < moves.count; move++) link(moves.nodes[move], moves.costs[move]);
    },
    nodeAt: (cell: number): number => cell,
    directLength: (from: number, to: number): number => (from === to ? 0 : Infinity),
  };
}
