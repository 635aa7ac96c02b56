import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { found, type Outcome, type Search, UNREACHABLE } from "../engine/search.ts";

/**
 * Breadth-first search: expand positions in the order in which they were reached, so that the search spreads like a
 * wave, one move further each round.
 *
 * Finds a route with the fewest moves. That is the cheapest route only if all moves cost the same. Linear time.
 */
export function* breadthFirst(search: Search): Steps<Outcome> {
  const { graph, tree, budget } = search;
  const { queue } = tree;
  tree.reach(search.start, NONE);
  queue.push(search.start);

  while (queue.length > 0) {
    const position = queue.shift();
    tree.close(position);
    if (search.isGoal(position)) return found(tree.routeTo(position));

    const moves = graph.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      if (tree.has(next)) continue;
      tree.reach(next, position);
      queue.push(next);
    }
    if (budget.spend()) yield;
  }
  return UNREACHABLE;
}
