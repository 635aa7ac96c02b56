import { BearingsError } from "../errors/bearings-error.ts";
import { checkBoolean, checkOptions } from "../errors/checks.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "../movement/rules.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import { QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "../search/query.ts";
import { Regions } from "../search/regions.ts";
import { BitRows } from "../solve/jump/bit-rows.ts";
import { plannerRouters } from "../solve/router.ts";
import type { Guide } from "../solve/search.ts";
import { answer, type SolveResult } from "../solve/solve.ts";
import { ClusterGuide } from "./clusters/cluster-guide.ts";
import { ExactGuide } from "./exact-guide.ts";

/** The options of movement are the defaults of the planner's queries. */
export interface PrepareOptions extends MoveOptions {
  /** Long routes are far quicker to find, and cost a percent or two more than the cheapest. Default: false. */
  readonly approximate?: boolean;
}

/** Answers many queries on one map, which may go on changing. `startSolve`, queues and crowds take one in place of a map. */
export interface Planner {
  /** As `solve`, under the diagonal rule that was prepared. */
  solve(options?: QueryOptions): SolveResult;
  /** Whether `refresh` would make it quicker. Its answers fit the map as it is, stale or not. */
  readonly stale: boolean;
  /** Brings it up to date, if it is stale. That may take as long as `prepare`. */
  refresh(): void;
}

/**
 * Prepares a maze for many queries. Every map gets landmarks, which speed up a search on terrain and outlast edits. A map
 * of plain walls and floor also gets an index, which answers with hardly any search until the map is edited.
 *
 * An `approximate` planner gets a graph of clusters instead, which follows edits by itself.
 */
export function prepare(maze: Maze, options: PrepareOptions = {}): Planner {
  return startPrepare(maze, options).advance(Infinity) as Planner;
}

/**
 * `prepare`, spread over time. The maze may change between two calls of `advance`, and the planner may then be stale
 * from the start.
 */
export function startPrepare(maze: Maze, options: PrepareOptions = {}): Run<Planner> {
  const board = boardOf(maze);
  checkOptions(options, [...MOVE_OPTIONS, "approximate"]);
  refuseKeys(board, "prepare");
  const { approximate = false, ...usual } = options;
  const { movement } = rulesFor(board, usual);
  // Rings cannot be cut into clusters.
  const hasClusters = checkBoolean("approximate", approximate) && board.grid.hub === undefined;
  const guide: Guide = hasClusters ? new ClusterGuide(board, movement) : new ExactGuide(board, movement);

  function* build(budget: Budget): Steps {
    // Build now what the first query would otherwise have to build within one frame.
    const regions = Regions.of(board, movement);
    while (!regions.isLabelled) if (budget.spend(regions.label(budget.left))) yield;
    if (board.hasSquareTiles) yield* BitRows.of(board, movement).build(budget);
    yield* guide.build(budget);
  }

  function ask(given: QueryOptions): Query {
    const query = queryFor(maze, given, QUERY_OPTIONS, usual);
    refuseKeys(board, "prepare");
    if (query.movement.diagonals === movement.diagonals) return query;
    const rules = `${movement.diagonals}, not ${query.movement.diagonals}`;
    throw new BearingsError("unsupported", `this planner was prepared for the diagonal rule ${rules}`);
  }

  /** The prepared tables are valid for only one cost of a diagonal step. */
  const guideFor = (query: Query): Guide | undefined =>
    query.movement.diagonalLength === movement.diagonalLength ? guide : undefined;

  const planner: Planner = {
    solve(given: QueryOptions = {}): SolveResult {
      const query = ask(given);
      return answer(query, { guide: guideFor(query) });
    },
    get stale(): boolean {
      boardOf(maze);
      return guide.isStale;
    },
    refresh(): void {
      if (planner.stale) finish(build);
    },
  };
  plannerRouters.set(planner, { maze, ask, guideFor });
  return new StepRun(function* (budget: Budget): Steps<Planner> {
    yield* build(budget);
    return planner;
  });
}
