import { BearingsError } from "../../errors/bearings-error.ts";
import { checkOptions } from "../../errors/checks.ts";
import type { Board } from "../../maze/board.ts";
import { boardOf, type Maze } from "../../maze/maze.ts";
import { type Movement, movementOn } from "../../movement/movement.ts";
import { Regions } from "../../navigate/regions.ts";
import { finish } from "../../run/run.ts";
import { found } from "../engine/search.ts";
import { movesFor, QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "../query.ts";
import { answer, openGoals, resultOf, type SolveResult } from "../solve.ts";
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
import { CornerNetwork } from "./corner-network.ts";
import { cellNetwork } from "./network.ts";
import { RouteIndex } from "./route-index.ts";

export type PrepareOptions = Pick<QueryOptions, "diagonals" | "diagonalCost">;

/** Answers many queries on a map that seldom changes. Its routes are always shortest, stale or not. */
export interface Planner {
  /** As `solve`, under the diagonal rule that was prepared. */
  solve(options?: QueryOptions): SolveResult;
  /** Whether the maze was edited since the index was built. Until `refresh`, plain search answers. */
  readonly stale: boolean;
  /** Builds the index again, if it is stale. That takes as long as `prepare`. */
  refresh(): void;
}

/** The index answers for one goal at a time. With more than this, one plain search is quicker. */
const MOST_GOALS = 16;

const INDEX_NEEDS = NO_CORNER_CUTTING | UNIFORM | REVERSIBLE | NO_LINKS | FREE_TURNS | NO_OBSTACLES;

/**
 * Builds an index of a maze. Where none helps (costs, the rules `one-corner` and `always`, and the options
 * `within`, `maxCost` and `blocked`), plain search finds the route, and only a goal that is cut off is known at once.
 */
export function prepare(maze: Maze, options: PrepareOptions = {}): Planner {
  checkOptions(options, ["diagonals", "diagonalCost"]);
  return new IndexedPlanner(maze, { ...options });
}

class IndexedPlanner implements Planner {
  private readonly maze: Maze;
  private readonly board: Board;
  private readonly movement: Movement;
  private readonly options: PrepareOptions;
  private index: RouteIndex | null = null;
  private revision = -1;

  constructor(maze: Maze, options: PrepareOptions) {
    this.maze = maze;
    this.board = boardOf(maze);
    this.options = options;
    this.movement = movementOn(this.board, options.diagonals, options.diagonalCost);
    this.refresh();
  }

  get stale(): boolean {
    return this.revision !== this.board.revision;
  }

  refresh(): void {
    if (!this.stale) return;
    const { board, movement } = this;
    this.index = null;
    if (hasTraits(traitsOf(queryFor(this.maze, this.options, QUERY_OPTIONS)), INDEX_NEEDS)) {
      this.index = new RouteIndex(
        board.hasSquareTiles ? new CornerNetwork(board, movement) : cellNetwork(board, movement),
      );
    }
    this.revision = board.revision;
  }

  solve(options: QueryOptions = {}): SolveResult {
    const { index, board, movement } = this;
    const query = queryFor(this.maze, options, QUERY_OPTIONS, this.options);
    if (query.movement.diagonals !== movement.diagonals) {
      const rules = `${movement.diagonals}, not ${query.movement.diagonals}`;
      throw new BearingsError("unsupported", `this planner was prepared for the diagonal rule ${rules}`);
    }
    const fitsIndex =
      index !== null &&
      !this.stale &&
      query.movement.diagonalLength === movement.diagonalLength &&
      hasTraits(traitsOf(query), INDEX_NEEDS) &&
      query.within === 0 &&
      query.maxCost === Infinity;
    if (!fitsIndex || !board.isFloor(query.start)) return answer(query);
    const moves = movesFor(query);
    const regions = Regions.of(board, movement);
    finish((budget) => regions.label(budget));
    regions.settle(Infinity);
    const goals = openGoals(query, moves)
      .map(({ x, y }) => board.grid.positionOf(x, y))
      .filter((goal) => regions.regionOf(goal) === regions.regionOf(query.start));
    if (goals.length === 0 || goals.length > MOST_GOALS) return answer(query);
    return resultOf(query, moves, "index", found(index.find(query.start, nearestGoal(index, query, goals))), index);
  }
}

function nearestGoal(index: RouteIndex, { start }: Query, goals: readonly number[]): number {
  if (goals.length === 1) return goals[0];
  const lengths = goals.map((goal) => {
    index.find(start, goal);
    return index.length;
  });
  return goals[lengths.indexOf(Math.min(...lengths))];
}
