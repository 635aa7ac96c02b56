import { doubled } from "../../collections/doubled.ts";
import { IntList } from "../../collections/int-list.ts";
import { directionOf, EAST, includes, NONE, NORTH_EAST } from "../../maze/directions.ts";
import { offsetsFor } from "../../maze/shapes/row-grid.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { isLess } from "../../search/rounding.ts";

/** For each pass, the steps in a stretch. They differ, so that no bend lies at the end of a stretch in every pass. */
const STRETCHES = [12, 32, 20, 14, 27];

/** A route with the cost from its start to each of its positions. */
class PricedRoute {
  readonly positions: IntList = new IntList();
  costs: Float64Array = new Float64Array(16);

  begin(start: number): void {
    this.positions.length = 0;
    this.positions.push(start);
  }

  add(position: number, cost: number): void {
    const { length } = this.positions;
    if (length === this.costs.length) this.costs = doubled(this.costs);
    this.costs[length] = this.costs[length - 1] + cost;
    this.positions.push(position);
  }
}

/**
 * A route over the cluster graph bends at each entrance. This replaces stretches of it by a straight run and a diagonal one,
 * in either order, wherever that is cheaper. For square tiles.
 */
export class Straightener {
  private readonly moves: MoveGraph;
  private readonly offsets: Int32Array;
  private asker: MoveGraph | null = null;
  private route: PricedRoute = new PricedRoute();
  private next: PricedRoute = new PricedRoute();

  constructor(moves: MoveGraph) {
    this.moves = moves;
    this.offsets = offsetsFor(moves.grid.width);
  }

  /** `positions` holds every step, and does afterwards. Of the rules of the unit that asks, only extra costs count. */
  straighten(positions: IntList, asker: MoveGraph): void {
    this.asker = asker.extraCost === null ? null : asker;
    this.price(positions);
    for (const stretch of STRETCHES) {
      const last = this.route.positions.length - 1;
      this.next.begin(positions.get(0));
      for (let first = 0; first < last; first += stretch) this.replace(first, Math.min(first + stretch, last));
      [this.route, this.next] = [this.next, this.route];
    }
    positions.length = 0;
    for (let index = 0; index < this.route.positions.length; index++) positions.push(this.route.positions.get(index));
  }

  private price(positions: IntList): void {
    const { moves, route } = this;
    const { board, grid } = moves;
    route.begin(positions.get(0));
    for (let index = 1; index < positions.length; index++) {
      const [from, to] = [positions.get(index - 1), positions.get(index)];
      const gap = Math.abs(to - from);
      const isPlain = !grid.wrap && grid.width > 2 && board.links?.isEnd[from] !== 1;
      const cost = isPlain
        ? moves.stepCost(gap === 1 || gap === grid.width ? EAST : NORTH_EAST, to)
        : moves.successors(from).costOf(to);
      route.add(to, cost + this.extraCostOf(from, to));
    }
  }

  /** Adds to the next route the cheapest of a stretch and its two replacements. */
  private replace(first: number, last: number): void {
    const { moves, route, next } = this;
    const { grid, movement } = moves;
    const { items } = route.positions;
    const from = items[first];
    const across = grid.xOf(items[last]) - grid.xOf(from);
    const down = grid.yOf(items[last]) - grid.yOf(from);
    const [stepX, stepY] = [Math.sign(across), Math.sign(down)];
    const isWide = Math.abs(across) > Math.abs(down);
    const hasDiagonals = movement.diagonals !== "never";
    const one = hasDiagonals ? directionOf(stepX, stepY) : directionOf(0, stepY);
    const other = hasDiagonals && !isWide ? directionOf(0, stepY) : directionOf(stepX, 0);
    const ones = hasDiagonals ? Math.min(Math.abs(across), Math.abs(down)) : Math.abs(down);
    const others = hasDiagonals ? Math.abs(Math.abs(across) - Math.abs(down)) : Math.abs(across);

    const known = route.costs[last] - route.costs[first];
    const oneFirst = this.costOfRuns(from, one, ones, other, others, known);
    const otherFirst =
      ones * others === 0 ? Infinity : this.costOfRuns(from, other, others, one, ones, Math.min(known, oneFirst));
    if (!isLess(route.costs[first] + Math.min(oneFirst, otherFirst), route.costs[last])) {
      for (let index = first + 1; index <= last; index++)
        next.add(items[index], route.costs[index] - route.costs[index - 1]);
    } else if (oneFirst <= otherFirst) {
      this.addRun(one, ones);
      this.addRun(other, others);
    } else {
      this.addRun(other, others);
      this.addRun(one, ones);
    }
  }

  /** Infinity if a step is not allowed, or once the cost is past `most`. */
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
      tile += offsets[direction];
      cost += moves.stepCost(direction, tile) + this.extraCostOf(tile - offsets[direction], tile);
    }
    return cost;
  }

  private addRun(direction: number, steps: number): void {
    const { next, moves, offsets } = this;
    for (let step = 0; step < steps && direction !== NONE; step++) {
      const tile = next.positions.last() + offsets[direction];
      next.add(tile, moves.stepCost(direction, tile) + this.extraCostOf(tile - offsets[direction], tile));
    }
  }

  /** A step that is forbidden gets a detour later. Here it counts for a long way, so that the sums stay finite. */
  private extraCostOf(from: number, to: number): number {
    const extra = this.asker === null ? 0 : this.asker.extraCostOf(from, to);
    return extra === Infinity ? STRETCHES[0] * this.moves.board.costOf(to) : extra;
  }
}
