import { BearingsError } from "../../errors/bearings-error.ts";
import { checkOptions } from "../../errors/checks.ts";
import type { Board } from "../../maze/board.ts";
import { Flood } from "../../maze/flood.ts";
import { boardOf, type Maze } from "../../maze/maze.ts";
import { type Movement, movementOn } from "../../movement/movement.ts";
import { finish } from "../../run/run.ts";
import { found, UNREACHABLE } from "../engine/search.ts";
import { canStand, QUERY_OPTIONS, type Query, type QueryOptions, queryFor } from "../query.ts";
import { answer, NO_WORK, resultOf, type SolveResult } from "../solve.ts";
import { CornerNetwork } from "./corner-network.ts";
import { cellNetwork } from "./network.ts";
import { RouteIndex } from "./route-index.ts";

export type PrepareOptions = Pick<QueryOptions, "diagonals">;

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

/**
 * Builds an index of a maze. Where none helps (costs, the rules `one-corner` and `always`, and the options
 * `within`, `maxCost` and `blocked`), plain search finds the route, and only a goal that is cut off is known at once.
 */
export function prepare(maze: Maze, options: PrepareOptions = {}): Planner {
  checkOptions(options, ["diagonals"]);
  return new IndexedPlanner(maze, movementOn(boardOf(maze), options.diagonals));
}

class IndexedPlanner implements Planner {
  private readonly maze: Maze;
  private readonly board: Board;
  private readonly movement: Movement;
  private readonly regions: Int32Array;
  private index: RouteIndex | null = null;
  private revision = -1;

  constructor(maze: Maze, movement: Movement) {
    this.maze = maze;
    this.board = boardOf(maze);
    this.movement = movement;
    this.regions = new Int32Array(this.board.grid.size);
    this.refresh();
  }

  get stale(): boolean {
    return this.revision !== this.board.revision;
  }

  refresh(): void {
    if (!this.stale) return;
    const { board, movement } = this;
    labelRegions(board, movement, this.regions);
    this.index = null;
    if (!board.hasCosts && (movement.diagonals === "never" || movement.diagonals === "no-corners")) {
      this.index = new RouteIndex(board.shape === "blocks" ? new CornerNetwork(board, movement) : cellNetwork(board));
    }
    this.revision = board.revision;
  }

  solve(options: QueryOptions = {}): SolveResult {
    const { index, regions, movement } = this;
    const query = queryFor(this.maze, options, QUERY_OPTIONS, movement.diagonals);
    if (query.movement !== movement) {
      const rules = `${movement.diagonals}, not ${query.movement.diagonals}`;
      throw new BearingsError("unsupported", `this planner was prepared for the diagonal rule ${rules}`);
    }
    const open = query.goals.filter((goal) => canStand(query, goal));
    if (this.stale || !canStand(query, query.start) || open.length === 0 || query.within > 0) return answer(query);

    const goals = open.filter((goal) => regions[goal] === regions[query.start]);
    if (goals.length === 0) return query.partial ? answer(query) : resultOf(query, "index", UNREACHABLE, NO_WORK);
    if (index === null || query.blocked !== null || query.maxCost < Infinity || goals.length > MOST_GOALS) {
      return answer(query);
    }
    return resultOf(query, "index", found(index.find(query.start, nearestGoal(index, query, goals))), index);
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

/** Gives positions the same number if and only if one can walk between them. */
function labelRegions(board: Board, { allowed }: Movement, regions: Int32Array): void {
  const flood = new Flood(board.grid, (position) => allowed[board.exits[position]]);
  for (let first = 0; first < regions.length; first++) {
    if (!board.isFloor(first) || flood.reached[first] === 1) continue;
    const label = (position: number): void => {
      regions[position] = first;
    };
    finish((budget) => flood.spread(first, budget, label));
  }
}
