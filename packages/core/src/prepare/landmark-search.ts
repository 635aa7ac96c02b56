import { NONE } from "../maze/directions.ts";
import type { Graph } from "../movement/moves.ts";
import { Budget, type Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { isLess } from "../search/rounding.ts";
import { Scratch } from "../search/scratch.ts";
import type { Climb, Crossing } from "./climb.ts";
import { coreGraph, type Hierarchy } from "./contract.ts";
import { Landmarks } from "./landmarks.ts";
import type { Network } from "./network.ts";

const LANDMARKS = 12;

/** Crosses a core that is too large for a table, by A* with landmarks. */
export class LandmarkSearch implements Crossing {
  private readonly network: Network;
  private readonly hierarchy: Hierarchy;
  private readonly graph: Graph;
  private readonly landmarks: Landmarks;
  private readonly scratch: Scratch;

  constructor(network: Network, hierarchy: Hierarchy) {
    const { size, successors } = coreGraph(hierarchy);
    const regionOf = (place: number): number => network.regionOf(network.positions[hierarchy.core[place]]);
    this.network = network;
    this.hierarchy = hierarchy;
    this.graph = coreGraph(hierarchy);
    this.landmarks = new Landmarks({ size, leastCost: 1 / 64, neighbours: successors, regionOf }, LANDMARKS);
    this.scratch = new Scratch(size);
  }

  build(budget: Budget): Steps {
    return this.landmarks.build(budget);
  }

  cross(forward: Climb, backward: Climb, toBeat: number, ends: readonly number[]): number {
    const { network, scratch } = this;
    const { core, places } = this.hierarchy;
    const { labels, frontier } = scratch;
    const restFrom = (place: number): number => backward.distances[core[place]];
    const bound = this.landmarks.boundTo(
      backward.gates.view().map((gate) => places[gate]),
      restFrom,
    );
    const estimate = (place: number): number =>
      Math.max(bound(place), ends.length === 1 ? network.leastLength(network.positions[core[place]], ends[0]) : 0);
    const wave = new BestFirst(this.graph, scratch, { estimate });
    scratch.clear();
    for (const gate of forward.gates.view()) wave.offer(places[gate], forward.distances[gate]);

    let best = toBeat;
    let meeting = NONE;
    wave.advance(new Budget(), (place) => {
      forward.visited++;
      if (labels.costOf(place) + restFrom(place) < best) {
        best = labels.costOf(place) + restFrom(place);
        meeting = place;
      }
      return !isLess(frontier.priority, best);
    });
    for (let place = meeting; place !== NONE && labels.parentOf(place) !== NONE; place = labels.parentOf(place)) {
      forward.reach(core[place], core[labels.parentOf(place)], labels.costOf(place));
    }
    return meeting === NONE ? NONE : core[meeting];
  }
}
