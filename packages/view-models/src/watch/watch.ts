import { excessOver } from "@bearings/core/internal/analyze";
import type { Track } from "../time/timeline.ts";
import type { CarvingLane } from "./carving-lane.ts";
import type { Lane } from "./lane.ts";
import type { SearchLane } from "./search-lane.ts";

/** Algorithms that take their steps together, while their traces stream in and afterwards. */
abstract class LaneGroup<Kind extends Lane> implements Track {
  readonly lanes: readonly Kind[];
  /** `stopped`: cancelled or failed, with whatever had arrived by then. */
  status: "running" | "finished" | "stopped" = "running";
  /** The lane that seeks first. It rotates, so that no lane is starved when time is short. */
  private firstLane = 0;

  constructor(lanes: readonly Kind[]) {
    this.lanes = lanes;
  }

  get length(): number {
    return Math.max(...this.lanes.map(({ length }) => length));
  }

  get isComplete(): boolean {
    return this.status !== "running";
  }

  get isTruncated(): boolean {
    return this.lanes.some((lane) => lane.isTruncated);
  }

  /** Where a student's program goes wrong. */
  get stops(): number[] {
    return this.lanes.flatMap(({ program }) => program?.findings ?? []).map(({ step }) => step);
  }

  seek(step: number, shouldStop: () => boolean): boolean {
    const { lanes } = this;
    this.firstLane = (this.firstLane + 1) % lanes.length;
    return !lanes
      .map((_, turn) => lanes[(this.firstLane + turn) % lanes.length].seek(step, shouldStop))
      .includes(false);
  }

  stepFrom(time: number, direction: 1 | -1): number {
    return Math.floor(time) + direction;
  }
}

export class CarvingWatch extends LaneGroup<CarvingLane> {
  readonly kind = "carving";
}

/** How a solver stands in a race. */
export interface LaneStanding {
  readonly lane: SearchLane;
  /** Its visits so far, as a share of the most that any lane makes. */
  readonly workShare: number;
  /** What its route costs beyond the cheapest, once it has shown one. */
  readonly excess: ReturnType<typeof excessOver> | undefined;
}

export class SearchWatch extends LaneGroup<SearchLane> {
  readonly kind = "search";
  /** The cost of a cheapest route, once that is known. */
  leastCost: number | undefined = undefined;

  standings(): LaneStanding[] {
    const { lanes, leastCost } = this;
    const most = Math.max(1, ...lanes.map((lane) => lane.outcome?.visited ?? lane.visited));
    return lanes.map((lane) => {
      const { result } = lane;
      const least = result?.shortest ? result.cost : leastCost;
      const excess = result?.status === "found" && least !== undefined ? excessOver(least, result.cost) : undefined;
      return { lane, workShare: lane.visited / most, excess };
    });
  }
}

export type Watch = CarvingWatch | SearchWatch;
