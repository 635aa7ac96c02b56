import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { Moves } from "../../movement/moves.ts";
import type { Steps } from "../../run/run.ts";
import { BestFirst } from "../../search/best-first.ts";
import { openGround } from "../../search/estimate.ts";
import type { Scratch } from "../../search/scratch.ts";
import type { Search } from "../../solve/search.ts";
import type { Landmarks } from "../landmarks.ts";
import { deferredCost } from "../map-landmarks.ts";
import { type ClusterGraph, LEG_END } from "./cluster-graph.ts";
import type { Leg } from "./legs.ts";
import { CLUSTER_SIDE } from "./tiling.ts";

/** The weight of the estimate. It makes routes far less than 4% more expensive, and saves most of the search. */
const WEIGHT = 1.04;

/** If the ends lie in more clusters than this, they are too scattered for landmarks to give a useful bound. */
const MOST_AIMED_AT = 6;

/** Walking all the legs of a node to add their extra costs takes about as long as this many steps. */
const REPRICING_STEPS = 4;

/** One query's A* over the cluster graph. The start and the ends are joined to it by legs of their own. */
export class ClusterSearch {
  private readonly search: Search;
  private readonly graph: ClusterGraph;
  /** The ends that are not yet joined to the graph, by cluster. */
  private readonly ends: Map<number, number[]> = new Map();
  /** For each node, the leg from there to an end. A cluster's legs are found when the search first reaches it. */
  private readonly lastLegs: Map<number, Leg> = new Map();

  /** Positions that no leg between two nodes may enter. */
  private readonly shut: ReadonlySet<number>;

  constructor(search: Search, graph: ClusterGraph, ends: readonly number[], shut: ReadonlySet<number>) {
    this.shut = shut;
    this.search = search;
    this.graph = graph;
    for (const end of ends) {
      const cluster = graph.tiling.clusterOf(end);
      if (!this.ends.get(cluster)?.push(end)) this.ends.set(cluster, [end]);
    }
  }

  /** Returns every position of a route, or null. */
  *find(landmarks: Landmarks, scratch: Scratch): Steps<IntList | null> {
    const { search, graph, lastLegs } = this;
    const { labels, frontier } = scratch;
    const home = graph.tiling.clusterOf(search.start);
    const { nodes } = graph.clusters[home];
    const firstLegs = this.legsIn(home, [search.start], false);
    const isRepriced = search.moves.extraCost !== null || this.shut.size > 0;
    const successors = (node: number): Moves => graph.successors(node, isRepriced ? this.repricer(node) : undefined);
    const estimate = this.estimate(landmarks);
    const wave = new BestFirst({ size: labels.size, successors, predecessors: successors }, scratch, {
      estimate,
      mayReopen: false,
    });
    for (const [index, leg] of firstLegs.entries()) if (leg !== null) wave.offer(nodes[index], leg.cost);

    let [exit, least] = [NONE, Infinity];
    yield* wave.run(search.budget, (node) => {
      if (this.ends.size > 0) for (let side = 0; side < 2; side++) this.joinEnds(graph.clusterOf(node, side));
      const cost = labels.costOf(node) + (lastLegs.get(node)?.cost ?? Infinity);
      if (cost < least) [exit, least] = [node, cost];
      return frontier.priority >= least;
    });
    if (exit === NONE) return null;

    const passed = labels.routeTo(exit, scratch.route);
    const route = new IntList(CLUSTER_SIDE * (passed.length + 2));
    const follow = ({ steps }: Leg): void => graph.follow(steps, 0, route);
    route.push(search.start);
    follow(firstLegs[nodes.indexOf(passed.get(0))] as Leg);
    for (let index = 1; index < passed.length; index++) graph.unpack(passed.get(index - 1), passed.get(index), route);
    follow(lastLegs.get(exit) as Leg);
    return route;
  }

  private estimate(landmarks: Landmarks): (node: number) => number {
    const { board, moves, target } = this.search;
    const { positions } = this.graph;
    const open = openGround(moves, target);
    if (this.ends.size > MOST_AIMED_AT) return (node) => WEIGHT * open.at(positions.get(node));
    for (const cluster of this.ends.keys()) this.joinEnds(cluster);
    const rest = (node: number): number =>
      (this.lastLegs.get(node) as Leg).cost + deferredCost(board, positions.get(node));
    const bound = landmarks.boundTo(this.lastLegs.keys(), rest, board.isReversible);
    return (node) => WEIGHT * Math.max(bound(node), open.at(positions.get(node)));
  }

  private joinEnds(cluster: number): void {
    const { lastLegs, search } = this;
    const ends = this.ends.get(cluster)?.filter((end) => search.target.has(end));
    if (ends === undefined) return;
    this.ends.delete(cluster);
    const { nodes } = this.graph.clusters[cluster];
    for (const [index, leg] of this.legsIn(cluster, ends, true).entries()) {
      if (leg !== null && leg.cost < (lastLegs.get(nodes[index])?.cost ?? Infinity)) lastLegs.set(nodes[index], leg);
    }
  }

  private legsIn(cluster: number, sources: readonly number[], isBackward: boolean): (Leg | null)[] {
    const { legFinder, clusters, positions } = this.graph;
    const before = legFinder.work;
    legFinder.enter(cluster, isBackward);
    const legs = legFinder.legs(
      sources,
      clusters[cluster].nodes.map((node) => positions.get(node)),
    );
    this.search.budget.spend(Math.ceil(legFinder.work - before));
    return legs;
  }

  /**
   * Adds the extra costs along a leg. A forbidden step may be avoided by a detour later, so it only adds the leg's cost
   * once more.
   */
  private repricer(node: number): (cost: number, steps: Uint8Array, firstStep: number) => number {
    const { moves, grid } = this.search;
    const { shut } = this;
    this.search.budget.spend(REPRICING_STEPS);
    return (cost, steps, firstStep) => {
      let sum = cost;
      for (let step = firstStep, from = this.graph.positions.get(node); steps[step] !== LEG_END; step++) {
        const to = grid.step(from, steps[step]);
        if (shut.size > 0 && shut.has(to)) return Infinity;
        const extra = moves.extraCostOf(from, to);
        sum += extra === Infinity ? cost : extra;
        from = to;
      }
      return sum;
    };
  }
}
