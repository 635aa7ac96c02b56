import { firstDirection, NONE, withoutFirst } from "../maze/directions.ts";
import type { Steps } from "../trace/run.ts";
import { ROUNDING } from "./goals.ts";
import { found, GAVE_UP, type Outcome, type Search, UNREACHABLE } from "./search.ts";

/**
 * Counting h this much more than g sends ties to the position nearer the goal, which spares A* most of the equally good
 * routes across open ground. It is as small as the rounding in a long sum of doubles allows.
 */
export const TIE_BREAK: number = 1 + 2 ** -36;

/** How much the cost so far (g) and the estimate of the cost to come (h) each count in a position's priority. */
export interface Weights {
  readonly g: 0 | 1;
  readonly h: 0 | 1;
}

/**
 * Best-first search: always expand the frontier position with the lowest priority. Dijkstra's algorithm, A* and greedy
 * search differ only in their weights, and jump point search in what it takes for a position's neighbours.
 *
 * Each position is expanded at most once, so the time is n log n.
 */
export class BestFirst {
  protected readonly search: Search;
  private readonly gWeight: number;
  private readonly hScale: number;
  private readonly costLimit: number;
  private readonly isInward: boolean;
  /** The priority of the last position to leave the heap, which nothing on the frontier can undercut. */
  private level: number = -Infinity;
  private wasCutOff = false;

  /** An inward search follows steps in reverse, and so pays for each position that it leaves. */
  constructor(search: Search, weights: Weights, isInward: boolean = false) {
    this.isInward = isInward;
    this.search = search;
    this.gWeight = weights.g;
    this.hScale = weights.h * search.board.leastCost;
    this.costLimit = search.query.maxCost * (1 + ROUNDING);
  }

  *run(sources: readonly number[] = [this.search.start]): Steps<Outcome> {
    const { goals, tree, budget, start, query } = this.search;
    const { heap, ties } = tree;
    let closest = start;
    tree.keepCosts();
    for (const source of sources) this.offer(source, NONE, 0);

    while (ties.length > 0 || heap.length > 0) {
      if (ties.length === 0 && this.gWeight > 0) this.level = heap.leastKey();
      const position = ties.length > 0 ? ties.pop() : heap.pop();
      if (tree.isClosed(position)) continue;
      tree.close(position);
      if (goals.has(position)) return found(tree.routeTo(position));
      if (query.partial && this.isCloser(position, closest)) closest = position;

      this.expand(position);
      if (budget.spend()) yield;
    }
    if (query.partial) return { status: "partial", route: tree.routeTo(closest) };
    return this.wasCutOff ? GAVE_UP : UNREACHABLE;
  }

  /** Offers each neighbour of a position. */
  protected expand(position: number): void {
    const { search } = this;
    const g = search.tree.costTo(position);
    for (let moves = search.movesFrom(position); moves !== 0; moves = withoutFirst(moves)) {
      const direction = firstDirection(moves);
      const next = search.grid.step(position, direction);
      const cost = g + search.stepCost(direction, this.isInward ? position : next);
      if (search.tree.improves(next, cost)) this.offer(next, position, cost);
    }
  }

  /** Puts a position on the frontier at cost `g`, which is the best known way to it. */
  protected offer(position: number, parent: number, g: number): void {
    const { goals, tree, query } = this.search;
    const h = this.hScale === 0 ? 0 : this.hScale * goals.estimate(position);
    // A partial route may end anywhere, so only what it has cost so far can rule it out.
    if (g + h > this.costLimit && (!query.partial || g > this.costLimit)) {
      this.wasCutOff = true;
      return;
    }
    tree.relax(position, parent, g, h);
    const priority = this.gWeight * g + TIE_BREAK * h;
    // A step straight towards the goal leaves f as it was. That position is due next, and can skip the heap.
    if (priority <= this.level) tree.ties.push(position);
    else tree.heap.push(position, priority);
  }

  /** Nearer to a goal, or as near and cheaper to reach. */
  private isCloser(position: number, closest: number): boolean {
    const { goals, tree } = this.search;
    const gain = goals.distance(closest) - goals.distance(position);
    return gain > ROUNDING || (gain > -ROUNDING && tree.costTo(position) < tree.costTo(closest));
  }
}

/**
 * Dijkstra's algorithm: expand the position that is cheapest to reach. No later route can undercut it, because costs
 * are positive, so the first route to a goal is the cheapest. It spreads evenly in all directions.
 */
export function dijkstra(search: Search): Steps<Outcome> {
  return new BestFirst(search, { g: 1, h: 0 }).run();
}

/**
 * A*: expand the position with the least f = g + h, where h is the distance to the goal with all walls removed
 * (Manhattan, or octile with diagonals) at the map's lowest cost. As h never overestimates, the route is the cheapest.
 */
export function aStar(search: Search): Steps<Outcome> {
  return new BestFirst(search, { g: 1, h: 1 }).run();
}

/** Greedy search: expand the position that looks closest to the goal. Often quick, and often not the shortest route. */
export function greedy(search: Search): Steps<Outcome> {
  return new BestFirst(search, { g: 0, h: 1 }).run();
}
