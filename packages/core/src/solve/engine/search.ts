import type { IntList } from "../../collections/int-list.ts";
import type { Board } from "../../maze/board.ts";
import type { Grid } from "../../maze/shapes/grid.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Graph } from "../../movement/moves.ts";
import { TurnGraph } from "../../movement/turn-graph.ts";
import type { Budget, Steps } from "../../run/run.ts";
import type { Trace } from "../../run/trace.ts";
import type { Query } from "../query.ts";
import type { Goals } from "./goals.ts";
import { type Heuristic, OpenGround } from "./heuristic.ts";
import { type SearchTree, TreePool } from "./search-tree.ts";

export type Status = "found" | "partial" | "unreachable" | "start-blocked" | "goal-blocked" | "gave-up";

export interface Outcome {
  readonly status: Status;
  /** Nodes, the start first. On square tiles without links, two may be far apart if the canonical route between them is free. */
  readonly route: IntList | null;
}

export type Solver = (search: Search) => Steps<Outcome>;

export const found = (route: IntList): Outcome => ({ status: "found", route });
export const UNREACHABLE: Outcome = { status: "unreachable", route: null };
export const GAVE_UP: Outcome = { status: "gave-up", route: null };

export const graphFor = (moves: MoveGraph, { turnCost }: Query): Graph =>
  turnCost > 0 ? new TurnGraph(moves, turnCost) : moves;

/** What a solver works with: the question, the graph to search, and borrowed memory. */
export class Search {
  readonly query: Query;
  readonly board: Board;
  readonly grid: Grid;
  /** The moves between positions, for solvers that think in directions. */
  readonly moves: MoveGraph;
  readonly graph: Graph;
  readonly start: number;
  readonly goals: Goals;
  /** What an estimate counts for in a priority: 1, or more under `tolerance` (weighted A*). */
  readonly weight: number;
  readonly budget: Budget;
  readonly tree: SearchTree;
  /** Set by a solver that looks at more positions than its tree holds. */
  scanned: { has(position: number): boolean } | null = null;
  private ownHeuristic: Heuristic | null = null;
  private secondTree: SearchTree | null = null;
  private readonly pool: TreePool;

  constructor(query: Query, moves: MoveGraph, goals: Goals, budget: Budget, trace: Trace | null) {
    this.query = query;
    this.board = moves.board;
    this.grid = moves.grid;
    this.moves = moves;
    this.graph = graphFor(moves, query);
    this.start = query.start;
    this.goals = goals;
    // A route that the weight has made dearer might be over the limit, where the cheapest is not.
    this.weight = query.maxCost === Infinity ? 1 + query.tolerance : 1;
    this.budget = budget;
    this.pool = this.board.cache(TreePool);
    this.tree = this.pool.borrow(this.graph.size, trace);
  }

  get heuristic(): Heuristic {
    this.ownHeuristic ??= new OpenGround(this.moves, this.goals);
    return this.ownHeuristic;
  }

  set heuristic(better: Heuristic) {
    this.ownHeuristic = better;
  }

  get visited(): number {
    return this.tree.visited + (this.secondTree?.visited ?? 0);
  }

  get discovered(): number {
    return this.tree.discovered + (this.secondTree?.discovered ?? 0);
  }

  positionOf(node: number): number {
    return node < this.grid.size ? node : node % this.grid.size;
  }

  isGoal(node: number): boolean {
    return this.goals.has(this.positionOf(node));
  }

  /** Whether what has been found so far may rest on the moves at a position. */
  hasRead(position: number): boolean {
    for (let node = position; node < this.graph.size; node += this.grid.size) {
      if (this.tree.has(node) || this.secondTree?.has(node)) return true;
    }
    return this.scanned?.has(position) ?? false;
  }

  /** Every node at a goal. */
  *goalNodes(): Iterable<number> {
    for (const goal of this.goals.positions) {
      for (let node = goal; node < this.graph.size; node += this.grid.size) yield node;
    }
  }

  /** For a solver that searches from both ends. */
  borrowSecondTree(): SearchTree {
    this.secondTree = this.pool.borrow(this.graph.size, this.tree.trace);
    return this.secondTree;
  }

  release(): void {
    if (this.secondTree !== null) this.pool.giveBack(this.secondTree);
    this.pool.giveBack(this.tree);
  }
}
