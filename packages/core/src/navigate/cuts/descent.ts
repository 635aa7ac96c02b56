import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";

/**
 * All the ways from one entrance to the exits, cut into stages so that a question about a few tiles stays local.
 *
 * A position's level is its moves from the nearest exit, and a move lowers it by at most 1. Its stage is the highest
 * level that a walk from the entrance to it can keep at or above. So whatever happens at stages up to s, the positions of
 * higher stages can still be reached, and every walk onwards passes a gate of s: a position by which that stage is entered.
 */
export class Descent {
  /** NONE for a position that is on no way from the entrance to an exit. */
  readonly stages: Int32Array;
  /** The gates of all stages, the highest first. Those of stage s run from `gatesEnd[s + 1]` to `gatesEnd[s]`. */
  readonly gates: IntList = new IntList();
  readonly gatesEnd: Int32Array;

  /** The entrance must have a level. Takes one flood. */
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
