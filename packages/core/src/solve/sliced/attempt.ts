import { IntList } from "../../collections/int-list.ts";
import type { Board } from "../../maze/board.ts";
import { ALL_DIRECTIONS, NONE, STRAIGHT_DIRECTIONS } from "../../maze/directions.ts";
import type { Keys } from "../../maze/keys.ts";
import { surroundings } from "../../maze/surroundings.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import { cutsCorners } from "../../movement/movement.ts";
import { graphFor } from "../../movement/turn-graph.ts";
import { Budget, type Steps } from "../../run/run.ts";
import { missingKeys, type Query } from "../../search/query.ts";
import { withRounding } from "../../search/rounding.ts";
import { fits } from "../choose-solver.ts";
import { describeRoute, facesNowhere } from "../route.ts";
import type { Search } from "../search.ts";
import { type SolveResult, solving } from "../solve.ts";
import { traitsOf } from "../traits.ts";
import type { FrozenObstacles } from "./frozen-obstacles.ts";
import type { Order } from "./order.ts";

/**
 * One attempt to answer an order. It can pause, and can tell whether the edits made during a pause affect its result.
 */
export class Attempt {
  readonly query: Query;
  /** The result, or null until the attempt has finished. */
  result: SolveResult | null = null;
  private search: Search | null = null;
  private readonly frozen: FrozenObstacles | null;
  private readonly traits: number;
  private readonly leastCost: number;
  private readonly linkRevision: number;
  private readonly keys: Keys | null;
  private readonly easings: number;
  private readonly budget: Budget = new Budget();
  private readonly steps: Steps<SolveResult>;

  /** If `copy` is given, the attempt searches the board that it returns instead of the order's own. */
  constructor(order: Order, copy?: () => Board) {
    const { query, frozen } = order.begin();
    const { board } = query;
    this.query = query;
    this.frozen = frozen;
    this.traits = traitsOf(query);
    this.leastCost = board.leastCost;
    this.linkRevision = board.links?.revision ?? 0;
    this.keys = board.keys;
    this.easings = board.easings.mark();
    const solver = order.solver && fits(order.solver, this.traits) ? order.solver : undefined;
    const onSearch = (search: Search): void => {
      this.search = search;
      search.mayPause = true;
    };
    // A planner knows nothing of doors, and a key may have been added while the order waited.
    const guide = board.hasKeys ? undefined : order.guide;
    this.steps = copy
      ? solving({ ...query, board: copy(), path: "steps" }, { solver, onSearch }, this.budget)
      : solving(query, { solver, onSearch, guide }, this.budget);
  }

  /** Whether a planner is working on the query. That work is short, and any edit invalidates it. */
  get isWithPlanner(): boolean {
    return this.search?.isWithPlanner ?? false;
  }

  /** Takes about this many steps, and charges them to `budget`. */
  advance(budget: Budget, steps: number): void {
    this.budget.left = steps;
    const next = this.steps.next();
    budget.spend(steps - this.budget.left);
    if (next.done) this.result = next.value;
  }

  /** Frees the attempt's memory. It must be called exactly once. */
  end(): void {
    this.steps.return(undefined as never);
    this.frozen?.release();
  }

  /** Whether edits at these positions might change the result. Null means that any position may have been edited. */
  isAffectedBy(edited: Int32Array | readonly number[] | null): boolean {
    const { query, search } = this;
    const { board } = query;
    if (board.keys !== this.keys) return true;
    if (edited?.length === 0) return false;
    if (edited === null || search === null || search.isWithPlanner || !board.isFloor(query.start)) return true;
    // A line of sight crosses tiles that the search never reads.
    if (query.sight !== null || (search.hasRuledOut && board.easings.mark() !== this.easings)) return true;
    // A cheaper tile or a new link anywhere may make an estimate too high.
    if (board.leastCost < this.leastCost || (board.links?.revision ?? 0) !== this.linkRevision) return true;
    if (traitsOf(query) !== this.traits || search.usedEstimate?.holds?.() === false) return true;
    return edited.some((position) => this.dependsOn(position, search));
  }

  /**
   * Walks the route that was found on a copy over the real board, and computes its cost again. Returns null if it is
   * now blocked.
   */
  retraced(): SolveResult | null {
    const { query } = this;
    const { board, start } = query;
    const result = this.result as SolveResult;
    if (result.path.length === 0) return result;
    const moves = board.isFloor(start) ? new MoveGraph(board, query, start) : (this.search as Search).moves;
    const graph = graphFor(moves, query.turnCost, missingKeys(query));
    const nodes = new IntList();
    nodes.push(start);
    for (const [index, { x, y }] of result.path.slice(1).entries()) {
      const ways = graph.successors(nodes.last());
      // With a cost for turning, a link and a step to one position lead to different nodes.
      const isMeant = (node: number): boolean =>
        node % board.grid.size === board.grid.positionOf(x, y) &&
        (query.turnCost === 0 || facesNowhere(graph, moves, node) === result.linksAt.includes(index));
      const next = ways.list().find(isMeant) ?? NONE;
      if (next === NONE) return null;
      nodes.push(next);
    }
    return { ...result, ...describeRoute(query, moves, nodes, graph) };
  }

  private dependsOn(position: number, search: Search): boolean {
    const { board, start, within, movement } = this.query;
    if (position === start || search.gapAt(position, within + 1) <= withRounding(within)) return true;
    const sides = board.hasCorners && !cutsCorners(movement) ? STRAIGHT_DIRECTIONS : ALL_DIRECTIONS;
    const isRead = search.hasRead(position) || surroundings(board, position).some((other) => search.hasRead(other));
    return isRead && surroundings(board, position, sides).some((other) => board.isFloor(other));
  }
}
