import { type Crowd, type CrowdOptions, createCrowd, type Maze, solve, type Unit } from "@bearings/core";
import { frameOf } from "./frame.ts";
import type { Trip } from "./trips.ts";

export interface TrialOptions extends CrowdOptions {
  readonly maxSteps: number;
}

export interface CrowdFigures {
  readonly units: number;
  readonly arrived: number;
  readonly moving: number;
  readonly stuck: number;
  readonly unreachable: number;
  readonly steps: number;
  /**
   * Totals for the units that arrived: the steps until each arrived for the last time, and the moves that each would
   * need alone.
   */
  readonly unitSteps: number;
  readonly loneSteps: number;
}

/** A crowd that walks on an unchanging map until every unit has arrived, or none is making progress. */
export class CrowdTrial {
  readonly map: Maze;
  readonly trips: readonly Trip[];
  readonly crowd: Crowd;
  readonly maxSteps: number;
  steps = 0;
  private readonly options: CrowdOptions;
  private readonly units: readonly Unit[];
  private readonly arrivals: Int32Array;
  private hasStopped = false;

  constructor(map: Maze, trips: readonly Trip[], { maxSteps, ...options }: TrialOptions) {
    this.map = map;
    this.trips = trips;
    this.maxSteps = maxSteps;
    this.options = options;
    this.crowd = createCrowd(map, options);
    this.units = trips.map((trip) => this.crowd.add(trip));
    this.arrivals = new Int32Array(trips.length);
  }

  get isOver(): boolean {
    if (this.steps >= this.maxSteps || this.hasStopped) return true;
    return this.units.every(({ status }) => status === "arrived" || status === "unreachable");
  }

  step(): void {
    this.steps++;
    for (const [index, unit] of this.units.entries()) if (!unit.arrived) this.arrivals[index] = this.steps;
    this.hasStopped = this.crowd.step() === 0;
  }

  /** The figures so far. This is slow, since it solves each unit's trip. */
  figures(): CrowdFigures {
    const { map, units, steps } = this;
    const { diagonals, diagonalCost } = this.options;
    let [unitSteps, loneSteps] = [0, 0];
    for (const [index, { at: from, to }] of this.trips.entries()) {
      if (!units[index].arrived) continue;
      unitSteps += this.arrivals[index];
      loneSteps += solve(map, { from, to, diagonals, diagonalCost, path: "none" }).moves;
    }
    return { units: units.length, ...frameOf(map, this.crowd).counts, steps, unitSteps, loneSteps };
  }
}
