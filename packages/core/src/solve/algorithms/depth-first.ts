import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import type { Outcome, Search } from "../search.ts";

/**
 * Depth-first search: always expand the position that was seen last, so that one corridor is followed to its end
 * before another is tried.
 *
 * Finds a route if there is one, but with loops in the maze it can be far from the shortest. Linear time.
 */
export function* depthFirst(search: Search): Steps<Outcome> {
  const { graph, labels, budget } = search;
  const stack = new IntList();
  labels.reach(search.start, NONE);
  stack.push(search.start);

  while (stack.length > 0) {
    const position = stack.pop();
    if (labels.isClosed(position)) continue;
    labels.close(position);
    if (search.endsAt(position)) break;

    const moves = graph.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      // A position that is already on the stack is pushed again, to keep the search depth-first. Its old entry is
      // skipped.
      if (labels.isClosed(next)) continue;
      labels.reach(next, position);
      stack.push(next);
    }
    if (budget.spend()) yield;
  }
  return search.outcome();
}
