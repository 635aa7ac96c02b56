import type { Steps } from "../../run/run.ts";
import { BestFirst } from "../../search/best-first.ts";
import type { Outcome, Search } from "../search.ts";

/**
 * Dijkstra's algorithm: always expand the node that is cheapest to reach. No later route to it can be cheaper, because
 * costs are positive, so the first route to a goal is the cheapest. It spreads evenly in all directions, in n log n
 * time.
 *
 * It is the best-first loop with no estimate. a-star.ts writes the same loop out in full.
 */
export function* dijkstra(search: Search): Steps<Outcome> {
  const wave = new BestFirst(search.graph, search, { limit: search.costLimit });
  wave.offer(search.start, 0);
  yield* wave.run(search.budget, (node) => search.endsAt(node));
  search.wasCutOff = wave.wasCutOff;
  return search.outcome();
}
