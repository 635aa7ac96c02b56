import { boardOf, type Maze } from "../maze/maze.ts";
import { type Query, queryFor } from "../search/query.ts";
import type { Guide } from "./search.ts";
import { SOLVE_OPTIONS, type SolveOptions } from "./solve.ts";

/** What answers queries, for the calls that take a map or a planner. */
export interface Router {
  readonly maze: Maze;
  /** Checks a query's options. */
  ask(options: SolveOptions): Query;
  guideFor?(query: Query): Guide | undefined;
}

/** Each planner's router. Through this table, code that takes a planner need not bundle one. */
export const plannerRouters: WeakMap<object, Router> = new WeakMap();

export function routerOf(mapOrPlanner: object): Router {
  const maze = mapOrPlanner as Maze;
  const planner = plannerRouters.get(mapOrPlanner);
  if (planner !== undefined) return planner;
  boardOf(maze);
  return { maze, ask: (options: SolveOptions): Query => queryFor(maze, options, SOLVE_OPTIONS) };
}
