import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";

/**
 * All the ways from one entrance to the exits, divided into stages so that a query about a few tiles stays local.
 *
 * A position's level is its number of moves from the nearest exit, so a move lowers it by at most 1. Its stage is the
 * highest level that some walk from the entrance to it never drops below. So if only stages up to s are changed, the
 * positions of higher stages can still be reached. Every walk onwards then passes a gate of s, which is a position by
 * which that stage is entered.
 */
export class Descent {
  /** Each position's stage, or NONE if it is on no way from the entrance to an exit. */
  readonly stages: Int32Array;
  /** The gates of all stages, the highest first. Those of stage s run from `gatesEnd[s + 1]` to `gatesEnd[s]`. */
  readonly gates: IntList = new IntList();
  readonly gatesEnd: Int32Array;

  /** The entrance must have a level. Building takes one flood fill. */
  constructor(graph: MoveGraph, levels: Int32Array, entrance: number) {
    const stages = new Int32Array(graph.size).fill(NONE);
    const { gates } = this;
    const pending = new IntList();
    this.stages = stages;
    this.gatesEnd = new Int32Array(levels[entrance] + 2);
    gates.push(entrance);
    stages[entrance] = levels[entrance];
    for (let stage = levels[entrance]; stage >= 0; stage--) {
      this.gatesEnd[stage] = gates.length;
      for (let gate = this.gatesEnd[stage + 1]; gate < gates.length; gate++) pending.push(gates.get(gate));
      while (stage > 0 && pending.length > 0) {
        const { nodes, count } = graph.successors(pending.pop());
        for (let move = 0; move < count; move++) {
          const next = nodes[move];
          if (stages[next] !== NONE || levels[next] === NONE) continue;
          stages[next] = Math.min(levels[next], stage);
          (levels[next] < stage ? gates : pending).push(next);
        }
      }
    }
  }
}
