import { Frontier } from "../../collections/frontier.ts";
import { IntList } from "../../collections/int-list.ts";
import { pointOf } from "../../maze/maze.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { Goals, withRounding } from "../../solve/engine/goals.ts";
import { type Heuristic, OpenGround } from "../../solve/engine/heuristic.ts";
import { PagedNumbers } from "./paged-numbers.ts";

/** No search pauses half-way, so all tables share these. */
const FRONTIER = /* @__PURE__ */ new Frontier();
const QUEUED = /* @__PURE__ */ new IntList();

/** A search covers every route that is at most this many steps dearer than the best, so that a unit can dodge. */
const MARGIN = 2;

const NO_ESTIMATE: Heuristic = { estimate: (): number => 0 };

/**
 * The cost from each position to one goal, found only as far as somebody asks: A* runs backwards from the goal, and goes
 * on from its fringe when a new position is wanted (Silver's reverse resumable A*).
 *
 * A cost on the fringe may be too high, but every known position has a move to one that is nearer.
 */
export class GoalTable {
  readonly goal: number;
  /** The units that walk by it. */
  users = 0;
  /** Whether the map has changed where the table has been. It still answers, but starts afresh rather than grow. */
  isStale = false;
  /** Positions expanded since it last started afresh. */
  expanded = 0;
  private readonly graph: MoveGraph;
  /** Negative on the fringe. */
  private costs: PagedNumbers;
  /** Null before the first search. */
  private fringe: Int32Array | null = null;

  constructor(graph: MoveGraph, goal: number) {
    this.goal = goal;
    this.graph = graph;
    this.costs = new PagedNumbers(graph.size);
  }

  /** Infinity if no route leads from the position to the goal, which it can take a flood to learn. */
  costFrom(position: number): number {
    const known = this.knownCostFrom(position);
    return known === Infinity ? this.searchTo(position) : known;
  }

  /** Infinity where no search has come yet. */
  knownCostFrom(position: number): number {
    return position === this.goal ? 0 : Math.abs(this.costs.get(position));
  }

  clear(): void {
    this.costs = new PagedNumbers(this.graph.size);
    this.fringe = null;
    this.isStale = false;
    this.expanded = 0;
  }

  private searchTo(position: number): number {
    if (this.isStale) this.clear();
    if (this.fringe?.length === 0) return Infinity;
    const { graph, costs } = this;
    const heuristic = this.heuristicTo(position);
    if (this.fringe === null) costs.set(this.goal, -0);
    FRONTIER.clear();
    QUEUED.length = 0;
    for (const waiting of this.fringe ?? [this.goal]) {
      FRONTIER.push(waiting, heuristic.estimate(waiting) - costs.get(waiting), 0);
      QUEUED.push(waiting);
    }

    for (let limit = Infinity; FRONTIER.length > 0; ) {
      const next = FRONTIER.pop();
      if (FRONTIER.priority > limit) break;
      if (!isOnFringe(costs.get(next))) continue;
      const cost = -costs.get(next);
      costs.set(next, cost);
      if (next === position) limit = withRounding(cost + MARGIN * graph.leastCost);
      this.expand(next, cost, heuristic);
    }
    this.fringe = QUEUED.view().filter((queued) => isOnFringe(costs.get(queued)));
    costs.trim();
    return costs.get(position);
  }

  private expand(position: number, cost: number, heuristic: Heuristic): void {
    const { costs } = this;
    const moves = this.graph.predecessors(position);
    this.expanded++;
    for (let move = 0; move < moves.count; move++) {
      const before = moves.nodes[move];
      const known = costs.get(before);
      const offered = cost + moves.costs[move];
      if (known === Infinity) QUEUED.push(before);
      else if (offered >= -known) continue;
      costs.set(before, -offered);
      FRONTIER.push(before, offered + heuristic.estimate(before), 0);
    }
  }

  /** `OpenGround` estimates the way to a position. That also bounds the way from it, unless a link leads one way. */
  private heuristicTo(position: number): Heuristic {
    const { graph } = this;
    if (graph.board.links?.oneWayCount) return NO_ESTIMATE;
    return new OpenGround(graph, new Goals(graph, [pointOf(graph.grid, position)], 0));
  }
}

const isOnFringe = (cost: number): boolean => cost < 0 || Object.is(cost, -0);
