import type { Board } from "../maze/board.ts";
import { cutsCorners, type Movement } from "../movement/movement.ts";
import { Budget, type Steps } from "../run/run.ts";
import { type Estimate, openGround } from "../search/estimate.ts";
import { goalAt } from "../search/goals.ts";
import { isLess } from "../search/rounding.ts";
import { Target } from "../search/target.ts";
import { GAVE_UP, type Guide, type Outcome, type Search } from "../solve/search.ts";
import { MapLandmarks } from "./map-landmarks.ts";
import { buildIndex, type RouteIndex } from "./route-index.ts";

/** The index joins each end to its graph. With more ends than this, one search is faster. */
const MOST_ENDS = 64;

/**
 * The number of landmarks. With an index there are fewer, since they are then a fallback and the index needs the
 * memory.
 */
const LANDMARKS_ALONE = 16;
const LANDMARKS_BESIDE_INDEX = 8;

/** A query spends this many steps on repairing landmarks, plus as many as the last search visited. */
const LEAST_REPAIR = 2048;

/** `build` places the landmarks again once this share of the map has been edited. */
const EDITS_WORTH_REBUILDING = 1 / 256;

/**
 * The exact planner. It has landmarks for every map. A map of plain walls and floor also gets an index, which lasts
 * until the first edit.
 */
export class ExactGuide implements Guide {
  private readonly board: Board;
  private readonly movement: Movement;
  private landmarks: MapLandmarks | null = null;
  private index: RouteIndex | null = null;
  private revision = -1;
  private lastVisited = 0;

  constructor(board: Board, movement: Movement) {
    this.board = board;
    this.movement = movement;
  }

  get isStale(): boolean {
    return this.revision !== this.board.revision;
  }

  *build(budget: Budget): Steps {
    const { board, movement } = this;
    const takesIndex = (): boolean =>
      !cutsCorners(movement) && board.isUniform && board.isReversible && !board.hasLinks && !board.grid.wrap;
    this.index = null;
    if (this.landmarks === null || this.landmarks.editCount > EDITS_WORTH_REBUILDING * board.grid.size) {
      this.landmarks = new MapLandmarks(board, movement, takesIndex() ? LANDMARKS_BESIDE_INDEX : LANDMARKS_ALONE);
      yield* this.landmarks.build(budget);
    }
    while (!this.landmarks.repair(budget)) yield;

    this.revision = board.revision;
    if (!takesIndex()) return;
    // An edit makes the index useless, so building stops at the first one.
    for (const steps = buildIndex(board, movement, budget); !this.isStale && this.index === null; ) {
      const next = steps.next();
      if (next.done) this.index = next.value;
      else yield;
    }
  }

  *route(search: Search): Steps<Outcome | null> {
    const outcome = this.byIndex(search);
    if (outcome !== null) return outcome;
    const { budget } = search;
    const landmarks = this.landmarks as MapLandmarks;
    for (let left = LEAST_REPAIR + this.lastVisited; left > 0; ) {
      const steps = Math.max(Math.min(left, budget.left), 1);
      const slice = new Budget(steps);
      const isDone = landmarks.repair(slice);
      left = isDone ? 0 : left - steps;
      if (budget.spend(steps - slice.left) && left > 0) yield;
    }
    return null;
  }

  noteWork(visited: number): void {
    this.lastVisited = visited;
  }

  sharpen({ target, start }: Search, open: Estimate): Estimate {
    const ends = target.has(start) ? null : target.ends;
    return ends === null ? open : (this.landmarks as MapLandmarks).estimate(ends, open, !this.board.isFloor(start));
  }

  private byIndex(search: Search): Outcome | null {
    const { index } = this;
    const { query, target, start, labels, moves } = search;
    if (index === null || this.isStale || query.turnCost > 0 || query.extraCost !== null || moves.blocked !== null)
      return null;
    if (!this.board.isFloor(start) || target.has(start) || (target.ends?.length ?? Infinity) > MOST_ENDS) return null;
    const ends = (target.ends as number[]).filter((end) => target.has(end));
    const route = index.find(start, ends, (aim) =>
      aim === ends
        ? search.estimate
        : (this.landmarks as MapLandmarks).estimate(
            aim,
            openGround(moves, new Target(moves, [goalAt(moves.grid, start)])),
          ),
    );
    // If the index would exceed `maxVisited`, leave the query to a search, which can give a best route so far.
    if (route === null || labels.visited + index.visited > query.maxVisited) return null;
    labels.visited += index.visited;
    labels.discovered += index.discovered;
    search.budget.spend(index.visited);
    return isLess(search.costLimit, index.length) ? GAVE_UP : { status: "found", route, means: "index" };
  }
}
