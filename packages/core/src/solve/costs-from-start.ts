import type { Maze } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions } from "../movement/rules.ts";
import { finish } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { queryFor } from "../search/query.ts";
import { Search } from "./search.ts";

/** The least cost of getting from a maze's start to each position, with any keys fetched on the way. Infinity if there is no route. */
export function costsFromStart(maze: Maze, options: MoveOptions = {}): Float64Array {
  const query = queryFor(maze, options, MOVE_OPTIONS);
  const { board, start } = query;
  const costs = new Float64Array(board.grid.size).fill(Infinity);
  if (!board.isFloor(start)) return costs;
  finish(function* (budget) {
    const search = new Search(query, new MoveGraph(board, query, start), budget);
    const wave = new BestFirst(search.graph, search);
    wave.offer(start, 0);
    yield* wave.run(budget, (node) => {
      const position = search.positionOf(node);
      costs[position] = Math.min(costs[position], search.labels.costOf(node));
      return false;
    });
    search.release();
  });
  return costs;
}
