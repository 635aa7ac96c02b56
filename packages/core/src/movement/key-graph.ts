import { BearingsError } from "../errors/bearings-error.ts";
import { countDirections } from "../maze/directions.ts";
import type { KeySet, Keys } from "../maze/keys.ts";
import type { MoveGraph } from "./move-graph.ts";
import { type Graph, Moves } from "./moves.ts";

/** A node is a 32-bit integer. */
const MOST_NODES = 2 ** 31 - 1;

/**
 * A graph in which doors need keys. The moves from a position then depend on the keys that are held, so the nodes lie
 * in layers: one copy of the inner graph for each set of keys. Stepping on a key leads into another layer.
 *
 * Layer 0 is the start's layer. The others are numbered as a search reaches them, since most sets never occur.
 */
export class KeyGraph implements Graph {
  readonly size: number;
  readonly layerSize: number;
  private readonly inner: Graph;
  private readonly moves: MoveGraph;
  private readonly keys: Keys;
  /** For each layer, the keys that are still missing in it. */
  private readonly layers: KeySet[];
  private readonly ways: Moves = new Moves();

  /** `inner` is `moves`, or a graph over it. `missing` are the keys that the walker lacks at its start. */
  constructor(inner: Graph, moves: MoveGraph, keys: Keys, missing: KeySet) {
    this.size = inner.size * Math.min(2 ** countDirections(missing), Math.floor(MOST_NODES / inner.size));
    this.layerSize = inner.size;
    this.inner = inner;
    this.moves = moves;
    this.keys = keys;
    this.layers = [missing];
  }

  missingAt(node: number): KeySet {
    const layer = (node / this.layerSize) | 0;
    // A search from the goal starts in every layer.
    if (layer >= this.layers.length) for (const missing of subsetsOf(this.layers[0])) this.firstNodeWithout(missing);
    return this.layers[layer];
  }

  successors(node: number): Moves {
    const missing = this.missingAt(node);
    const innerNode = node % this.layerSize;
    const list = this.innerMoves(innerNode, missing);
    for (let move = 0; move < list.count; move++) {
      const found = this.keys.foundAt(list.nodes[move] % this.moves.size) & missing;
      list.nodes[move] += found === 0 ? node - innerNode : this.firstNodeWithout(missing & ~found);
    }
    return list;
  }

  predecessors(node: number): Moves {
    const { ways, keys, moves } = this;
    const missing = this.missingAt(node);
    const innerNode = node % this.layerSize;
    const here = keys.foundAt(node % moves.size) & this.layers[0];
    ways.count = 0;
    if ((here & missing) !== 0) return ways;
    for (const previous of this.inner.predecessors(innerNode).list()) {
      // A key that lies here was either found by this move, or on an earlier visit.
      for (const found of subsetsOf(here)) {
        const cost = this.innerMoves(previous, missing | found).costOf(innerNode);
        if (cost < Infinity) ways.add(this.firstNodeWithout(missing | found) + previous, cost);
      }
    }
    return ways;
  }

  private innerMoves(node: number, missing: KeySet): Moves {
    return withDoorsShut(this.moves, missing, this.inner, node);
  }

  private firstNodeWithout(missing: KeySet): number {
    const { layers, layerSize } = this;
    const known = layers.indexOf(missing);
    if (known >= 0) return known * layerSize;
    if (layers.length * layerSize < this.size) return (layers.push(missing) - 1) * layerSize;
    const message = `a search on a map this large can try ${layers.length} sets of keys, and this one needs more`;
    throw new BearingsError("too-large", message);
  }
}

function withDoorsShut(moves: MoveGraph, missing: KeySet, graph: Graph, node: number): Moves {
  moves.missing = missing;
  const list = graph.successors(node);
  moves.missing = 0;
  return list;
}

/** The moves that lead out of a position for a walker that holds some keys. */
export function movesHolding(moves: MoveGraph, held: KeySet, position: number): Moves {
  return withDoorsShut(moves, (moves.board.keys?.useful ?? 0) & ~held, moves, position);
}

function subsetsOf(set: KeySet): KeySet[] {
  const subsets = [set];
  for (let subset = set; subset !== 0; subsets.push(subset)) subset = (subset - 1) & set;
  return subsets;
}
