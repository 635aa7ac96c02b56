import { WALL } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Maze } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { EscapeGraph } from "../movement/escape-graph.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import { Regions } from "../navigate/regions.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import type { Trace } from "../run/trace.ts";
import { chooseSolver, fits, isExact } from "./choose-solver.ts";
import { Goals } from "./engine/goals.ts";
import { describeRoute, type Route } from "./engine/route.ts";
import { type Outcome, Search, type Status } from "./engine/search.ts";
import { leastGap } from "./engine/stop-short.ts";
import { mayStopShort, movesFor, QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "./query.ts";
import { type SolverName, solverEntry } from "./registry.ts";
import { traitsOf } from "./traits.ts";

export interface SolveOptions extends QueryOptions {
  /** Default: the fastest exact solver for the map and options. Which one that is may change between releases. */
  readonly solver?: SolverName;
}

/** Plain data. Which of several equal routes comes back, and the work counts, may change between releases. */
export interface SolveResult extends Route {
  readonly status: Status;
  /** Whether there is a route and it is guaranteed to be a cheapest one. */
  readonly shortest: boolean;
  /** Positions expanded. */
  readonly visited: number;
  /** Positions ever queued. */
  readonly discovered: number;
  /** What answered: a solver, or a planner's index. */
  readonly solver: SolverName | "index";
}

/** The work that an answer took. */
export type Work = Pick<SolveResult, "visited" | "discovered">;

const NO_WORK: Work = { visited: 0, discovered: 0 };

const SOLVE_OPTIONS = [...QUERY_OPTIONS, "solver"];

/** Finds a route. A missing route is a status, not an error. The maze is neither changed nor copied. */
export function solve(maze: Maze, options: SolveOptions = {}): SolveResult {
  return answer(queryFor(maze, options, SOLVE_OPTIONS), options.solver);
}

export function answer(query: Query, asked?: SolverName, onSearch?: (search: Search) => void): SolveResult {
  return finish((budget) => solving(query, asked, budget, null, onSearch));
}

/** A run that records what it does. A trace cannot start again, so the maze must not change while it runs. */
export function startTracedSolve(maze: Maze, options: SolveOptions, trace: Trace): Run<SolveResult> {
  const query = checkedQuery(maze, options);
  const { solver } = options;
  return new StepRun((budget) => solving(query, solver, budget, trace));
}

/** The solver that `solve` would use. Throws what `solve` would throw. */
export function solverFor(maze: Maze, options: SolveOptions = {}): SolverName {
  return chooseSolver(queryFor(maze, options, SOLVE_OPTIONS), options.solver);
}

/** Whether a solver can answer a query on a maze. Options that are wrong for every solver still throw. */
export function solverFits(maze: Maze, solver: SolverName, options: QueryOptions = {}): boolean {
  return fits(solver, traitsOf(queryFor(maze, options, SOLVE_OPTIONS)));
}

/** A run reports bad options when it is made, not at its first step. */
export function checkedQuery(maze: Maze, options: SolveOptions): Query {
  const query = queryFor(maze, options, SOLVE_OPTIONS);
  chooseSolver(query, options.solver);
  return query;
}

/** A goal that edits have shut in a pocket of half this size is known at once to be out of reach. */
const POCKET_SIZE = 512;

/** `onSearch` is called if a search is needed, before its first step. */
export function* solving(
  query: Query,
  asked: SolverName | undefined,
  budget: Budget,
  trace: Trace | null,
  onSearch?: (search: Search) => void,
): Steps<SolveResult> {
  const solver = chooseSolver(query, asked);
  const { board, start } = query;
  let moves = movesFor(query);
  if (!board.isFloor(start)) {
    const escaping = new EscapeGraph(board, query.movement, query.blocked, start);
    const mayEscape = query.escape && board.kinds[start] === WALL && board.fitsUnit(start);
    if (!mayEscape || !(yield* escaping.findWayOut(budget))) return noRoute("start-blocked", solver);
    moves = escaping;
  }
  if (query.goals.length === 0) return noRoute("unreachable", solver);
  const goals = goalsFor(query, moves);
  if (goals === null) return noRoute("goal-blocked", solver);

  // A solver that was asked for by name, or is being watched, does its own work.
  const regions =
    asked === undefined && trace === null && !mayStopShort(query) && board.isFloor(start)
      ? Regions.of(board, query.movement)
      : null;
  if (regions?.isLabelledWithin(budget)) {
    regions.settle(POCKET_SIZE);
    const region = regions.regionOf(start);
    const isApart = goals.points.every(({ x, y }) => regions.regionOf(board.grid.positionOf(x, y)) !== region);
    if (isApart) return noRoute("unreachable", solver);
  }

  const search = new Search(query, moves, goals, budget, trace);
  try {
    onSearch?.(search);
    const outcome = yield* solverEntry(solver).run(search);
    // A wall that parts two large areas costs one search. The next query knows of it.
    if (outcome.status === "unreachable" && budget.left > board.grid.size && regions?.isLabelled)
      regions.settle(Infinity);
    return resultOf(query, moves, solver, outcome, search);
  } finally {
    search.release();
  }
}

/** Null if every goal is blocked, and the route has to end on one. */
function goalsFor(query: Query, moves: MoveGraph): Goals | null {
  const open = query.within > 0 ? query.goals : openGoals(query, moves);
  if (open.length > 0) return new Goals(moves, open, query.within, query.sight);
  return query.partial ? new Goals(moves, query.goals, leastGap(moves, query.goals)) : null;
}

/** The goals that the unit could stand on. */
function openGoals({ goals }: Query, moves: MoveGraph): readonly Point[] {
  return goals.filter(({ x, y }) => {
    const goal = moves.grid.positionOf(x, y);
    return goal !== NONE && moves.canStand(goal);
  });
}

export function noRoute(status: Status, solver: SolveResult["solver"], work: Work = NO_WORK): SolveResult {
  const { visited, discovered } = work;
  return { status, path: [], cost: Infinity, moves: 0, shortest: false, visited, discovered, solver };
}

export function resultOf(
  query: Query,
  graph: MoveGraph,
  solver: SolveResult["solver"],
  { status, route }: Outcome,
  work: Work,
): SolveResult {
  if (route === null) return noRoute(status, solver, work);
  const { path, cost, moves } = describeRoute(query, graph, route);
  const shortest = query.tolerance === 0 && (solver === "index" || isExact(solver, query));
  const { visited, discovered } = work;
  return { status, path, cost, moves, shortest, visited, discovered, solver };
}
