import type { IntList } from "../collections/int-list.ts";
import type { Maze } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { Budget, Steps } from "../run/run.ts";
import { queryFor } from "../search/query.ts";
import { breadthFirst } from "./algorithms/breadth-first.ts";
import { Search } from "./search.ts";

/**
 * The positions of a route from the start to a goal with the fewest moves, or null. Costs and diagonals are ignored.
 */
export function* fewestMoves(maze: Maze, budget: Budget): Steps<IntList | null> {
  const query = queryFor(maze, {}, []);
  if (!query.board.isFloor(query.start)) return null;
  const search = new Search(query, new MoveGraph(query.board, query, query.start), budget);
  try {
    const { route } = yield* breadthFirst(search);
    for (let step = 0; route !== null && step < route.length; step++)
      route.set(step, search.positionOf(route.get(step)));
    return route;
  } finally {
    search.release();
  }
}
