import { doubled } from "../../collections/doubled.ts";
import type { IntList } from "../../collections/int-list.ts";
import { EAST, includes, NORTH_EAST } from "../../maze/directions.ts";
import { offsetsFor } from "../../maze/shapes/row-grid.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { isLess } from "../../search/rounding.ts";
import { TwoRuns } from "../../solve/direct-route.ts";

/** For each pass, the steps in a stretch. They differ, so that no bend lies at the end of a stretch in every pass. */
const STRETCHES = [12, 32, 20, 14, 27];

/** On a short route one bend is a large share of the cost, and more passes take little time. */
const SHORT_ROUTE = 128;
const MORE_STRETCHES = [...STRETCHES, 7, 45, 17, 10, 23, 38];

/**
 * A route over the cluster graph bends at each entrance. This replaces stretches of it by a straight run and a diagonal one,
 * in either order, wherever that is cheaper. For square tiles.
 */
export class Straightener {
  private readonly moves: MoveGraph;
  private readonly offsets: Int32Array;
  private readonly runs: TwoRuns = new TwoRuns();
  /** The query's own graph, or null if it has no extra costs. */
  private asker: MoveGraph | null = null;
  /** For each position of the route, the cost of the move that enters it. */
  private prices: Float64Array = new Float64Array(1024);

  constructor(moves: MoveGraph) {
    this.moves = moves;
    this.offsets = offsetsFor(moves.grid.width);
  }

  /**
   * Straightens `route` in place. It holds every step, before and after. Of the query's rules, only extra costs are
   * used.
   */
  straighten(route: IntList, asker: MoveGraph): void {
    this.asker = asker.extraCost === null ? null : asker;
    this.price(route);
    for (const stretch of route.length < SHORT_ROUTE ? MORE_STRETCHES : STRETCHES) {
      const last = route.length - 1;
      // The new route is written over the old, and never catches up with the part that is still to be read.
      route.length = 1;
      for (let first = 0; first < last; first += stretch) this.replace(route, first, Math.min(first + stretch, last));
    }
  }

  private price({ items, length }: IntList): void {
    const { moves } = this;
    const { board, grid } = moves;
    const isPlain = !grid.wrap && grid.width > 2;
    while (this.prices.length < length) this.prices = doubled(this.prices);
    for (let index = 1; index < length; index++) {
      const from = items[index - 1];
      const gap = Math.abs(items[index] - from);
      this.prices[index] =
        isPlain && board.links?.isEnd[from] !== 1
          ? this.priceOf(from, gap === 1 || gap === grid.width ? EAST : NORTH_EAST, items[index])
          : moves.successors(from).costOf(items[index]) + this.extraCostOf(from, items[index]);
    }
  }

  /** Adds to the new route the cheapest of a stretch of the old one and its two replacements. */
  private replace(route: IntList, first: number, last: number): void {
    const { moves, prices } = this;
    const { items, length } = route;
    const from = items[length - 1];
    const { sweep, sweeps, run, runs } = this.runs.between(moves, from, items[last]);
    let known = 0;
    for (let index = first + 1; index <= last; index++) known += prices[index];
    const mayGain =
      sweeps + runs <= last - first && isLess(moves.leastCost * (sweeps * moves.lengths[sweep] + runs), known);
    const sweepFirst = mayGain ? this.costOfRuns(from, sweep, sweeps, run, runs, known) : Infinity;
    const runFirst =
      mayGain && sweeps * runs > 0
        ? this.costOfRuns(from, run, runs, sweep, sweeps, Math.min(known, sweepFirst))
        : Infinity;
    if (!isLess(Math.min(sweepFirst, runFirst), known)) {
      for (let index = first + 1, at = length; index <= last && at < index; index++, at++) {
        items[at] = items[index];
        prices[at] = prices[index];
      }
      route.length += last - first;
    } else if (sweepFirst <= runFirst) {
      this.addRun(route, sweep, sweeps);
      this.addRun(route, run, runs);
    } else {
      this.addRun(route, run, runs);
      this.addRun(route, sweep, sweeps);
    }
  }

  /** The cost of two runs of steps. It is Infinity if a step is not allowed, or once the cost reaches `most`. */
  private costOfRuns(
    from: number,
    first: number,
    firsts: number,
    second: number,
    seconds: number,
    most: number,
  ): number {
    const { moves, offsets } = this;
    let cost = 0;
    for (let step = 0, tile = from; step < firsts + seconds; step++) {
      const direction = step < firsts ? first : second;
      if (cost >= most || !includes(moves.stepsFrom(tile), direction)) return Infinity;
      cost += this.priceOf(tile, direction, tile + offsets[direction]);
      tile += offsets[direction];
    }
    return cost;
  }

  private addRun(route: IntList, direction: number, steps: number): void {
    for (let step = 0, tile = route.last(); step < steps; step++, tile = route.last()) {
      this.prices[route.length] = this.priceOf(tile, direction, tile + this.offsets[direction]);
      route.push(tile + this.offsets[direction]);
    }
  }

  private priceOf(from: number, direction: number, to: number): number {
    const cost = this.moves.stepCost(direction, to);
    return this.asker === null ? cost : cost + this.extraCostOf(from, to);
  }

  /** A forbidden step gets a detour later. Here it only gets a high cost, so that the sums stay finite. */
  private extraCostOf(from: number, to: number): number {
    const extra = this.asker?.extraCostOf(from, to) ?? 0;
    return extra === Infinity ? STRETCHES[0] * this.moves.board.costOf(to) : extra;
  }
}
