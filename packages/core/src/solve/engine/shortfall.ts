import { NONE } from "../../maze/directions.ts";
import { canStand } from "../query.ts";
import { ROUNDING } from "./goals.ts";
import { GAVE_UP, type Outcome, type Search, UNREACHABLE } from "./search.ts";

/** How far round a walled-in goal to look for floor. */
const WIDEST_RING = 64;

/** The options that let a best-first search end short of its goal: `maxCost` and `partial`. */
export class Shortfall {
  private readonly search: Search;
  private readonly isPartial: boolean;
  private readonly costLimit: number;
  private readonly leastGap: number;
  private closest: number;
  private wasCutOff = false;

  constructor(search: Search) {
    this.search = search;
    this.isPartial = search.query.partial;
    this.costLimit = search.query.maxCost * (1 + ROUNDING);
    this.leastGap = this.isPartial ? leastGap(search) : 0;
    this.closest = search.start;
  }

  /** Whether a position with this g and h is too dear to consider. */
  rulesOut(g: number, h: number): boolean {
    // A partial route may end anywhere, so only what it has cost so far can rule it out.
    if (g + h <= this.costLimit || (this.isPartial && g <= this.costLimit)) return false;
    this.wasCutOff = true;
    return true;
  }

  /** Takes note of an expanded position that is no goal. True if no partial route could end at a better one. */
  settlesFor(position: number): boolean {
    if (!this.isPartial) return false;
    const { goals, tree } = this.search;
    const gap = goals.distance(position);
    const gain = goals.distance(this.closest) - gap;
    if (gain > ROUNDING || (gain > -ROUNDING && tree.costTo(position) < tree.costTo(this.closest))) {
      this.closest = position;
    }
    return this.leastGap > 0 && gap <= this.leastGap + ROUNDING;
  }

  outcome(): Outcome {
    if (this.isPartial) return { status: "partial", route: this.search.tree.routeTo(this.closest) };
    return this.wasCutOff ? GAVE_UP : UNREACHABLE;
  }
}

/**
 * No tile that one can stand on is nearer to a goal than this. A walk up to a tree can end as soon as it is that near,
 * without searching the rest of the map.
 */
function leastGap({ query, grid, goals }: Search): number {
  if (query.board.shape !== "blocks" || goals.positions.length > 1) return 0;
  const goalX = grid.xOf(goals.positions[0]);
  const goalY = grid.yOf(goals.positions[0]);
  let least = WIDEST_RING;
  for (let ring = 0; ring < least; ring++) {
    for (let y = goalY - ring; y <= goalY + ring; y++) {
      const stride = Math.abs(y - goalY) === ring ? 1 : 2 * ring;
      for (let x = goalX - ring; x <= goalX + ring; x += stride) {
        const tile = grid.positionOf(x, y);
        if (tile !== NONE && canStand(query, tile)) least = Math.min(least, goals.distance(tile));
      }
    }
  }
  return least;
}
