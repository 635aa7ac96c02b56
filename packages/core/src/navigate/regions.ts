import { IntList } from "../collections/int-list.ts";
import { checkOptions } from "../errors/checks.ts";
import { Flood } from "../maze/flood.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, type Maze, pointOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "../movement/rules.ts";
import { finish } from "../run/run.ts";

/**
 * The floor, in groups within which every position has a route to every other: the strongly connected components, by
 * Kosaraju's algorithm. The largest comes first, and each is in reading order. Linear time, but for the sorting.
 */
export function regions(map: Maze, options: MoveOptions = {}): Point[][] {
  const board = boardOf(map);
  checkOptions(options, MOVE_OPTIONS);
  refuseKeys(board, "regions");
  const graph = new MoveGraph(board, rulesFor(board, options));
  const backwards = new Flood(board.grid, (position) => graph.predecessors(position));
  const found: Int32Array[] = [];
  for (const root of board.isReversible && graph.extraCost === null ? board.kinds.keys() : lastFinishedFirst(graph)) {
    if (backwards.reached[root] === 1 || !graph.canStand(root)) continue;
    const region = new IntList();
    finish((budget) => backwards.spread(root, budget, (position) => region.push(position)));
    found.push(region.view().sort());
  }
  found.sort((a, b) => b.length - a.length || a[0] - b[0]);
  return found.map((region) => Array.from(region, (position) => pointOf(board.grid, position)));
}

/** The positions in reverse postorder of a depth-first search. No region comes after one that it leads into. */
function lastFinishedFirst(graph: MoveGraph): Int32Array {
  const isSeen = new Uint8Array(graph.size);
  const finished = new IntList();
  // `~position` on the stack marks where the search finishes that position.
  const stack = new IntList();
  for (let root = 0; root < graph.size; root++) {
    if (graph.canStand(root)) stack.push(root);
    while (stack.length > 0) {
      const position = stack.pop();
      if (position < 0) finished.push(~position);
      if (position < 0 || isSeen[position] === 1) continue;
      isSeen[position] = 1;
      stack.push(~position);
      const { nodes, count } = graph.successors(position);
      for (let move = 0; move < count; move++) if (isSeen[nodes[move]] === 0) stack.push(nodes[move]);
    }
  }
  return finished.view().reverse();
}
