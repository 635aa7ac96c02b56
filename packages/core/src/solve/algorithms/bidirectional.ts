import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { FROM_GOAL } from "../../run/trace.ts";
import { BestFirst } from "../../search/best-first.ts";
import { isLess } from "../../search/rounding.ts";
import { type Outcome, type Search, UNREACHABLE } from "../search.ts";

/**
 * Bidirectional Dijkstra: one wave spreads from the start and one from the goals. The wave whose next node is cheaper
 * expands it, and a tie goes to the wave from the start.
 *
 * The place where the waves first touch is not always on the cheapest route. So they continue until their two radii add
 * up to the cost of the best route found, since no other route can then be cheaper. Exact, in n log n time. On open
 * ground it expands about half as many positions as a single wave.
 */
export function* bidirectional(search: Search): Steps<Outcome> {
  const { graph, grid, target, start, budget } = search;
  const [near, far] = [search.scratch, search.borrowSecond()];
  far.labels.side = FROM_GOAL;
  let meeting = NONE;
  let best = Infinity;

  /**
   * Records the cheapest meeting of the waves. It is passed as their `estimate`, so it sees every node, and returns 0.
   */
  const meet = (node: number, cost: number): number => {
    if (cost < best) [meeting, best] = [node, cost];
    return 0;
  };
  const forward = new BestFirst(graph, near, { estimate: (node, g) => meet(node, g + far.labels.costOf(node)) });
  const backward = new BestFirst(graph, far, {
    isBackward: true,
    estimate: (node, g) => meet(node, g + near.labels.costOf(node)),
  });

  forward.offer(start, 0);
  for (const end of target.has(start) ? [start] : (target.ends ?? [])) {
    for (let node = end; node < graph.size; node += grid.size) backward.offer(node, 0);
  }

  let ahead = forward.take();
  let behind = backward.take();
  while (ahead !== NONE && behind !== NONE && near.labels.costOf(ahead) + far.labels.costOf(behind) < best) {
    const wave = isLess(far.labels.costOf(behind), near.labels.costOf(ahead)) ? backward : forward;
    const node = wave === forward ? ahead : behind;
    wave.labels.close(node);
    wave.expand(node);
    if (wave === forward) ahead = forward.take();
    else behind = backward.take();
    if (budget.spend()) yield;
  }

  if (meeting === NONE) return UNREACHABLE;
  const route = near.labels.routeTo(meeting, near.route);
  for (let next = far.labels.parentOf(meeting); next !== NONE; next = far.labels.parentOf(next)) route.push(next);
  return { status: "found", route };
}
