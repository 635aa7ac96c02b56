import { IntList } from "../collections/int-list.ts";
import { Pool } from "../collections/pool.ts";
import { includes } from "../maze/directions.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { ObstacleSet } from "../movement/obstacles.ts";
import type { Steps } from "../run/run.ts";
import { around, goalAt, tilesOf } from "../search/goals.ts";
import { findDirectRoute, TwoRuns } from "./direct-route.ts";
import { hasPlainRoutes } from "./route.ts";
import { GAVE_UP, type Outcome, type Search } from "./search.ts";

/**
 * Each round adds the obstacles within this radius of where the route was blocked. After the last round, all are added.
 */
const RADII = [1, 3, 9];

const RUNS = /* @__PURE__ */ new TwoRuns();
const BYPASS = /* @__PURE__ */ new IntList();

class SpareSets extends Pool<ObstacleSet> {}

/**
 * Most obstacles are nowhere near the route, yet each would stop every jump that passes it. So this searches without
 * them, walks the route, and searches again with those that it met. A route that meets none is also the cheapest route
 * with all the obstacles.
 */
export function* withLazyObstacles(search: Search, find: () => Steps<Outcome>): Steps<Outcome> {
  const { board, grid, query, start, moves } = search;
  const all = moves.blocked as ObstacleSet;
  const pool = board.cache(SpareSets);
  const met = pool.take() ?? all.sibling();
  const use = (graph: MoveGraph): void => {
    graph.lengths = moves.lengths;
    search.moves = search.graph = graph;
  };
  try {
    for (const radius of RADII) {
      use(new MoveGraph(board, { ...query, blocked: met.size > 0 ? met : null }, start));
      const outcome = yield* find();
      if (outcome.route === null) return outcome;
      const { stops, clearPart } = walk(search, moves, outcome.route);
      if (stops.length === 0) return { ...outcome, route: clearPart };
      if (search.isSpent) return query.partial ? { status: "partial", route: clearPart } : GAVE_UP;
      for (const stop of stops) {
        for (const tile of tilesOf(grid, around(grid, goalAt(grid, stop), radius + board.unitSize))) {
          if (all.counts.has(tile) && !met.counts.has(tile)) met.toggle(tile);
        }
      }
      search.restart();
    }
    use(moves);
    return yield* find();
  } finally {
    use(moves);
    met.clear();
    pool.giveBack(met);
  }
}

/**
 * Returns the positions where an obstacle blocks a route, and the route up to the first of them. If the same steps in
 * another order avoid an obstacle, it uses that order.
 */
function walk(search: Search, moves: MoveGraph, route: IntList): { stops: number[]; clearPart: IntList } {
  const { board, grid, query, start } = search;
  const blocked = moves.blocked as ObstacleSet;
  const isPlain = hasPlainRoutes(query);
  const stops: number[] = [];
  const clearPart = new IntList();
  clearPart.push(start);
  for (let index = 1; index < route.length; index++) {
    const [from, to] = [route.get(index - 1), route.get(index)];
    const known = stops.length;
    if (isPlain) {
      const { sweep, sweeps, run, runs } = RUNS.between(moves, from, to);
      for (let step = 0, tile = from; step < sweeps + runs; step++) {
        const direction = step < sweeps ? sweep : run;
        const isNearOne = blocked.barredFrom(tile, board.unitSize, start) !== 0;
        if (isNearOne && !includes(moves.stepsFrom(tile), direction)) stops.push(tile);
        tile = grid.step(tile, direction);
      }
    } else {
      // A higher cost shows that an obstacle has blocked the move, even where a link and a step join the same
      // positions.
      const price = search.moves.successors(from).costOf(to);
      if (moves.successors(from).costOf(to) > price) stops.push(from, to);
    }
    const isBypassed = isPlain && stops.length > known && findDirectRoute(moves, from, to, BYPASS);
    if (isBypassed) stops.length = known;
    if (known > 0) continue;
    for (let bend = 1; isBypassed && bend < BYPASS.length - 1; bend++) clearPart.push(BYPASS.get(bend));
    if ((stops[0] ?? to) !== clearPart.last()) clearPart.push(stops[0] ?? to);
  }
  return { stops, clearPart };
}
