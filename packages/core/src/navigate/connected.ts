import { IntList } from "../collections/int-list.ts";
import { checkOptions } from "../errors/checks.ts";
import { Flood } from "../maze/flood.ts";
import { boardOf, type Maze, pointOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { movementOn } from "../movement/movement.ts";
import { obstaclesOn } from "../movement/obstacles.ts";
import { finish } from "../run/run.ts";
import { type QueryOptions, queryFor } from "../solve/query.ts";
import { answer } from "../solve/solve.ts";
import { settledRegions } from "./settled-regions.ts";

type WalkOptions = Pick<QueryOptions, "diagonals" | "diagonalCost" | "blocked">;

/** `diagonalCost` changes no answer. It is taken so that one object can say how a unit moves, for every call. */
const WALK_OPTIONS = ["diagonals", "diagonalCost", "blocked"];

/**
 * Whether a route leads from `from` to `to`, or to one of several. False if an end is a wall. Regions are kept through
 * edits, so this needs no search, unless one-way moves or `blocked` could be in the way.
 */
export function connected(map: Maze, from: Point, to: Point | readonly Point[], options: WalkOptions = {}): boolean {
  checkOptions(options, WALK_OPTIONS);
  // An end that is left out must be an error here, and not the map's own.
  const trip = { ...options, from: from ?? null, to: to ?? null, path: "none" } as const;
  const query = queryFor(map, trip, Object.keys(trip));
  const { board, movement, start } = query;
  if (!board.isFloor(start)) return false;
  const labels = settledRegions(board, movement);
  const isJoined = query.goals.some(
    ({ x, y }) => labels.regionOf(board.grid.positionOf(x, y)) === labels.regionOf(start),
  );
  return isJoined && ((board.isReversible && query.blocked === null) || answer(query).status === "found");
}

/**
 * The floor, in groups within which every position has a route to every other: the strongly connected components, by
 * Kosaraju's algorithm. The largest comes first, and each is in reading order. Linear time, but for the sorting.
 */
export function regions(map: Maze, options: WalkOptions = {}): Point[][] {
  const board = boardOf(map);
  checkOptions(options, WALK_OPTIONS);
  const graph = new MoveGraph(board, movementOn(board, options.diagonals), obstaclesOn(board, options.blocked));
  const backwards = new Flood(board.grid, (position) => graph.predecessors(position));
  const found: Int32Array[] = [];
  for (const root of board.isReversible ? board.kinds.keys() : lastFinishedFirst(graph)) {
    if (backwards.reached[root] === 1 || !graph.canStand(root)) continue;
    const region = new IntList();
    finish((budget) => backwards.spread(root, budget, (position) => region.push(position)));
    found.push(region.view().sort());
  }
  found.sort((a, b) => b.length - a.length || a[0] - b[0]);
  return found.map((region) => Array.from(region, (position) => pointOf(board.grid, position)));
}

/** The order of a depth-first search, in which no region comes after one that it leads into. */
function lastFinishedFirst(graph: MoveGraph): Int32Array {
  const isSeen = new Uint8Array(graph.size);
  const finished = new IntList();
  // A position's complement marks where the search comes back to it.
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
