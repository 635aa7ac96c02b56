import { WALL } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Maze } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { EscapeGraph } from "../movement/escape-graph.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import type { Trace } from "../run/trace.ts";
import { missingKeys, QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "../search/query.ts";
import { chooseSolver, fits, isExact } from "./choose-solver.ts";
import { RouteFinder } from "./find-route.ts";
import { type SolverName, solverEntry } from "./registry.ts";
import { describeRoute, type Route } from "./route.ts";
import { type Guide, type Outcome, Search, type Status } from "./search.ts";
import { traitsOf } from "./traits.ts";

/** The options of `solve` and `startSolve`. */
export interface SolveOptions extends QueryOptions {
  /** Default: the fastest exact solver for the map and options. Which one that is may change between releases. */
  readonly solver?: SolverName;
}

/**
 * The answer to a query, as plain data. Which of several equal routes comes back, and the work counts, may change
 * between releases.
 */
export interface SolveResult extends Route {
  readonly status: Status;
  /** Which of the goals was reached, counted from 0. It is -1 unless the status is `found`. */
  readonly goalIndex: number;
  /** Whether there is a route and it is guaranteed to be a cheapest one. */
  readonly shortest: boolean;
  /** The number of positions that were expanded. */
  readonly visited: number;
  /** The number of positions that were added to the frontier. */
  readonly discovered: number;
  /** What answered: a solver, or a planner's index or clusters. */
  readonly solver: SolverName | "index" | "clusters";
}

export const SOLVE_OPTIONS: readonly string[] = [...QUERY_OPTIONS, "solver"];

/** How to answer a query. */
export interface Method {
  readonly solver?: SolverName;
  readonly guide?: Guide;
  readonly trace?: Trace;
  /** Called before the search's first step. */
  readonly onSearch?: (search: Search) => void;
}

/** Finds a route. A missing route is a status, not an error. The maze is neither changed nor copied. */
export function solve(maze: Maze, options: SolveOptions = {}): SolveResult {
  return answer(queryFor(maze, options, SOLVE_OPTIONS), { solver: options.solver });
}

export const answer = (query: Query, method: Method = {}): SolveResult =>
  finish((budget) => solving(query, method, budget));

/** A run that records what it does. A trace cannot start again, so the maze must not change while it runs. */
export function startTracedSolve(maze: Maze, options: SolveOptions, trace: Trace): Run<SolveResult> {
  const query = queryFor(maze, options, SOLVE_OPTIONS);
  const solver = chooseSolver(query, options.solver);
  return new StepRun((budget) => solving(query, { solver, trace }, budget));
}

/** The solver that `solve` would use. Throws what `solve` would throw. */
export function solverFor(maze: Maze, options: SolveOptions = {}): SolverName {
  return chooseSolver(queryFor(maze, options, SOLVE_OPTIONS), options.solver);
}

/** Whether a solver can answer a query on a maze. Options that are wrong for every solver still throw. */
export function solverFits(maze: Maze, solver: SolverName, options: QueryOptions = {}): boolean {
  return fits(solver, traitsOf(queryFor(maze, options, SOLVE_OPTIONS)));
}

export function solving(query: Query, method: Method, budget: Budget): Steps<SolveResult> {
  const { keys } = query.board;
  if (keys === null || method.solver) return searching(query, method, budget);
  return keys.searchLazily(query, (relaxed, onSteps) => searching(relaxed, method, budget, onSteps));
}

function* searching(
  query: Query,
  method: Method,
  budget: Budget,
  onSteps?: (steps: readonly Point[]) => void,
): Steps<SolveResult> {
  const solver = chooseSolver(query, method.solver, method.guide !== undefined);
  const { board, start } = query;
  const moves = board.isFloor(start) ? new MoveGraph(board, query, start) : yield* wayOutOfWall(query, budget);
  if (moves === null) return noRoute("start-blocked", solver);
  if (query.goals.length === 0) return noRoute("unreachable", solver);

  moves.lengths = query.movement.choosingLengths;
  const search = new Search(query, moves, budget, method.trace, method.guide);
  const { target } = search;
  try {
    method.onSearch?.(search);
    const outcome: Outcome = yield* new RouteFinder(search, solverEntry(solver).run, !method.solver).find();
    const { status, route, means } = outcome;
    const { visited, discovered } = search;
    method.guide?.noteWork?.(visited);
    if (route === null) return { ...noRoute(status, solver), visited, discovered };
    moves.lengths = query.movement.lengths;
    const { path, cost, moves: count, linksAt } = describeRoute(query, moves, route, search.graph);
    onSteps?.(
      query.path === "steps" ? path : describeRoute({ ...query, path: "steps" }, moves, route, search.graph).path,
    );
    const goalIndex = status === "found" ? target.goalIndexAt(search.positionOf(route.last())) : NONE;
    const isCheapest = means === "index" || (means === undefined && isExact(solver, query));
    const shortest = isCheapest && query.tolerance === 0 && !(status === "partial" && search.isSpent);
    return {
      status,
      path,
      cost,
      moves: count,
      linksAt,
      goalIndex,
      shortest,
      visited,
      discovered,
      solver: means ?? solver,
    };
  } finally {
    search.release();
  }
}

/** The moves of a unit that starts inside a wall, or null if it may not or cannot leave. */
function* wayOutOfWall(query: Query, budget: Budget): Steps<MoveGraph | null> {
  const { board, start } = query;
  if (!query.escape || board.kinds[start] !== WALL || !board.fitsUnit(start)) return null;
  const moves = new EscapeGraph(board, query, start);
  moves.missing = missingKeys(query);
  const hasWayOut = yield* moves.findWayOut(budget);
  moves.missing = 0;
  return hasWayOut ? moves : null;
}

function noRoute(status: Status, solver: SolverName): SolveResult {
  return {
    ...{ status, path: [], cost: Infinity, moves: 0, linksAt: [], goalIndex: NONE },
    ...{ shortest: false, visited: 0, discovered: 0, solver },
  };
}
