import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Outcome, Search } from "../search.ts";

/**
 * Greedy best-first search: always expand the node that looks closest to the goal, whatever it cost to get there.
 *
 * Finds a route if there is one, in n log n time. It is often quick, and often not the shortest.
 */
export function* greedy(search: Search): Steps<Outcome> {
  const { graph, frontier, estimate, budget } = search;
  const labels = search.labels.keepCosts();
  const offer = (node: number, parent: number, g: number): void => {
    if (!labels.improves(node, g)) return;
    const h = estimate.at(search.positionOf(node));
    labels.relax(node, parent, g, h);
    frontier.push(node, h, 0);
  };

  offer(search.start, NONE, 0);
  for (let node = frontier.pop(); node !== NONE; node = frontier.pop()) {
    labels.close(node);
    if (search.endsAt(node)) break;

    const { count, nodes, costs } = graph.successors(node);
    for (let move = 0; move < count; move++) offer(nodes[move], node, labels.costOf(node) + costs[move]);
    if (budget.spend()) yield;
  }
  return search.outcome();
}
