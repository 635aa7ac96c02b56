import { NONE } from "../../maze/directions.ts";
import { boardOf } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { type Query, startAt } from "../../search/query.ts";
import { chooseSolver } from "../choose-solver.ts";
import type { SolverName } from "../registry.ts";
import type { Router } from "../router.ts";
import type { Guide } from "../search.ts";
import type { SolveOptions } from "../solve.ts";
import { FrozenObstacles } from "./frozen-obstacles.ts";

/**
 * A query that is waiting to run. Its options are checked at once. Its start and obstacles are read together when it
 * begins.
 */
export class Order {
  readonly query: Query;
  readonly solver: SolverName | undefined;
  readonly guide: Guide | undefined;
  private readonly router: Router;
  private readonly from: (() => Point) | null;
  /**
   * The obstacles' edit mark when a fixed `from` was given, if the unit itself was an obstacle there. Otherwise NONE.
   */
  private readonly blockedMark: number;

  constructor(router: Router, options: SolveOptions) {
    this.router = router;
    this.from = typeof options?.from === "function" ? options.from : null;
    this.query = router.ask(this.from === null ? options : { ...options, from: router.maze.start });
    this.solver = options.solver;
    this.guide = router.guideFor?.(this.query);
    const { blocked, start } = this.query;
    this.blockedMark = this.from === null && blocked?.counts.has(start) ? blocked.edits.mark() : NONE;
    chooseSolver(this.query, this.solver);
  }

  /** Brings the query's board up to date with its world. */
  catchUp(): void {
    boardOf(this.router.maze);
    this.query.sight?.catchUp();
  }

  /**
   * The query with its current start and obstacles. If the unit has left a fixed `from`, it gets the obstacles from the
   * time of the order, so that it does not block itself.
   */
  begin(): { query: Query; frozen: FrozenObstacles | null } {
    const { query, from, blockedMark } = this;
    const { board, blocked } = query;
    const start = from === null ? query.start : startAt(board, from);
    this.catchUp();
    if (blocked === null) return { query: { ...query, start }, frozen: null };
    const hasLeft = blockedMark !== NONE && blocked.edits.since(blockedMark)?.includes(start);
    const frozen = FrozenObstacles.of(blocked, hasLeft ? blockedMark : blocked.edits.mark());
    return { query: { ...query, start, blocked: frozen.copy }, frozen };
  }
}
