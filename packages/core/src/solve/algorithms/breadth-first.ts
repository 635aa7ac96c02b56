import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Outcome, Search } from "../search.ts";

/**
 * Breadth-first search: expand positions in the order in which they were reached, so that the search spreads like a
 * wave, one move further each round.
 *
 * Finds a route with the fewest moves. That is the cheapest route only if all moves cost the same. Linear time.
 * It stays off any node that `isRuledOut`.
 */
export function* breadthFirst(search: Search, isRuledOut?: (node: number) => boolean): Steps<Outcome> {
  const { graph, labels, budget } = search;
  const { queue } = search.scratch;
  labels.reach(search.start, NONE);
  queue.push(search.start);

  while (queue.length > 0) {
    const position = queue.shift();
    labels.close(position);
    if (search.endsAt(position)) break;

    const moves = graph.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      if (labels.has(next) || isRuledOut?.(next)) continue;
      labels.reach(next, position);
      queue.push(next);
    }
    if (budget.spend()) yield;
  }
  return search.outcome();
}
