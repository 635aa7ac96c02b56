import { NONE } from "../maze/directions.ts";
import type { Budget, Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { withRounding } from "../search/rounding.ts";
import { Scratch } from "../search/scratch.ts";
import type { Climb, Crossing } from "./climb.ts";
import { coreGraph, type Hierarchy } from "./contract.ts";

/** Crosses a small core without searching, by a table of the shortest routes between all its nodes. */
export class CoreTable implements Crossing {
  private readonly hierarchy: Hierarchy;
  /** At `size * a + b`, for two places in the core: their distance, and the place after b on the way to a. */
  private readonly distances: Float64Array;
  private readonly onward: Uint16Array;

  constructor(hierarchy: Hierarchy) {
    const { core } = hierarchy;
    this.hierarchy = hierarchy;
    this.distances = new Float64Array(core.length ** 2);
    this.onward = new Uint16Array(core.length ** 2);
  }

  *build(budget: Budget): Steps {
    const graph = coreGraph(this.hierarchy);
    const scratch = new Scratch(graph.size);
    const wave = new BestFirst(graph, scratch);
    for (let a = 0; a < graph.size; a++) {
      scratch.clear();
      wave.offer(a, 0);
      yield* wave.run(budget);
      for (let b = 0; b < graph.size; b++) {
        this.distances[graph.size * a + b] = wave.labels.costOf(b);
        this.onward[graph.size * a + b] = wave.labels.parentOf(b);
      }
    }
  }

  cross(forward: Climb, backward: Climb, toBeat: number): number {
    const { distances, onward } = this;
    const { core, places } = this.hierarchy;
    this.dropNeedlessGates(forward);
    this.dropNeedlessGates(backward);
    let best = toBeat;
    let entrance = NONE;
    let exit = NONE;
    for (let b = 0; b < backward.gates.length; b++) {
      const to = backward.gates.get(b);
      const row = core.length * places[to];
      const rest = backward.distances[to];
      for (let f = 0; f < forward.gates.length; f++) {
        const from = forward.gates.get(f);
        const length = forward.distances[from] + distances[row + places[from]] + rest;
        if (length >= best) continue;
        best = length;
        entrance = from;
        exit = to;
      }
    }

    for (let node = entrance; node !== exit; ) {
      const row = core.length * places[exit];
      const next = core[onward[row + places[node]]];
      forward.reach(next, node, best - backward.distances[exit] - distances[row + places[next]]);
      node = next;
    }
    return exit;
  }

  /** A gate adds nothing if the way to it through a nearer gate is as short. Gates come nearest first. */
  private dropNeedlessGates({ gates, distances: toGate }: Climb): void {
    const { core, places } = this.hierarchy;
    let kept = 0;
    for (let index = 0; index < gates.length; index++) {
      const gate = gates.get(index);
      const toBeat = withRounding(toGate[gate]);
      let nearer = 0;
      for (; nearer < kept; nearer++) {
        const other = gates.get(nearer);
        if (toGate[other] + this.distances[core.length * places[other] + places[gate]] <= toBeat) break;
      }
      if (nearer === kept) gates.set(kept++, gate);
    }
    gates.length = kept;
  }
}
