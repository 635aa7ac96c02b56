import { boardOf, type Maze } from "../maze/maze.ts";
import { type Query, queryFor } from "../search/query.ts";
import type { Guide } from "./search.ts";
import { SOLVE_OPTIONS, type SolveOptions } from "./solve.ts";

/** The common interface of a map and a planner, for the functions that take either. */
export interface Router {
  readonly maze: Maze;
  /** Checks a query's options. */
  ask(options: SolveOptions): Query;
  guideFor?(query: Query): Guide | undefined;
}

/**
 * Each planner's router. With this table, code that accepts a planner does not pull the planner's code into a bundle.
 */
export const plannerRouters: WeakMap<object, Router> = new WeakMap();

export function routerOf(mapOrPlanner: object): Router {
  const maze = mapOrPlanner as Maze;
  const planner = plannerRouters.get(mapOrPlanner);
  if (planner !== undefined) return planner;
  boardOf(maze);
  return { maze, ask: (options: SolveOptions): Query => queryFor(maze, options, SOLVE_OPTIONS) };
}
