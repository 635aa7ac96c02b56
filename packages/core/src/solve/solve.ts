import type { Maze } from "../maze/maze.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import type { Trace } from "../run/trace.ts";
import { chooseSolver, isExact, whyNot } from "./choose-solver.ts";
import { describeRoute, type Route } from "./engine/route.ts";
import { type Outcome, Search, type Status } from "./engine/search.ts";
import { canStand, QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "./query.ts";
import { type SolverName, solverEntry } from "./registry.ts";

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

export const NO_WORK: Work = { visited: 0, discovered: 0 };

const SOLVE_OPTIONS = [...QUERY_OPTIONS, "solver"];

/** Finds a route. A missing route is a status, not an error. The maze is neither changed nor copied. */
export function solve(maze: Maze, options: SolveOptions = {}): SolveResult {
  return answer(queryFor(maze, options, SOLVE_OPTIONS), options.solver);
}

export function answer(query: Query, asked?: SolverName): SolveResult {
  return finish((budget) => solving(query, asked, budget, null));
}

/**
 * `solve`, spread over time. If the maze changes between two calls of `advance`, the search starts again, so the result
 * always fits the maze as it is. After eight restarts it finishes in one call, over budget, so that a map which changes
 * in every frame cannot starve it. Should an edit leave the chosen solver unable to answer, as a first cost does for
 * `jps`, the default solver takes over.
 *
 * Units move too often to start again for, so the search keeps the `blocked` set as it stood when it last started.
 */
export function startSolve(maze: Maze, options: SolveOptions = {}): Run<SolveResult> {
  return restartingRun(maze, options);
}

const MOST_RESTARTS = 8;

export function restartingRun(maze: Maze, options: SolveOptions): StepRun<SolveResult> {
  const query = checkedQuery(maze, options);
  const asked = options.solver;
  const solver = (): SolverName | undefined => (asked && whyNot(asked, query) === undefined ? asked : undefined);

  return new StepRun(function* (budget: Budget): Steps<SolveResult> {
    for (let restarts = 0; ; restarts++) {
      const startedAt = query.board.revision;
      const blocked = query.blocked?.borrowCopy() ?? null;
      const steps = solving({ ...query, blocked }, solver(), budget, null);
      try {
        while (query.board.revision === startedAt) {
          const next = steps.next();
          if (next.done) return next.value;
          if (restarts < MOST_RESTARTS) yield;
        }
      } finally {
        steps.return(undefined as never);
        if (blocked !== null) query.blocked?.takeBack(blocked);
      }
    }
  });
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

/** A run reports bad options when it is made, not at its first step. */
function checkedQuery(maze: Maze, options: SolveOptions): Query {
  const query = queryFor(maze, options, SOLVE_OPTIONS);
  chooseSolver(query, options.solver);
  return query;
}

function* solving(
  query: Query,
  asked: SolverName | undefined,
  budget: Budget,
  trace: Trace | null,
): Steps<SolveResult> {
  const solver = chooseSolver(query, asked);
  if (!canStand(query, query.start)) return resultOf(query, solver, { status: "start-blocked", route: null }, NO_WORK);

  const open = query.within > 0 ? query.goals : query.goals.filter((goal) => canStand(query, goal));
  if (open.length === 0 && !query.partial) {
    return resultOf(query, solver, { status: "goal-blocked", route: null }, NO_WORK);
  }

  const search = new Search(query, open.length > 0 ? open : query.goals, budget, trace);
  try {
    return resultOf(query, solver, yield* solverEntry(solver).run(search), search);
  } finally {
    search.release();
  }
}

export function resultOf(query: Query, solver: SolveResult["solver"], outcome: Outcome, work: Work): SolveResult {
  const { path, cost, moves } = describeRoute(query, outcome.route);
  const shortest = outcome.route !== null && (solver === "index" || isExact(solver, query));
  const { visited, discovered } = work;
  return { status: outcome.status, path, cost, moves, shortest, visited, discovered, solver };
}
