import type { Keys } from "../maze/keys.ts";
import type { Point } from "../maze/shapes/grid.ts";
import type { Steps } from "../run/run.ts";
import type { Query } from "./query.ts";

export interface Work {
  readonly visited: number;
  readonly discovered: number;
}

/** A search that hands its route, if it has one, to `onSteps`. */
export type Find<Result> = (query: Query, onSteps?: (steps: readonly Point[]) => void) => Steps<Result>;

/**
 * Each key that a search keeps track of can double its work, and most routes need few of a map's keys. So this searches
 * with every door open, and then again with the doors closed that the route could not have passed. A route that can be
 * walked is also the cheapest one with all the doors.
 */
export function* withLazyDoors<Result extends Work>(keys: Keys, query: Query, find: Find<Result>): Steps<Result> {
  const { board, start, holding, maxVisited } = query;
  const missing = keys.missingAt(start, holding);
  // A search that gives up must have a route that can be walked, and the way out of a wall depends on the doors.
  if (missing === 0 || maxVisited < Infinity || !board.isFloor(start)) return yield* find(query);
  let [ignoredKeys, visited, discovered] = [missing, 0, 0];
  for (;;) {
    let lacked = 0;
    const result = yield* find({ ...query, ignoredKeys }, (steps) => {
      lacked = keys.lackedAlong(steps, missing);
    });
    visited += result.visited;
    discovered += result.discovered;
    if ((lacked & ignoredKeys) === 0) return { ...result, visited, discovered };
    ignoredKeys &= ~lacked;
  }
}
