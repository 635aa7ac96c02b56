import { NONE } from "../maze/directions.ts";
import type { Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { openGround } from "../search/estimate.ts";
import { goalAt } from "../search/goals.ts";
import { Regions } from "../search/regions.ts";
import { Target } from "../search/target.ts";
import { closestTiles } from "./closest.ts";
import { findDirectRoute } from "./direct-route.ts";
import { jumpPoint } from "./jump/jump-point.ts";
import { withLazyObstacles } from "./lazy-obstacles.ts";
import { pocketAround } from "./pockets.ts";
import { hasPlainRoutes } from "./route.ts";
import { GAVE_UP, type Outcome, type Search, type Solver, UNREACHABLE } from "./search.ts";

/** If edits have enclosed a goal in a pocket of up to half this size, it is found unreachable without a search. */
const REGION_TEST_SIZE = 512;

/** With more than one obstacle for this many positions, nearly every route meets some, so they are not added lazily. */
const POSITIONS_AN_OBSTACLE = 48;

/**
 * The steps around every solver, so that no option needs its own solver. Unreachable targets are ruled out without a
 * search. `partial` first tries the plain query, and then aims at the closest tiles that may be reachable.
 */
export class RouteFinder {
  private readonly search: Search;
  private readonly solver: Solver;
  /** Whether the solver may be skipped. It is false if the solver was asked for by name, or is being traced. */
  private readonly takesShortcuts: boolean;
  private regions: Regions | null = null;
  /** Positions that are known to be unreachable from the start. */
  private pockets: Set<number> | null = null;

  constructor(search: Search, solver: Solver, takesShortcuts: boolean) {
    this.search = search;
    this.solver = solver;
    this.takesShortcuts = takesShortcuts;
  }

  *find(): Steps<Outcome> {
    const { search } = this;
    const { query, target } = search;
    if (this.isDirect()) return { status: "found", route: search.scratch.route };
    const isRuledOut = target.isBlocked || this.rulesOutTarget();
    const outcome = isRuledOut ? null : yield* this.reachTarget();
    if (query.partial && !outcome?.route) return yield* this.findPartialRoute(target, isRuledOut);
    if (outcome !== null) return outcome;
    if (target.isBlocked) return { status: "goal-blocked", route: null };
    return openGround(search.moves, target).at(search.start) > search.costLimit ? GAVE_UP : UNREACHABLE;
  }

  /** Looks for a route that is as short as with no walls. It is skipped with a planner, which has faster methods. */
  private isDirect(): boolean {
    const { query, moves, start, target, scratch, guide, labels, costLimit } = this.search;
    if (!this.takesShortcuts || guide !== null || target.only === NONE || !hasPlainRoutes(query)) return false;
    if (query.maxVisited < Infinity || !findDirectRoute(moves, start, target.only, scratch.route)) return false;
    labels.visited = labels.discovered = scratch.route.length;
    this.search.budget.spend(scratch.route.length);
    return costLimit === Infinity || openGround(moves, target).at(start) <= costLimit;
  }

  private rulesOutTarget(): boolean {
    const { search } = this;
    const { board, moves, start, target } = search;
    if (target.has(start)) return false;
    const { ends } = target;
    if (ends === null || ends.length === 0 || !this.takesShortcuts) return ends?.length === 0;
    const regions = this.knownRegions();
    const isJoined = (end: number): boolean => regions === null || regions.regionOf(end) === regions.regionOf(start);
    if (!ends.some(isJoined)) return true;
    if (moves.blocked === null && moves.extraCost === null && board.isReversible) return false;
    const pocket = pocketAround(search, ends.filter(isJoined), true);
    if (pocket === null) return false;
    this.pockets ??= new Set();
    for (const position of pocket) this.pockets.add(position);
    return true;
  }

  /** The regions, or null if they are not labelled yet. A search that is spread over frames does not wait for them. */
  private knownRegions(): Regions | null {
    const { board, moves, start, budget } = this.search;
    if (!this.takesShortcuts || !board.isFloor(start)) return null;
    const regions = Regions.of(board, moves.movement);
    this.regions = regions.isLabelledWithin(budget) ? regions : null;
    if (this.regions !== null) budget.spend(regions.settle(REGION_TEST_SIZE));
    return this.regions;
  }

  private *reachTarget(): Steps<Outcome> {
    const { search } = this;
    const { board, grid, moves, start, guide } = search;
    const guided = guide?.avoidsObstacles ? yield* guide.route(search) : null;
    if (guided !== null) return guided;
    const areFew = moves.blocked !== null && moves.blocked.size * POSITIONS_AN_OBSTACLE < grid.size;
    const isLazy = areFew && this.takesShortcuts && this.solver === jumpPoint && board.isFloor(start);
    return yield* isLazy ? withLazyObstacles(search, () => this.searchOnce()) : this.searchOnce();
  }

  private *searchOnce(): Steps<Outcome> {
    const { search, regions } = this;
    const { guide } = search;
    const guided = guide === null || guide.avoidsObstacles ? null : yield* guide.route(search);
    let outcome = guided ?? (yield* this.solver(search));
    // The route found with `tolerance` may exceed `maxCost` although the cheapest does not, so search again exactly.
    if (outcome === GAVE_UP && search.weight > 1 && search.wasCutOff && !search.isSpent) {
      search.weight = 1;
      search.restart();
      outcome = yield* this.solver(search);
    }
    // Update the regions, so that a new wall between two large areas costs only this one failed search.
    if (outcome === UNREACHABLE) regions?.settleWithin(search.budget);
    return outcome;
  }

  /**
   * Finds the route that ends closest to an unreachable target. `isRuledOut` means that no search was needed to know it
   * is unreachable.
   */
  private *findPartialRoute(target: Target, isRuledOut: boolean): Steps<Outcome> {
    const { search } = this;
    const { board, grid, moves, start } = search;
    search.hasRuledOut = true;
    search.labels.trace = isRuledOut ? search.labels.trace : null;
    let mayAim = isRuledOut && board.hasWallTiles;
    while (mayAim) {
      const closest = yield* closestTiles(search, this.mayBeInReach());
      if (closest.length === 0) break;
      const goals = closest.map((tile) => goalAt(grid, tile));
      search.restart(new Target(moves, goals));
      if (this.rulesOutTarget()) continue;
      const outcome = yield* this.reachTarget();
      if (outcome.route !== null) return { ...outcome, status: "partial" };
      search.labels.trace = null;
      mayAim = false;
    }

    // As a last resort, search everything that is reachable to find the closest position.
    search.restart(target);
    search.keepsClosest = true;
    const open = openGround(moves, target);
    const estimate = (node: number): number => open.at(search.positionOf(node));
    const wave = new BestFirst(search.graph, search, { limit: search.costLimit, estimate });
    wave.offer(start, 0);
    yield* wave.run(search.budget, (node) => search.endsAt(node));
    return search.closestOutcome();
  }

  private mayBeInReach(): (tile: number) => boolean {
    const { board, moves, start } = this.search;
    const regions = this.knownRegions();
    return (tile) =>
      board.isFloor(tile) &&
      (regions === null || regions.regionOf(tile) === regions.regionOf(start)) &&
      moves.canStand(tile) &&
      !this.pockets?.has(tile);
  }
}
