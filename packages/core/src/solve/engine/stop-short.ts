import { NONE } from "../../maze/directions.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { ROUNDING, withRounding } from "./goals.ts";
import { found, GAVE_UP, type Outcome, type Search, UNREACHABLE } from "./search.ts";

/** How far round a goal to look for a tile that one can stand on. */
const WIDEST_RING = 64;

/** The options that let a best-first search end short of its goal: `maxCost` and `partial`. */
export class StopShort {
  private readonly search: Search;
  private readonly isPartial: boolean;
  private readonly costLimit: number;
  private closest: number;
  private closestGap: number = Infinity;
  private wasCutOff = false;

  constructor(search: Search) {
    this.search = search;
    this.isPartial = search.query.partial;
    this.costLimit = withRounding(search.query.maxCost);
    this.closest = search.start;
  }

  /** Whether a node with this g and h is too dear to consider. */
  rulesOut(g: number, h: number): boolean {
    // A partial route may end anywhere, so only what it has cost so far can rule it out.
    if (g + h <= this.costLimit || (this.isPartial && g <= this.costLimit)) return false;
    this.wasCutOff = true;
    return true;
  }

  /** Takes note of an expanded node that is no goal. */
  consider(node: number): void {
    if (!this.isPartial) return;
    const { search } = this;
    const gap = search.goals.distance(search.positionOf(node), this.closestGap + 1);
    const gain = this.closestGap - gap;
    if (gain > ROUNDING || (gain > -ROUNDING && search.tree.costTo(node) < search.tree.costTo(this.closest))) {
      this.closest = node;
      this.closestGap = gap;
    }
  }

  /** For a search that has come to a goal, or as near to one as anybody can stand. */
  arrival(node: number): Outcome {
    const { search } = this;
    const route = search.tree.routeTo(node);
    const isThere = !this.isPartial || search.goals.distance(search.positionOf(node)) <= search.query.within + ROUNDING;
    return isThere ? found(route) : { status: "partial", route };
  }

  /** For a search whose frontier has run out. */
  outcome(): Outcome {
    if (this.isPartial) return { status: "partial", route: this.search.tree.routeTo(this.closest) };
    return this.wasCutOff ? GAVE_UP : UNREACHABLE;
  }
}

/**
 * No tile that one can stand on is nearer to a goal than this. A walk up to a tree can end as soon as it is that near,
 * without searching the rest of the map.
 */
export function leastGap(graph: MoveGraph, goals: readonly Point[]): number {
  const { board, grid, movement } = graph;
  if (!board.hasWallTiles) return 0;
  // Diamonds have two rows to a step.
  const ringsInStep = grid.hasCorners && !grid.isSquare ? 2 : 1;
  let least = WIDEST_RING;
  for (const goal of goals) {
    for (let ring = 0; ring < least * ringsInStep; ring++) {
      for (let y = -ring; y <= ring; y++) {
        for (let x = -ring; x <= ring; x += Math.abs(y) === ring ? 1 : 2 * ring) {
          const tile = grid.positionOf(goal.x + x, goal.y + y);
          if (tile === NONE || !graph.canStand(tile)) continue;
          least = Math.min(least, grid.distance(goal.x + x, goal.y + y, goal.x, goal.y, movement.diagonalLength));
        }
      }
    }
  }
  return least;
}
