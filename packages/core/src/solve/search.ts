import type { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Graph } from "../movement/moves.ts";
import { graphFor } from "../movement/turn-graph.ts";
import type { Budget, Steps } from "../run/run.ts";
import type { Trace } from "../run/trace.ts";
import { type Estimate, openGround } from "../search/estimate.ts";
import type { Frontier } from "../search/frontier.ts";
import { type Gap, gapTo, underFootprint } from "../search/goals.ts";
import type { Labels } from "../search/labels.ts";
import { missingKeys, type Query } from "../search/query.ts";
import { isLess, withRounding } from "../search/rounding.ts";
import { type Scratch, ScratchPool } from "../search/scratch.ts";
import { Target } from "../search/target.ts";

/** How a query ended. There is a route only with `found` and `partial`. */
export type Status = "found" | "partial" | "unreachable" | "start-blocked" | "goal-blocked" | "gave-up";

export interface Outcome {
  readonly status: Status;
  /**
   * The route's nodes, the start first. If `hasPlainRoutes`, nodes are skipped where the route between two is
   * canonical.
   */
  readonly route: IntList | null;
  /** The method that the planner used, if it found the route without a solver. */
  readonly means?: "index" | "clusters";
}

export type Solver = (search: Search) => Steps<Outcome>;

export const UNREACHABLE: Outcome = { status: "unreachable", route: null };
export const GAVE_UP: Outcome = { status: "gave-up", route: null };

/** What a planner adds to a search. */
export interface Guide {
  /** Whether running `build` again would make queries faster. */
  readonly isStale: boolean;
  /** Whether `route` avoids obstacles by itself. */
  readonly avoidsObstacles?: boolean;
  /**
   * Builds the planner's tables. It must run before any query, and may run again. The map's regions must be labelled.
   */
  build(budget: Budget): Steps;
  /** Finds a route to the search's target faster than a solver would. Returns null if a solver must do it. */
  route(search: Search): Steps<Outcome | null>;
  /** An estimate for the search's target that is never below `open`. */
  sharpen?(search: Search, open: Estimate): Estimate;
  /** Tells the planner how many positions a query has visited. */
  noteWork?(visited: number): void;
}

const routeOfParents = ({ labels, scratch }: Search, end: number): IntList => labels.routeTo(end, scratch.route);

/** What a solver works with: the query, the graph to search, and borrowed memory. */
export class Search {
  readonly query: Query;
  readonly board: Board;
  readonly grid: Grid;
  readonly start: number;
  readonly budget: Budget;
  readonly guide: Guide | null;
  readonly scratch: Scratch;
  readonly labels: Labels;
  readonly frontier: Frontier;
  /** The moves between positions, for solvers that work with directions. */
  moves: MoveGraph;
  graph: Graph;
  target: Target;
  /** The factor on the estimate in a priority: 1, or more with `tolerance` (weighted A*). */
  weight: number;
  /** `maxCost`, with room for rounding. */
  readonly costLimit: number;
  /** A solver sets this when it skips a node because of `costLimit`. */
  wasCutOff = false;
  /** Whether the map may be edited before the search ends. If so, `hasRead` must be able to answer. */
  mayPause = false;
  /** The positions that were read without getting a label. A solver that scans the map sets this. */
  scanned: { has(position: number): boolean } | null = null;
  /** Whether the result assumes that something is unreachable. An opening anywhere on the map may then change it. */
  hasRuledOut = false;
  /** Whether `endsAt` keeps track of the node that is closest to a goal. */
  keepsClosest: boolean;
  /** The estimate in use, or null until a solver has asked for one. */
  usedEstimate: Estimate | null = null;
  /** True while the guide is looking for a route. */
  isWithPlanner = false;
  private end: number = NONE;
  private closest: number = NONE;
  private closestGap: number = Infinity;
  private gap: Gap | null = null;
  private second: Scratch | null = null;
  private readonly pool: ScratchPool;

  /** The query must have a goal. */
  constructor(query: Query, moves: MoveGraph, budget: Budget, trace: Trace | null = null, guide: Guide | null = null) {
    this.query = query;
    this.board = moves.board;
    this.grid = moves.grid;
    this.start = query.start;
    this.budget = budget;
    this.guide = guide;
    this.moves = moves;
    this.graph = graphFor(moves, query.turnCost, missingKeys(query));
    this.target = new Target(moves, query.goals, query.within, query.sight);
    this.weight = 1 + query.tolerance;
    this.costLimit = withRounding(query.maxCost * (moves.diagonalLength / query.movement.diagonalLength));
    this.keepsClosest = query.partial && query.maxVisited < Infinity;
    this.pool = this.board.cache(ScratchPool);
    this.scratch = this.borrow(trace);
    this.labels = this.scratch.labels;
    this.frontier = this.scratch.frontier;
  }

  get estimate(): Estimate {
    if (this.usedEstimate !== null) return this.usedEstimate;
    const open = openGround(this.moves, this.target);
    this.usedEstimate = this.guide?.sharpen?.(this, open) ?? open;
    return this.usedEstimate;
  }

  get visited(): number {
    return this.labels.visited + (this.second?.labels.visited ?? 0);
  }

  get discovered(): number {
    return this.labels.discovered + (this.second?.labels.discovered ?? 0);
  }

  /** Whether the search has reached `maxVisited`. */
  get isSpent(): boolean {
    return this.labels.visited >= this.query.maxVisited;
  }

  /** Starts the search again, towards the same target or another. The work counters are kept. */
  restart(target: Target = this.target): void {
    this.scratch.clear();
    this.target = target;
    this.usedEstimate = null;
    this.wasCutOff = false;
    this.end = NONE;
    this.closest = NONE;
    this.closestGap = Infinity;
  }

  positionOf(node: number): number {
    return node < this.grid.size ? node : node % this.grid.size;
  }

  /** Whether the search ends at this node. A solver calls it for each node that it closes, and then calls `outcome`. */
  endsAt(node: number): boolean {
    if (this.target.has(this.positionOf(node))) this.end = node;
    else if (this.keepsClosest) this.consider(node);
    return this.end !== NONE || this.isSpent;
  }

  /** How the search ended. Call it after `endsAt` has returned true, or when the frontier is empty. */
  outcome(routeTo: typeof routeOfParents = routeOfParents): Outcome {
    if (this.end !== NONE) return { status: "found", route: routeTo(this, this.end) };
    if (this.isSpent) return this.query.partial ? this.closestOutcome(routeTo) : GAVE_UP;
    return this.wasCutOff ? GAVE_UP : UNREACHABLE;
  }

  /** The route to the closed node that is closest to a goal. */
  closestOutcome(routeTo: typeof routeOfParents = routeOfParents): Outcome {
    return this.closest === NONE ? GAVE_UP : { status: "partial", route: routeTo(this, this.closest) };
  }

  /** The distance from the unit's footprint at a position to the nearest of the query's goals, ignoring walls. */
  gapAt(position: number, limit: number): number {
    const { board, goals, movement } = this.query;
    this.gap ??= gapTo(board.grid, underFootprint(goals, board.unitSize), movement.diagonalLength);
    return this.gap(position, limit);
  }

  /** Whether the search so far may depend on the moves at a position. */
  hasRead(position: number): boolean {
    for (let node = position; node < this.graph.size; node += this.grid.size) {
      if (this.labels.has(node) || this.second?.labels.has(node)) return true;
    }
    return this.scanned?.has(position) ?? false;
  }

  /** Borrows a second set of memory, for a solver that searches from both ends. */
  borrowSecond(): Scratch {
    this.second = this.borrow(this.labels.trace);
    return this.second;
  }

  release(): void {
    if (this.second !== null) this.giveBack(this.second);
    this.giveBack(this.scratch);
  }

  /** Keeps a node if it is the closest to a goal so far. Ties go to the cheaper one. No route may end inside a wall. */
  private consider(node: number): void {
    const { labels, closestGap } = this;
    const position = this.positionOf(node);
    const gap = this.gapAt(position, closestGap + 1);
    if (isLess(closestGap, gap) || !this.board.isFloor(position)) return;
    if (!isLess(gap, closestGap) && labels.costOf(node) >= labels.costOf(this.closest)) return;
    this.closest = node;
    this.closestGap = gap;
  }

  private borrow(trace: Trace | null): Scratch {
    const scratch = this.pool.borrow(this.graph.size);
    if (trace === null) return scratch;
    scratch.labels.keepCosts().trace = trace;
    scratch.labels.positionCount = this.grid.size;
    return scratch;
  }

  private giveBack(scratch: Scratch): void {
    scratch.labels.trace = null;
    scratch.labels.side = 0;
    this.pool.giveBack(scratch);
  }
}
