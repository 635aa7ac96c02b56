import { NONE } from "../maze/directions.ts";
import type { Graph, Moves } from "../movement/moves.ts";
import { inPieces } from "../run/in-pieces.ts";
import { Budget, LARGEST_SLICE, type Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { Scratch } from "../search/scratch.ts";

/**
 * The distance of a node that is unreachable, or too far for a table. The sum of two of these still fits in 31 bits.
 */
const FAR = 2 ** 30 - 1;

/** A step across the cheapest ground is about this many units in a table. */
const UNITS_A_STEP = 1024;

const SHORT_REPAIR = 32;

/** What landmarks measure: a graph in which every move has the same cost in both directions. */
export interface TwoWayGraph {
  /** The number of nodes when the landmarks are built. Report later ones with `addNode`. */
  readonly size: number;
  /** The lowest cost of any step. */
  readonly leastCost: number;
  neighbours(node: number): Moves;
  /** A node's region. Nodes that may be joined have the same one. It is NONE for a number that is not in use. */
  regionOf(node: number): number;
}

/**
 * Lower bounds that know about walls and terrain (Goldberg and Harrelson's ALT). If a landmark is 90 from here and 20
 * from the goal, then the goal is at least 70 away.
 *
 * Each landmark has a column of distances, with costs rounded down to whole units. A bound is valid as long as no move
 * changes a distance by more than its cost. So removing a move, or raising its cost, leaves every bound valid. If a
 * move gets cheaper, the distances that fall are repaired, and the column is not used until that is done.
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
  private readonly slack: number;
  /** For each column, the search that is lowering it, if any. */
  private readonly repairs: (BestFirst | null)[];

  /**
   * A distance is not repaired if it would fall by fewer than `ignoredGain` steps. If that is above 0, bounds may be a
   * little too high.
   */
  constructor(graph: TwoWayGraph, columns: number, ignoredGain: number = 0) {
    // A power of two, so that whole costs are not rounded.
    const scale = 2 ** Math.min(Math.max(Math.round(Math.log2(UNITS_A_STEP / graph.leastCost)), -1000), 1000);
    const successors = (node: number): Moves => {
      const moves = graph.neighbours(node);
      const { count, costs } = moves;
      for (let move = 0; move < count; move++) costs[move] = Math.floor(costs[move] * scale);
      return moves;
    };
    this.graph = graph;
    this.inUnits = { size: graph.size, successors, predecessors: successors };
    this.columns = columns;
    this.distances = new Int32Array(columns * graph.size);
    this.scale = scale;
    this.slack = ignoredGain * UNITS_A_STEP;
    this.repairs = Array(columns).fill(null);
  }

  /**
   * Gives each column a landmark in every region: the node that is farthest from the earlier landmarks. The graph may
   * change during a pause.
   */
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

  /** Gives a number to a new node. The node gets its distances when its neighbours are reviewed. */
  addNode(node: number): void {
    const { columns } = this;
    if ((node + 1) * columns > this.distances.length) {
      const larger = new Int32Array((node + (node >> 3) + 16) * columns);
      larger.set(this.distances);
      this.distances = larger;
      this.repairs.fill(null);
    }
    this.distances.fill(FAR, node * columns, (node + 1) * columns);
    for (const wave of this.repairs) if (wave?.labels.has(node)) wave.labels.forget(node);
  }

  /** Finds the distances that a node's moves lower. Call it for both ends of a move that is new or cheaper. */
  review(node: number): void {
    const { distances, columns } = this;
    const { count, nodes, costs } = this.inUnits.successors(node);
    for (let move = 0; move < count; move++) {
      for (let column = 0; column < columns; column++) {
        const distance = distances[node * columns + column] + costs[move];
        if (distance + this.slack < distances[nodes[move] * columns + column])
          this.repairOf(column).offer(nodes[move], distance);
      }
    }
  }

  /** Continues the repairs until the budget is used up. Returns whether all are done. */
  repair(budget: Budget): boolean {
    // Give every repair a short turn first, so that a short one does not wait behind a long one.
    for (const steps of [SHORT_REPAIR, LARGEST_SLICE]) {
      for (const [column, wave] of this.repairs.entries()) {
        if (wave === null || budget.left <= 0) continue;
        const slice = new Budget(Math.min(steps, budget.left));
        const given = slice.left;
        const lower = (node: number): undefined => {
          this.distances[node * this.columns + column] = Math.min(wave.labels.costOf(node), FAR);
        };
        if (wave.advance(slice, lower)) this.repairs[column] = null;
        budget.spend(given - slice.left);
      }
    }
    return this.repairs.every((wave) => wave === null);
  }

  /**
   * A lower bound on the cost from any node to the nearest of some ends. `rests` gives any remaining cost after each
   * end. If `isTwoWay` is false, it uses only the bound that also holds for one-way moves.
   */
  boundTo(ends: Iterable<number>, rests?: (end: number) => number, isTwoWay: boolean = true): (node: number) => number {
    const { distances, columns, scale } = this;
    // For each column, the least and the greatest distance that a goal can have.
    const ranges = new Int32Array(2 * columns);
    for (let column = 0; column < columns; column++) {
      ranges[2 * column] = this.repairs[column] === null ? FAR : 0;
      ranges[2 * column + 1] = this.repairs[column] === null && isTwoWay ? 0 : FAR;
    }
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
    const estimate = (node: number, g: number): number =>
      g + this.slack < this.distances[node * columns + column] ? 0 : Infinity;
    this.revision++;
    this.repairs[column] ??= new BestFirst(this.inUnits, new Scratch(this.distances.length / columns, true), {
      estimate,
    });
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

/** The larger of two 31-bit integers, without a branch that the processor could mispredict. */
const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;
