import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Estimate } from "../../search/estimate.ts";
import type { Outcome, Search } from "../search.ts";

/**
 * A*: always expand the frontier node with the lowest f = g + h. g is the cost of the best known way to the node. h is
 * the heuristic, which estimates the remaining cost: the distance to the goal with all walls removed, at the map's
 * lowest cost.
 *
 * h never overestimates, so the first route to a goal is the cheapest. With `tolerance`, h is multiplied by 1 +
 * tolerance (weighted A*), and the route costs at most that factor more. Each node is expanded at most once, so the
 * time is n log n.
 *
 * Ties go to the lower h, which skips most of the equally good routes across open ground, and then to the newest node.
 */
export function* aStar(search: Search): Steps<Outcome> {
  const { frontier, estimate, budget, start } = search;
  const labels = search.labels.keepCosts();
  const h = estimate.at(start);
  labels.relax(start, NONE, 0, h);
  frontier.push(start, search.weight * h, h);

  for (let node = frontier.pop(); node !== NONE; node = frontier.pop()) {
    labels.close(node);
    if (search.endsAt(node)) break;
    expand(node, search, estimate);
    if (budget.spend()) yield;
  }
  return search.outcome();
}

/** Adds a neighbour to the frontier if the way through this node is the best one found to it so far. */
function expand(node: number, search: Search, estimate: Estimate): void {
  const { graph, labels, frontier } = search;
  const soFar = labels.costOf(node);
  const { count, nodes, costs } = graph.successors(node, labels.parentOf(node));
  for (let move = 0; move < count; move++) {
    const next = nodes[move];
    const g = soFar + costs[move];
    if (!labels.improves(next, g)) continue;
    const h = estimate.at(search.positionOf(next));
    if (g + h <= search.costLimit) {
      labels.relax(next, node, g, h);
      frontier.push(next, g + search.weight * h, h);
    } else search.wasCutOff = true;
  }
}
