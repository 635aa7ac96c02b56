import { IntList } from "../../collections/int-list.ts";
import type { Board } from "../../maze/board.ts";
import { ALL_DIRECTIONS, NONE, STRAIGHT_DIRECTIONS } from "../../maze/directions.ts";
import { surroundings } from "../../maze/surroundings.ts";
import { Budget, type Steps } from "../../run/run.ts";
import { fits } from "../choose-solver.ts";
import { describeRoute } from "../engine/route.ts";
import { graphFor, type Search } from "../engine/search.ts";
import { movesFor, type Query } from "../query.ts";
import type { SolverName } from "../registry.ts";
import { type SolveResult, solving } from "../solve.ts";
import { hasTraits, NO_CORNER_CUTTING, traitsOf } from "../traits.ts";

/** One go at a query that may pause, and that can tell whether edits made meanwhile bear on what it has found. */
export class Attempt {
  /** Null until it has finished. */
  result: SolveResult | null = null;
  private search: Search | null = null;
  private readonly query: Query;
  private readonly traits: number;
  private readonly leastCost: number;
  private readonly linkRevision: number;
  private readonly budget: Budget = new Budget();
  private readonly steps: Steps<SolveResult>;
  private readonly giveBack: () => void;

  /** `searched` is the query's board, or a copy of it as it stands. */
  constructor(query: Query, asked: SolverName | undefined, searched: Board) {
    const { board } = query;
    const blocked = query.blocked?.borrowCopy() ?? null;
    this.query = { ...query, blocked };
    this.traits = traitsOf(query);
    this.leastCost = board.leastCost;
    this.linkRevision = board.links?.revision ?? 0;
    this.giveBack = () => blocked && query.blocked?.takeBack(blocked);
    const path = searched === board ? query.path : "steps";
    const solver = asked && fits(asked, this.traits) ? asked : undefined;
    this.steps = solving({ ...this.query, board: searched, path }, solver, this.budget, null, (search) => {
      this.search = search;
    });
  }

  /** Takes about this many steps, and charges them to `budget`. */
  advance(budget: Budget, steps: number): void {
    this.budget.left = steps;
    const next = this.steps.next();
    budget.spend(steps - this.budget.left);
    if (next.done) this.result = next.value;
  }

  /** Frees its memory. It must be called once. */
  end(): void {
    this.steps.return(undefined as never);
    this.giveBack();
  }

  /** Whether it might have gone otherwise on the query's board as that is now. Null stands for edits anywhere. */
  isAffectedBy(edited: ArrayLike<number> | null): boolean {
    const { query, search } = this;
    const { board } = query;
    if (edited?.length === 0) return false;
    if (edited === null || search === null || !board.isFloor(query.start)) return true;
    // Sight crosses ground that the search never reads.
    if (query.sight !== null) return true;
    // A cheaper tile or a new link anywhere may make an estimate too high.
    if (board.leastCost < this.leastCost || (board.links?.revision ?? 0) !== this.linkRevision) return true;
    return traitsOf(query) !== this.traits || Array.from(edited).some((position) => this.dependsOn(position, search));
  }

  /** For an attempt on a copy: its result with the route priced on the query's board, or null if that has cut the route. */
  retraced(): SolveResult | null {
    const { query } = this;
    const result = this.result as SolveResult;
    if (result.path.length === 0) return result;
    const { grid } = query.board;
    const moves = query.board.isFloor(query.start) ? movesFor(query) : (this.search as Search).moves;
    const graph = graphFor(moves, query);
    const nodes = new IntList();
    nodes.push(query.start);
    for (const { x, y } of result.path.slice(1)) {
      const ways = graph.successors(nodes.last());
      let best = NONE;
      for (let move = 0; move < ways.count; move++) {
        const isThere = ways.nodes[move] % grid.size === grid.positionOf(x, y);
        if (isThere && (best === NONE || ways.costs[move] < ways.costs[best])) best = move;
      }
      if (best === NONE) return null;
      nodes.push(ways.nodes[best]);
    }
    return { ...result, ...describeRoute(query, moves, nodes) };
  }

  private dependsOn(position: number, search: Search): boolean {
    const { board, start, goals, partial } = this.query;
    const [x, y] = [board.grid.xOf(position), board.grid.yOf(position)];
    if (position === start || goals.some((goal) => goal.x === x && goal.y === y)) return true;
    // A walk up to a blocked goal ends as near to it as anybody can stand.
    if (partial && search.goals.has(position)) return true;
    const sides = board.hasCorners && hasTraits(this.traits, NO_CORNER_CUTTING) ? STRAIGHT_DIRECTIONS : ALL_DIRECTIONS;
    const isWalledIn = !surroundings(board, position, sides).some((other) => board.isFloor(other));
    return !isWalledIn && [position, ...surroundings(board, position)].some((other) => search.hasRead(other));
  }
}
