import { countDirections, NONE } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Agent } from "./agent.ts";
import type { Occupancy } from "./occupancy.ts";

/** The results of `onwards` where a corridor has no single next position. */
const DEAD_END = -1;
const JUNCTION = -2;

/**
 * Two agents cannot pass in a corridor one tile wide, and pushing only moves the conflict along it. So one backs away
 * to a junction and pulls the other after it, and there they change order. From Okumura, "Improving LaCAM for Scalable
 * Eventually Optimal Multi-Agent Pathfinding" (IJCAI 2023).
 */
export class SwapRule {
  private readonly graph: MoveGraph;
  private readonly standing: Occupancy;

  constructor(graph: MoveGraph, standing: Occupancy) {
    this.graph = graph;
    this.standing = standing;
  }

  /** The agent that this one should pull backwards instead of going on to `wanted`. It is nearly always null. */
  partnerOf(agent: Agent, wanted: number): Agent | null {
    const here = agent.position;
    if (wanted === here || !this.graph.canStand(here)) return null;
    const isLast = agent.table.isEnd(wanted);
    if (!isLast && this.onwards(here, wanted) === JUNCTION) return null;

    const ahead = this.standing.at(wanted);
    const isFacing = ahead?.next === NONE && this.mustPass(agent, ahead, here, wanted);
    if (isFacing && this.graph.successors(wanted).costOf(here) < Infinity && this.leadsToJunction(wanted, here))
      return ahead;

    // At a corridor's entrance, let an agent that has to go deeper into it enter first.
    if (this.onwards(wanted, here) !== JUNCTION) return null;
    const { nodes, count } = this.graph.predecessors(here);
    for (const position of nodes.slice(0, count)) {
      const behind = position === wanted ? null : this.standing.at(position);
      const isComing = behind !== null && behind.table.knownCostFrom(here) < behind.table.knownCostFrom(position);
      if (isComing && this.mustPass(behind, agent, here, wanted)) return behind;
    }
    return null;
  }

  /** Whether pushing `front` on from `to` would leave the two in the wrong order, with no junction on the way. */
  mustPass(back: Agent, front: Agent, from: number, to: number): boolean {
    // Agents with one goal trade places instead.
    if (back.isStranded || back.goal === front.goal) return false;
    let [near, far] = [from, to];
    while (back.table.knownCostFrom(far) < back.table.knownCostFrom(near)) {
      const next = this.onwards(near, far);
      if (next === JUNCTION) return false;
      if (next === DEAD_END) return front.isStranded || front.costFrom(near) < front.costFrom(far);
      [near, far] = [far, next];
    }
    return back.table.isEnd(near) && front.costFrom(near) < front.costFrom(far);
  }

  private leadsToJunction(from: number, to: number): boolean {
    let [near, far] = [from, to];
    // Only one-way moves can lead into a ring that does not come back to `from`.
    for (let left = this.graph.size; far >= 0 && far !== from && left > 0; left--) {
      [near, far] = [far, this.onwards(near, far)];
    }
    return far === JUNCTION;
  }

  /**
   * The only way on from `to` for an agent that came from `from`. A dead end whose agent has arrived does not count as
   * a way.
   */
  private onwards(from: number, to: number): number {
    const { nodes, count } = this.graph.successors(to);
    let onward = DEAD_END;
    for (let move = 0; move < count; move++) {
      const way = nodes[move];
      if (way === from || way === onward || this.isOccupiedDeadEnd(way)) continue;
      if (onward !== DEAD_END) return JUNCTION;
      onward = way;
    }
    return onward;
  }

  private isOccupiedDeadEnd(position: number): boolean {
    return this.standing.at(position)?.isAtTarget === true && countDirections(this.graph.stepsFrom(position)) === 1;
  }
}
