import { firstDirection, NONE, withoutFirst } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { found, type Outcome, type Search } from "../engine/search.ts";
import { Shortfall } from "../engine/shortfall.ts";

/** How much the cost so far (g) and the estimate of the cost to come (h) each count in a position's priority. */
export interface Weights {
  readonly g: 0 | 1;
  readonly h: 0 | 1;
}

/**
 * Best-first search: always expand the frontier position with the lowest priority. Dijkstra's algorithm, A* and greedy
 * search differ only in their weights, and jump point search in what it takes for a position's neighbours.
 *
 * Ties go to the position nearer the goal, which spares A* most of the equally good routes across open ground. Each
 * position is expanded at most once, so the time is n log n.
 */
export class BestFirst {
  protected readonly search: Search;
  private readonly gWeight: number;
  private readonly hScale: number;
  private readonly shortfall: Shortfall;

  constructor(search: Search, weights: Weights) {
    this.search = search;
    this.gWeight = weights.g;
    this.hScale = weights.h === 0 ? 0 : search.board.leastCost;
    this.shortfall = new Shortfall(search);
  }

  *run(sources: readonly number[] = [this.search.start]): Steps<Outcome> {
    const { goals, tree, budget } = this.search;
    const { frontier } = tree;
    tree.keepCosts();
    frontier.clear();
    for (const source of sources) this.offer(source, NONE, 0);

    while (frontier.length > 0) {
      const position = frontier.pop();
      if (tree.isClosed(position)) continue;
      tree.close(position);
      if (goals.has(position)) return found(tree.routeTo(position));
      if (this.shortfall.settlesFor(position)) break;

      this.expand(position);
      if (budget.spend()) yield;
    }
    return this.shortfall.outcome();
  }

  /** Offers each neighbour of a position. */
  protected expand(position: number): void {
    const { search } = this;
    const g = search.tree.costTo(position);
    for (let moves = search.movesFrom(position); moves !== 0; moves = withoutFirst(moves)) {
      const direction = firstDirection(moves);
      const next = search.grid.step(position, direction);
      const cost = g + this.costOfStep(position, direction, next);
      if (search.tree.improves(next, cost)) this.offer(next, position, cost);
    }
  }

  protected costOfStep(_from: number, direction: number, to: number): number {
    return this.search.stepCost(direction, to);
  }

  /** Puts a position on the frontier at cost `g`, which is the best known way to it. */
  protected offer(position: number, parent: number, g: number): void {
    const { goals, tree } = this.search;
    const h = this.hScale === 0 ? 0 : this.hScale * goals.estimate(position);
    if (this.shortfall.rulesOut(g, h)) return;
    tree.relax(position, parent, g, h);
    tree.frontier.push(position, this.gWeight * g + h, h);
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
