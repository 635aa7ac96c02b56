import type { Point } from "../../maze/shapes/grid.ts";
import { TOUCH } from "./geometry.ts";
import type { Ground } from "./ground.ts";

export interface Lines<Step> {
  /** Whether one line may replace the steps of a walk between two of its indexes. */
  canReplace(walk: readonly Step[], first: number, last: number): boolean;
}

/**
 * String pulling. From each waypoint, it looks for a far step that a straight line reaches, by doubling the stride
 * until one fails and then halving it. Testing a line takes time in proportion to its length, so trying every step
 * would take quadratic time.
 */
export function pullTaut<Step>(walk: readonly Step[], lines: Lines<Step>): Step[] {
  const waypoints = [walk[0]];
  for (let anchor = 0; anchor < walk.length - 1; waypoints.push(walk[anchor])) {
    let reached = anchor + 1;
    let isGrowing = true;
    for (let stride = 1; stride >= 1 && reached < walk.length - 1; stride = isGrowing ? 2 * stride : stride >> 1) {
      const next = Math.min(reached + stride, walk.length - 1);
      if (lines.canReplace(walk, anchor, next)) reached = next;
      else isGrowing = false;
    }
    anchor = reached;
  }
  return waypoints;
}

/** A line may replace others if it is clear, costs no more, and crosses no tile that costs more than all of theirs. */
export const linesFor = (ground: Ground): Lines<Point> => ({
  canReplace(walk: readonly Point[], first: number, last: number): boolean {
    const cost = ground.costOf(walk[first], walk[last]);
    if (cost === Infinity || ground.isEven) return cost < Infinity;
    const { highestCost } = ground;
    let [before, highestBefore] = [0, 0];
    for (let index = first; index < last; index++) {
      before += ground.costOfClearLine(walk[index], walk[index + 1]);
      highestBefore = Math.max(highestBefore, ground.highestCost);
    }
    return cost <= before * (1 + TOUCH / 64) && highestCost <= highestBefore;
  },
});
