import type { IntList } from "../../collections/int-list.ts";
import type { Board } from "../../maze/board.ts";
import type { Grid } from "../../maze/shapes/grid.ts";
import type { ObstacleSet } from "../../movement/obstacles.ts";
import type { Budget, Steps } from "../../run/run.ts";
import type { Trace } from "../../run/trace.ts";
import type { Query } from "../query.ts";
import { Goals } from "./goals.ts";
import { type SearchTree, TreePool } from "./search-tree.ts";

export type Status = "found" | "partial" | "unreachable" | "start-blocked" | "goal-blocked" | "gave-up";

export interface Outcome {
  readonly status: Status;
  /** Start first. On tiles, consecutive entries may be far apart if the canonical route between them is free. */
  readonly route: IntList | null;
}

export type Solver = (search: Search) => Steps<Outcome>;

export const found = (route: IntList): Outcome => ({ status: "found", route });
export const UNREACHABLE: Outcome = { status: "unreachable", route: null };
export const GAVE_UP: Outcome = { status: "gave-up", route: null };

/** What a solver works with: the question, the moves that are allowed, and borrowed memory. The start is floor. */
export class Search {
  readonly query: Query;
  readonly board: Board;
  readonly grid: Grid;
  readonly start: number;
  readonly goals: Goals;
  readonly budget: Budget;
  readonly tree: SearchTree;
  private secondTree: SearchTree | null = null;
  private readonly pool: TreePool;
  private readonly exits: Uint8Array;
  private readonly allowed: Uint8Array;
  private readonly lengths: Float64Array;
  private readonly blocked: ObstacleSet | null;

  constructor(query: Query, goals: readonly number[], budget: Budget, trace: Trace | null) {
    const { board, movement } = query;
    this.query = query;
    this.board = board;
    this.grid = board.grid;
    this.start = query.start;
    this.goals = new Goals(board, movement, goals, query.within);
    this.budget = budget;
    this.pool = board.cache(TreePool);
    this.tree = this.pool.borrow(trace);
    this.exits = board.exits;
    this.allowed = movement.allowed;
    this.lengths = movement.lengths;
    this.blocked = query.blocked;
  }

  get visited(): number {
    return this.tree.visited + (this.secondTree?.visited ?? 0);
  }

  get discovered(): number {
    return this.tree.discovered + (this.secondTree?.discovered ?? 0);
  }

  /** The directions in which one may leave a position, and so also enter it. */
  movesFrom(position: number): number {
    const exits = this.exits[position];
    return this.allowed[this.blocked === null ? exits : exits & ~this.blocked.barredFrom(position, this.start)];
  }

  /** The cost of a step in `direction`, or against it, that ends on `entered`. */
  stepCost(direction: number, entered: number): number {
    return this.lengths[direction] * this.board.costOf(entered);
  }

  /** For a solver that searches from both ends. */
  borrowSecondTree(): SearchTree {
    this.secondTree = this.pool.borrow(this.tree.trace);
    return this.secondTree;
  }

  release(): void {
    if (this.secondTree !== null) this.pool.giveBack(this.secondTree);
    this.pool.giveBack(this.tree);
  }
}
