import type { Budget, Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { Scratch } from "../search/scratch.ts";
import { type Hierarchy, upwardGraph } from "./contract.ts";

/** Crosses a small core without searching, by a table of the shortest routes between all its nodes. */
export class CoreTable {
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

  *build(budget: Budget): Steps<this> {
    const { core, places } = this.hierarchy;
    const graph = upwardGraph(this.hierarchy);
    const scratch = new Scratch(graph.size);
    const wave = new BestFirst(graph, scratch);
    for (let a = 0; a < core.length; a++) {
      scratch.clear();
      wave.offer(core[a], 0, core[a]);
      yield* wave.run(budget);
      for (let b = 0; b < core.length; b++) {
        this.distances[core.length * a + b] = wave.labels.costOf(core[b]);
        this.onward[core.length * a + b] = places[Math.max(wave.labels.parentOf(core[b]), 0)];
      }
    }
    return this;
  }

  /** The distance between two core nodes. */
  between(from: number, to: number): number {
    const { core, places } = this.hierarchy;
    return this.distances[core.length * places[from] + places[to]];
  }

  /** The next node on the shortest route from one core node to another. */
  after(from: number, to: number): number {
    const { core, places } = this.hierarchy;
    return core[this.onward[core.length * places[to] + places[from]]];
  }
}
