import { NONE } from "../../maze/directions.ts";
import type { Budget, Steps } from "../../run/run.ts";
import { ROUNDING } from "../engine/goals.ts";
import { Climb, type Crossing } from "./climb.ts";
import type { Hierarchy } from "./contract.ts";
import type { Network } from "./network.ts";

const LANDMARKS = 8;

/** Counting the estimate this much more sends ties to the node nearer the goal. It is just above the rounding of a sum. */
const TIE_BREAK = 1 + 2 ** -36;

/**
 * Crosses a large core by A* with landmarks (Goldberg and Harrelson). If a landmark is 90 from the goal and 20 from
 * here, then the goal is at least 70 away: a bound that, unlike a straight line, knows about walls.
 */
export class LandmarkSearch implements Crossing {
  private readonly network: Network;
  private readonly hierarchy: Hierarchy;
  /** At `LANDMARKS * place + landmark`. A region that the landmark cannot reach has 0 throughout. */
  private readonly distances: Float64Array;
  private readonly toGoal: Float64Array = new Float64Array(LANDMARKS);
  /** For each place, the priority of its newest entry on the frontier. */
  private readonly priorities: Float64Array;
  private goal: number = NONE;

  constructor(network: Network, hierarchy: Hierarchy) {
    const { core } = hierarchy;
    this.network = network;
    this.hierarchy = hierarchy;
    this.priorities = new Float64Array(core.length);
    this.distances = new Float64Array(core.length * LANDMARKS);
  }

  /** Each landmark is the node farthest from those before it. The first is the farthest from the middle of the map. */
  *build(budget: Budget): Steps {
    const { core, edges } = this.hierarchy;
    const climb = new Climb(edges);
    const nearest = new Float64Array(core.length).fill(Infinity);
    let source = core[core.length >> 1];
    for (let landmark = NONE; landmark < LANDMARKS; landmark++) {
      yield* climb.spreadFrom(source, budget);
      let farthest = 0;
      for (let place = 0; place < core.length; place++) {
        const distance = climb.distances[core[place]] < Infinity ? climb.distances[core[place]] : 0;
        if (landmark !== NONE) this.distances[LANDMARKS * place + landmark] = distance;
        nearest[place] = landmark === 0 ? distance : Math.min(nearest[place], distance);
        if (nearest[place] > nearest[farthest]) farthest = place;
      }
      source = core[farthest];
    }
  }

  cross(forward: Climb, backward: Climb, toBeat: number): number {
    const { first, end, targets, lengths } = this.hierarchy.edges;
    const { heap, gates, distances } = forward;
    let best = toBeat;
    let meeting = NONE;
    this.aimAt(backward);
    heap.clear();
    for (let index = 0; index < gates.length; index++) this.queue(forward, gates.get(index));

    while (heap.leastKey() < best - ROUNDING) {
      const priority = heap.leastKey();
      const node = heap.pop();
      if (priority > this.priorities[this.hierarchy.places[node]]) continue;
      forward.visited++;
      const g = distances[node];
      if (g + backward.distances[node] < best) {
        best = g + backward.distances[node];
        meeting = node;
      }
      for (let slot = first[node]; slot < end[node]; slot++) {
        if (g + lengths[slot] + ROUNDING >= distances[targets[slot]]) continue;
        forward.reach(targets[slot], node, g + lengths[slot]);
        this.queue(forward, targets[slot]);
      }
    }
    return meeting;
  }

  private queue({ heap, distances }: Climb, node: number): void {
    const priority = distances[node] + TIE_BREAK * this.estimate(node);
    this.priorities[this.hierarchy.places[node]] = priority;
    heap.push(node, priority);
  }

  private aimAt({ origin, gates, distances: fromGate }: Climb): void {
    const { toGoal, distances } = this;
    this.goal = origin;
    toGoal.fill(Infinity);
    for (let index = 0; index < gates.length; index++) {
      const row = LANDMARKS * this.hierarchy.places[gates.get(index)];
      const rest = fromGate[gates.get(index)];
      for (let landmark = 0; landmark < LANDMARKS; landmark++) {
        toGoal[landmark] = Math.min(toGoal[landmark], distances[row + landmark] + rest);
      }
    }
  }

  /** A lower bound on the way from a core node to the goal. */
  private estimate(node: number): number {
    const { toGoal, distances, network } = this;
    const row = LANDMARKS * this.hierarchy.places[node];
    let bound = network.leastLength(network.positions[node], this.goal);
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const gap = Math.abs(distances[row + landmark] - toGoal[landmark]);
      if (gap > bound) bound = gap;
    }
    return bound;
  }
}
