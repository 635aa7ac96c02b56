import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Heuristic } from "../engine/heuristic.ts";
import type { Outcome, Search } from "../engine/search.ts";
import { StopShort } from "../engine/stop-short.ts";

/** How much the cost so far (g) and the estimate of the cost to come (h) each count in a position's priority. */
export interface Weights {
  readonly g: 0 | 1;
  readonly h: number;
}

/**
 * Best-first search: always expand the frontier position with the lowest priority. Dijkstra's algorithm, A* and greedy
 * search differ only in their weights.
 *
 * Ties go to the lower estimate, which spares A* most of the equally good routes across open ground, and then to the
 * newest. Each position is expanded at most once, so the time is n log n.
 */
export class BestFirst {
  private readonly search: Search;
  private readonly gWeight: number;
  private readonly hWeight: number;
  private readonly heuristic: Heuristic | null;
  private readonly stopShort: StopShort;

  constructor(search: Search, weights: Weights) {
    this.search = search;
    this.gWeight = weights.g;
    this.hWeight = weights.h;
    this.heuristic = weights.h === 0 ? null : search.heuristic;
    this.stopShort = new StopShort(search);
  }

  *run(): Steps<Outcome> {
    const { search, stopShort } = this;
    const { tree, budget } = search;
    const { frontier } = tree;
    tree.keepCosts();
    frontier.clear();
    this.offer(search.start, NONE, 0);

    while (frontier.length > 0) {
      const position = frontier.pop();
      if (tree.isClosed(position)) continue;
      tree.close(position);
      if (search.isGoal(position)) return stopShort.arrival(position);
      stopShort.consider(position);

      this.expand(position);
      if (budget.spend()) yield;
    }
    return stopShort.outcome();
  }

  /** Offers each neighbour of a position. */
  private expand(position: number): void {
    const { graph, tree } = this.search;
    const g = tree.costTo(position);
    const { count, nodes, costs } = graph.successors(position);
    for (let move = 0; move < count; move++) {
      const cost = g + costs[move];
      if (tree.improves(nodes[move], cost)) this.offer(nodes[move], position, cost);
    }
  }

  /** Puts a position on the frontier at cost `g`, which is the best known way to it. */
  private offer(position: number, parent: number, g: number): void {
    const { search, heuristic } = this;
    const h = heuristic === null ? 0 : heuristic.estimate(search.positionOf(position));
    if (this.stopShort.rulesOut(g, h)) return;
    search.tree.relax(position, parent, g, h);
    search.tree.frontier.push(position, this.gWeight * g + this.hWeight * h, h);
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
 * Under `tolerance`, h counts for that much more (weighted A*), and the route is at most that much dearer.
 */
export function aStar(search: Search): Steps<Outcome> {
  return new BestFirst(search, { g: 1, h: search.weight }).run();
}

/** Greedy search: expand the position that looks closest to the goal. Often quick, and often not the shortest route. */
export function greedy(search: Search): Steps<Outcome> {
  return new BestFirst(search, { g: 0, h: 1 }).run();
}
