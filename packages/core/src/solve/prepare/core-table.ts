import { NONE } from "../../maze/directions.ts";
import type { Budget, Steps } from "../../run/run.ts";
import { ROUNDING } from "../engine/goals.ts";
import { Climb, type Crossing } from "./climb.ts";
import type { Hierarchy } from "./contract.ts";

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
    const { core, places, edges } = this.hierarchy;
    const climb = new Climb(edges);
    for (let a = 0; a < core.length; a++) {
      yield* climb.spreadFrom(core[a], budget);
      for (let b = 0; b < core.length; b++) {
        this.distances[core.length * a + b] = climb.distances[core[b]];
        if (a !== b) this.onward[core.length * a + b] = places[climb.parents[core[b]]];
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
      const toBeat = toGate[gate] + ROUNDING;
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
