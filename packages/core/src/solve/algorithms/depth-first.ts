import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { found, type Outcome, type Search, UNREACHABLE } from "../engine/search.ts";

/**
 * Depth-first search: always expand the position that was seen last, so that one corridor is followed to its end
 * before another is tried.
 *
 * Finds a route if there is one, but with loops in the maze it can be far from the shortest. Linear time.
 */
export function* depthFirst(search: Search): Steps<Outcome> {
  const { graph, tree, budget } = search;
  const stack = new IntList();
  tree.reach(search.start, NONE);
  stack.push(search.start);

  while (stack.length > 0) {
    const position = stack.pop();
    if (tree.isClosed(position)) continue;
    tree.close(position);
    if (search.isGoal(position)) return found(tree.routeTo(position));

    const moves = graph.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      // A position that already waits is pushed again: going deeper comes first, and its old entry goes stale.
      if (tree.isClosed(next)) continue;
      tree.reach(next, position);
      stack.push(next);
    }
    if (budget.spend()) yield;
  }
  return UNREACHABLE;
}
