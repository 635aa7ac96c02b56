import type { IntList } from "../../collections/int-list.ts";
import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import type { Movement } from "../../movement/movement.ts";
import type { Moves } from "../../movement/moves.ts";
import { plainRules } from "../../movement/rules.ts";
import { Budget, type Steps } from "../../run/run.ts";
import { Regions } from "../../search/regions.ts";
import { ScratchPool } from "../../search/scratch.ts";
import { describeRoute } from "../../solve/route.ts";
import type { Guide, Outcome, Search } from "../../solve/search.ts";
import { Landmarks, type TwoWayGraph } from "../landmarks.ts";
import { deferredCost } from "../map-landmarks.ts";
import { ClusterGraph } from "./cluster-graph.ts";
import { ClusterSearch } from "./cluster-search.ts";
import { withDetours } from "./detours.ts";
import { Straightener } from "./straighten.ts";

/** A target within this distance, ignoring walls, is left to an exact search. */
const NEAR = 32;

/** If obstacles block a narrow pass, other routes across the clusters are tried, up to this many in all. */
const MOST_TRIES = 6;

const LANDMARKS = 16;

/** An edit moves entrances a little. If that saves fewer steps than this, the landmarks' distances are not updated. */
const IGNORED_GAIN = 16;

/** The most steps that a query spends on repairing the landmarks' distances after edits. */
const REPAIR_STEPS = 512;

/** `build` places the landmarks again once this share of the map has been edited. */
const EDITS_WORTH_REBUILDING = 1 / 16;

/**
 * The approximate planner. It runs A* over the cluster graph, straightens the route, and adds detours around the
 * query's own obstacles and extra costs. Whenever that gives no route, an exact search decides, so statuses are the
 * same as those of `solve`.
 */
export class ClusterGuide implements Guide {
  readonly avoidsObstacles: boolean = true;
  private readonly board: Board;
  private readonly movement: Movement;
  private readonly graph: ClusterGraph;
  private readonly straightener: Straightener;
  private readonly pool: ScratchPool = new ScratchPool();
  private landmarks: Landmarks | null = null;
  private builtAt: number = NONE;

  constructor(board: Board, movement: Movement) {
    const moves = new MoveGraph(board, plainRules(movement));
    moves.lengths = movement.choosingLengths;
    this.board = board;
    this.movement = movement;
    this.graph = new ClusterGraph(board, movement);
    this.straightener = new Straightener(moves);
  }

  get isStale(): boolean {
    return this.board.edits.mark() - this.builtAt > EDITS_WORTH_REBUILDING * this.board.grid.size;
  }

  *build(budget: Budget): Steps {
    const { graph, board } = this;
    this.builtAt = board.edits.mark();
    graph.watcher = null;
    while (!graph.update(budget)) yield;
    graph.trim();
    const landmarks = new Landmarks(this.twoWayGraph(), LANDMARKS, IGNORED_GAIN);
    yield* landmarks.build(budget);
    this.landmarks = landmarks;
    graph.watcher = { nodeAdded: (node) => landmarks.addNode(node), edgesChanged: (node) => landmarks.review(node) };
  }

  *route(search: Search): Steps<Outcome | null> {
    const { board, start, target, query, labels } = search;
    const isNear = target.gap(start) - target.range <= NEAR;
    if (isNear || !board.isFloor(start) || target.ends === null) return null;
    const { visited, discovered } = labels;
    search.isWithPlanner = true;
    const route = yield* this.find(search, target.ends);
    search.isWithPlanner = false;
    const isAllowed =
      route !== null &&
      labels.visited <= query.maxVisited &&
      (query.maxCost === Infinity ||
        describeRoute({ ...query, path: "none" }, search.moves, route).cost <= search.costLimit);
    if (isAllowed) return { status: "found", route, means: "clusters" };
    // The exact search gets all the visits that the query allows.
    if (query.maxVisited < Infinity) Object.assign(labels, { visited, discovered });
    search.restart();
    return null;
  }

  private *find(search: Search, ends: readonly number[]): Steps<IntList | null> {
    const { board, moves, budget } = search;
    while (!this.graph.update(budget)) yield;
    const repairs = new Budget(REPAIR_STEPS);
    (this.landmarks as Landmarks).repair(repairs);
    budget.spend(REPAIR_STEPS - repairs.left);

    const isWhole = !board.hasSquareTiles || search.graph !== moves;
    const shut = new Set<number>();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const route = yield* this.acrossClusters(search, ends, shut);
      if (route === null) break;
      if (board.hasSquareTiles) this.straightener.straighten(route, moves);
      budget.spend(route.length >> 1);
      if (search.target.only === NONE) cutAtTarget(route, search);
      if (!isWhole && moves.blocked === null && moves.extraCost === null) return route;
      const known = shut.size;
      const repaired = yield* withDetours(search, route, isWhole, shut);
      if (repaired !== null || shut.size === known) return repaired;
    }
    return null;
  }

  private *acrossClusters(search: Search, ends: readonly number[], shut: Set<number>): Steps<IntList | null> {
    const { graph, pool } = this;
    // Round the size up, so that an edit which adds nodes seldom needs new memory.
    const scratch = pool.borrow(2 ** Math.ceil(Math.log2(graph.positions.length + 1)));
    try {
      return yield* new ClusterSearch(search, graph, ends, shut).find(this.landmarks as Landmarks, scratch);
    } finally {
      search.labels.visited += scratch.labels.visited;
      search.labels.discovered += scratch.labels.discovered;
      pool.giveBack(scratch);
    }
  }

  /**
   * The cluster graph with its costs made equal in both directions, as for the map's own landmarks. One-way legs stay
   * one-way.
   */
  private twoWayGraph(): TwoWayGraph {
    const { graph, board } = this;
    const { positions } = graph;
    const regions = Regions.of(board, this.movement);
    return {
      size: positions.length,
      leastCost: board.leastCost,
      neighbours(node: number): Moves {
        const moves = graph.successors(node);
        for (let move = 0; move < moves.count; move++) {
          const shift =
            deferredCost(board, positions.get(node)) - deferredCost(board, positions.get(moves.nodes[move]));
          moves.costs[move] = Math.max(moves.costs[move] + shift, 0);
        }
        return moves;
      },
      regionOf: (node) => (positions.get(node) === NONE ? NONE : regions.regionOf(positions.get(node))),
    };
  }
}

/** A route that was aimed at one end may enter the target sooner. */
function cutAtTarget(route: IntList, { target }: Search): void {
  for (let index = Math.max(route.length - 2 * NEAR, 0); index < route.length - 1; index++) {
    if (target.has(route.get(index))) route.length = index + 1;
  }
}
