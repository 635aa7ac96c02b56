import { NONE } from "../../maze/directions.ts";
import type { Agent } from "./agent.ts";

/** Which agent is on each position. There is at most one. */
export class Occupancy {
  private readonly indexes: Int32Array;
  private readonly agents: (Agent | null)[] = [];
  private readonly unused: number[] = [];

  constructor(size: number) {
    this.indexes = new Int32Array(size).fill(NONE);
  }

  at(position: number): Agent | null {
    const index = this.indexes[position];
    return index === NONE ? null : this.agents[index];
  }

  put(position: number, agent: Agent): void {
    if (this.indexes[position] === NONE) this.indexes[position] = this.unused.pop() ?? this.agents.length;
    this.agents[this.indexes[position]] = agent;
  }

  /** Frees a position, which must be occupied. */
  vacate(position: number): void {
    const index = this.indexes[position];
    this.indexes[position] = NONE;
    this.agents[index] = null;
    this.unused.push(index);
  }
}
