import { roundingOf } from "../../collections/frontier.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { FROM_GOAL } from "../../run/trace.ts";
import { found, type Outcome, type Search, UNREACHABLE } from "../engine/search.ts";
import type { SearchTree } from "../engine/search-tree.ts";

/**
 * Bidirectional Dijkstra: one wave spreads from the start and one from the goals, and the cheaper one moves next.
 * When they are level, the one from the start does.
 *
 * Where the waves first touch is not always on the cheapest route. They go on until their two radii add up to the best
 * route seen, since any other would have to cross both. Exact, in n log n time; on open ground it expands about half
 * the positions of a single wave.
 */
export function* bidirectional(search: Search): Steps<Outcome> {
  const { graph, budget } = search;
  const forward = search.tree;
  const backward = search.borrowSecondTree();
  backward.side = FROM_GOAL;
  for (const tree of [forward, backward]) {
    tree.keepCosts();
    tree.frontier.clear();
  }
  let meeting = NONE;
  let best = Infinity;

  const offer = (tree: SearchTree, position: number, parent: number, cost: number): void => {
    if (!tree.improves(position, cost)) return;
    tree.relax(position, parent, cost, 0);
    tree.frontier.push(position, cost, 0);
    const other = tree === forward ? backward : forward;
    if (other.has(position) && cost + other.costTo(position) < best) {
      best = cost + other.costTo(position);
      meeting = position;
    }
  };

  offer(forward, search.start, NONE, 0);
  for (const goal of search.goalNodes()) offer(backward, goal, NONE, 0);

  let ahead = takeNext(forward);
  let behind = takeNext(backward);
  while (ahead !== NONE && behind !== NONE && forward.costTo(ahead) + backward.costTo(behind) < best) {
    const radius = backward.costTo(behind);
    const tree = forward.costTo(ahead) <= radius + roundingOf(radius) ? forward : backward;
    const position = tree === forward ? ahead : behind;
    tree.close(position);

    // The wave from the goals follows moves against their direction.
    const moves = tree === forward ? graph.successors(position) : graph.predecessors(position);
    for (let move = 0; move < moves.count; move++) {
      offer(tree, moves.nodes[move], position, tree.costTo(position) + moves.costs[move]);
    }
    if (tree === forward) ahead = takeNext(forward);
    else behind = takeNext(backward);
    if (budget.spend()) yield;
  }

  if (meeting === NONE) return UNREACHABLE;
  const route = forward.routeTo(meeting);
  for (let next = backward.parentOf(meeting); next !== NONE; next = backward.parentOf(next)) route.push(next);
  return found(route);
}

/** The position that a wave expands in its next turn, or NONE once it has none. */
function takeNext(tree: SearchTree): number {
  while (tree.frontier.length > 0) {
    const position = tree.frontier.pop();
    if (!tree.isClosed(position)) return position;
  }
  return NONE;
}
