import { NONE } from "../maze/directions.ts";
import type { Graph, Moves } from "../movement/moves.ts";
import { inPieces } from "../run/in-pieces.ts";
import type { Budget, Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { Scratch } from "../search/scratch.ts";

/** The distance of whatever is out of reach, or farther than a table can count. Two of them still fit 31 bits. */
const FAR = 2 ** 30 - 1;

/** A step across the cheapest ground is about this many units in a table. */
const UNITS_A_STEP = 1024;

/** What landmarks measure: a graph in which every move has the same price in both directions. */
export interface TwoWayGraph {
  /** It may grow. */
  readonly size: number;
  /** No step costs less. */
  readonly leastCost: number;
  neighbours(node: number): Moves;
  /** The same for nodes that may be joined. NONE for a number that is no node. */
  regionOf(node: number): number;
}

/**
 * Lower bounds that know about walls and terrain (Goldberg and Harrelson's ALT). If a landmark is 90 from here and 20
 * from the goal, then the goal is at least 70 away.
 *
 * Each landmark has a column of distances, with prices rounded down to whole units. A bound needs only that no move
 * changes a distance by more than its price, so a move that is taken away or made costlier leaves every bound true.
 * Where one gets cheaper, the distances that fall are repaired, and the column is left out until that is done.
 */
export class Landmarks {
  /** Rises whenever a distance has to fall. */
  revision = 0;
  private readonly graph: TwoWayGraph;
  private readonly inUnits: Graph;
  private readonly columns: number;
  /** A node's distances lie side by side, in one cache line. */
  private distances: Int32Array;
  private readonly scale: number;
  /** For each column, the search that is lowering it, if any. */
  private readonly repairs: (BestFirst | null)[];

  constructor(graph: TwoWayGraph, columns: number) {
    // A power of two, so that whole costs are not rounded.
    const scale = 2 ** Math.min(Math.max(Math.round(Math.log2(UNITS_A_STEP / graph.leastCost)), -1000), 1000);
    const successors = (node: number): Moves => {
      const moves = graph.neighbours(node);
      for (let move = 0; move < moves.count; move++) moves.costs[move] = Math.floor(moves.costs[move] * scale);
      return moves;
    };
    this.graph = graph;
    this.inUnits = { size: graph.size, successors, predecessors: successors };
    this.columns = columns;
    this.distances = new Int32Array(columns * graph.size);
    this.scale = scale;
    this.repairs = Array(columns).fill(null);
  }

  /** Each column gets a landmark in every region: the node that is farthest from those before. The graph may change meanwhile. */
  *build(budget: Budget): Steps {
    const { distances, columns } = this;
    const { size } = this.inUnits;
    yield* inPieces(distances.length, 256, budget, (from, to) => distances.fill(FAR, from, to));
    const nearest = new Int32Array(size).fill(FAR);
    const memory = new Scratch(size, false);
    for (let column = 0; column < columns; column++) {
      const wave = new BestFirst(this.inUnits, memory, { limit: FAR });
      memory.clear();
      for (const landmark of yield* this.farthestInEachRegion(nearest, budget)) wave.offer(landmark, 0);
      yield* wave.run(budget);
      yield* inPieces(size, 16, budget, (from, to) => {
        for (let node = from; node < to; node++) {
          distances[node * columns + column] = Math.min(memory.labels.costOf(node), FAR);
          nearest[node] = Math.min(nearest[node], distances[node * columns + column]);
        }
      });
    }
  }

  /** Finds the distances that a node's moves lower. Call it for both ends of a move that is new or cheaper. */
  review(node: number): void {
    const { distances, columns } = this;
    const { count, nodes, costs } = this.inUnits.successors(node);
    for (let move = 0; move < count; move++) {
      for (let column = 0; column < columns; column++) {
        const distance = distances[node * columns + column] + costs[move];
        if (distance < distances[nodes[move] * columns + column]) this.repairOf(column).offer(nodes[move], distance);
      }
    }
  }

  /** Goes on with the repairs for as long as the budget lasts. Returns whether all are done. */
  repair(budget: Budget): boolean {
    const { repairs, columns } = this;
    for (const [column, wave] of repairs.entries()) {
      if (wave === null) continue;
      const lower = (node: number): undefined => {
        this.distances[node * columns + column] = wave.labels.costOf(node);
      };
      if (budget.left <= 0 || !wave.advance(budget, lower)) return false;
      repairs[column] = null;
    }
    return true;
  }

  /**
   * A lower bound on the way from any node to the nearest of some ends. `rests` holds what is still to pay from each end,
   * if anything is.
   */
  boundTo(ends: Iterable<number>, rests?: (end: number) => number): (node: number) => number {
    const { distances, columns, scale } = this;
    // For each column, the least and the greatest distance that a goal can have.
    const ranges = new Int32Array(2 * columns);
    for (let column = 0; column < columns; column++) ranges[2 * column + Number(this.repairs[column] !== null)] = FAR;
    for (const end of ends) {
      const rest = rests === undefined ? 0 : Math.floor(rests(end) * scale);
      for (let column = 0; column < columns; column++) {
        const distance = distances[end * columns + column];
        ranges[2 * column] = Math.min(ranges[2 * column], distance + rest);
        ranges[2 * column + 1] = Math.max(ranges[2 * column + 1], distance - rest);
      }
    }
    return (node: number): number => {
      const row = Math.imul(node, columns);
      let bound = 0;
      for (let column = 0; column < columns; column++) {
        const distance = distances[row + column];
        bound = larger(bound, larger((ranges[2 * column] - distance) | 0, (distance - ranges[2 * column + 1]) | 0));
      }
      return bound / scale;
    };
  }

  private repairOf(column: number): BestFirst {
    const { columns } = this;
    const estimate = (node: number, g: number): number => (g < this.distances[node * columns + column] ? 0 : Infinity);
    this.revision++;
    this.repairs[column] ??= new BestFirst(this.inUnits, new Scratch(this.graph.size, true), { estimate });
    return this.repairs[column];
  }

  private *farthestInEachRegion(nearest: Int32Array, budget: Budget): Steps<Iterable<number>> {
    const farthest = new Map<number, number>();
    yield* inPieces(nearest.length, 8, budget, (from, to) => {
      for (let node = from, region = NONE, best = NONE; node < to; node++) {
        const own = this.graph.regionOf(node);
        if (own === NONE) continue;
        if (own !== region) best = farthest.get(own) ?? NONE;
        region = own;
        if (best !== NONE && nearest[node] <= nearest[best]) continue;
        best = node;
        farthest.set(region, best);
      }
    });
    return farthest.values();
  }
}

/** Of two 31-bit integers, without a branch that the processor would guess wrong. */
const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;
