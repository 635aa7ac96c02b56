import { BearingsError } from "../../errors/bearings-error.ts";
import { checkOptions } from "../../errors/checks.ts";
import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { boardOf, type Maze } from "../../maze/maze.ts";
import { type Movement, movementOn } from "../../movement/movement.ts";
import { Regions } from "../../navigate/regions.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../../run/run.ts";
import { found, type Search } from "../engine/search.ts";
import { BitRows } from "../jump/bit-rows.ts";
import { movesFor, QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "../query.ts";
import { answer, resultOf, type SolveResult } from "../solve.ts";
import {
  FREE_TURNS,
  hasTraits,
  NO_CORNER_CUTTING,
  NO_LINKS,
  NO_OBSTACLES,
  REVERSIBLE,
  traitsOf,
  UNIFORM,
} from "../traits.ts";
import { Landmarks } from "./landmarks.ts";
import { buildIndex, type RouteIndex } from "./route-index.ts";

export type PrepareOptions = Pick<QueryOptions, "diagonals" | "diagonalCost">;

/** Answers many queries on one map, which may go on changing. Its routes are as exact as those of `solve`, stale or not. */
export interface Planner {
  /** As `solve`, under the diagonal rule that was prepared. */
  solve(options?: QueryOptions): SolveResult;
  /** Whether the maze was edited since it was prepared. Until `refresh`, its landmarks answer in place of its index. */
  readonly stale: boolean;
  /** Brings it up to date, if it is stale. That may take as long as `prepare`. */
  refresh(): void;
}

/**
 * Prepares a maze for many queries. Every map gets landmarks, which speed up a search on terrain and outlast edits. A map
 * of plain walls and floor also gets an index, which answers with hardly any search until the map is edited.
 */
export function prepare(maze: Maze, options: PrepareOptions = {}): Planner {
  return startPrepare(maze, options).advance(Infinity) as Planner;
}

/** `prepare`, spread over time. The maze may change between two calls of `advance`; the planner may then come stale. */
export function startPrepare(maze: Maze, options: PrepareOptions = {}): Run<Planner> {
  checkOptions(options, ["diagonals", "diagonalCost"]);
  const planner = new MapPlanner(maze, { ...options });
  return new StepRun(function* (budget: Budget): Steps<Planner> {
    yield* planner.build(budget);
    return planner;
  });
}

const INDEX_NEEDS = NO_CORNER_CUTTING | UNIFORM | REVERSIBLE | NO_LINKS | FREE_TURNS | NO_OBSTACLES;

/** The index answers for one goal at a time. With more than this, one search is quicker. */
const MOST_GOALS = 16;

/** Beside an index they are only a reserve, and it needs the memory. */
const LANDMARKS_ALONE = 16;
const LANDMARKS_BESIDE_INDEX = 8;

/** A query spends this many steps on repairs, and as many as the last search took for want of them. */
const LEAST_REPAIR = 2048;

/** `refresh` places the landmarks anew once this share of the map has been edited. */
const EDITS_WORTH_REBUILDING = 1 / 256;

class MapPlanner implements Planner {
  private readonly maze: Maze;
  private readonly board: Board;
  private readonly movement: Movement;
  private readonly options: PrepareOptions;
  private readonly regions: Regions;
  private landmarks: Landmarks | null = null;
  private index: RouteIndex | null = null;
  private revision = -1;
  private lastVisited = 0;

  constructor(maze: Maze, options: PrepareOptions) {
    this.maze = maze;
    this.board = boardOf(maze);
    this.options = options;
    this.movement = movementOn(this.board, options.diagonals, options.diagonalCost);
    this.regions = Regions.of(this.board, this.movement);
  }

  get stale(): boolean {
    return this.revision !== this.board.revision;
  }

  refresh(): void {
    if (this.stale) finish((budget) => this.build(budget));
  }

  *build(budget: Budget): Steps {
    const { board, movement } = this;
    const takesIndex = (): boolean =>
      hasTraits(traitsOf(queryFor(this.maze, this.options, QUERY_OPTIONS)), INDEX_NEEDS);
    this.index = null;
    if (this.landmarks === null || this.landmarks.editCount > EDITS_WORTH_REBUILDING * board.grid.size) {
      this.landmarks = new Landmarks(board, movement, takesIndex() ? LANDMARKS_BESIDE_INDEX : LANDMARKS_ALONE);
      yield* this.landmarks.build(budget);
    } else this.landmarks.repair(Infinity);

    // What a search would otherwise set up in the planner's first query, and so in one frame.
    while (!this.regions.isLabelled) if (budget.spend(this.regions.label(budget.left))) yield;
    if (board.hasSquareTiles) yield* board.cache(BitRows).build(budget);

    this.revision = board.revision;
    if (!takesIndex()) return;
    // An edit would leave the index of no use, so it ends the work.
    for (const steps = buildIndex(board, movement, budget); !this.stale && this.index === null; ) {
      const next = steps.next();
      if (next.done) this.index = next.value;
      else yield;
    }
  }

  solve(options: QueryOptions = {}): SolveResult {
    const query = queryFor(this.maze, options, QUERY_OPTIONS, this.options);
    if (query.movement.diagonals !== this.movement.diagonals) {
      const rules = `${this.movement.diagonals}, not ${query.movement.diagonals}`;
      throw new BearingsError("unsupported", `this planner was prepared for the diagonal rule ${rules}`);
    }
    // The tables know nothing of steps through walls, of other prices, or of places near a goal.
    const isAsPrepared =
      query.movement.diagonalLength === this.movement.diagonalLength && this.board.isFloor(query.start);
    if (!isAsPrepared || query.within > 0 || query.maxCost < Infinity) return answer(query);
    return this.byIndex(query) ?? this.byLandmarks(query);
  }

  private byIndex(query: Query): SolveResult | null {
    const { index, board, regions } = this;
    const { start, goals } = query;
    if (index === null || this.stale || goals.length > MOST_GOALS || !hasTraits(traitsOf(query), INDEX_NEEDS))
      return null;
    regions.label();
    regions.settle(Infinity);
    let nearest = NONE;
    let least = Infinity;
    for (const { x, y } of goals) {
      const goal = board.grid.positionOf(x, y);
      if (goal === NONE || !board.isFloor(goal) || regions.regionOf(goal) !== regions.regionOf(start)) continue;
      const length = goals.length === 1 ? 0 : index.lengthBetween(start, goal);
      if (length >= least) continue;
      least = length;
      nearest = goal;
    }
    return nearest === NONE
      ? null
      : resultOf(query, movesFor(query), "index", found(index.find(start, nearest)), index);
  }

  private byLandmarks(query: Query): SolveResult {
    const landmarks = this.landmarks as Landmarks;
    const result = answer(query, undefined, (search: Search) => {
      if (search.goals.reach > 0) return;
      landmarks.repair(LEAST_REPAIR + this.lastVisited);
      search.heuristic = landmarks.heuristic(search.goals.positions, search.heuristic);
    });
    this.lastVisited = result.visited;
    return result;
  }
}
