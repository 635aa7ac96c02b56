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

/** A goal that edits have shut in a pocket of half this size is known at once to be out of reach. */
const REGION_TEST_SIZE = 512;

/** With an obstacle for every so many positions, nearly every route meets some. */
const POSITIONS_AN_OBSTACLE = 48;

/**
 * What happens round a solver, so that no option needs a solver of its own. What cannot be reached is ruled out without a
 * search. `partial` first tries the plain query, and then aims at the closest tiles that are left.
 */
export class RouteFinder {
  private readonly search: Search;
  private readonly solver: Solver;
  /** False for a solver that was asked for by name, or is being watched: it does its own work. */
  private readonly takesShortcuts: boolean;
  private regions: Regions | null = null;
  /** Positions from which the start is known to be shut off. */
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
    if (query.partial && !outcome?.route) return yield* this.comeClose(target, isRuledOut);
    if (outcome !== null) return outcome;
    if (target.isBlocked) return { status: "goal-blocked", route: null };
    return openGround(search.moves, target).at(search.start) > search.costLimit ? GAVE_UP : UNREACHABLE;
  }

  /** Whether there is a route that open ground could not better. A planner has quicker means. */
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

  /** Null while they are not labelled. A search that is spread over frames does not wait for that. */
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
    const guided = guide?.mindsObstacles ? yield* guide.route(search) : null;
    if (guided !== null) return guided;
    const areFew = moves.blocked !== null && moves.blocked.size * POSITIONS_AN_OBSTACLE < grid.size;
    const isLazy = areFew && this.takesShortcuts && this.solver === jumpPoint && board.isFloor(start);
    return yield* isLazy ? withLazyObstacles(search, () => this.searchOnce()) : this.searchOnce();
  }

  private *searchOnce(): Steps<Outcome> {
    const { search, regions } = this;
    const { guide } = search;
    const guided = guide === null || guide.mindsObstacles ? null : yield* guide.route(search);
    let outcome = guided ?? (yield* this.solver(search));
    // A route that `tolerance` has made costlier might be over `maxCost`, where the cheapest is not.
    if (outcome === GAVE_UP && search.weight > 1 && search.wasCutOff && !search.isSpent) {
      search.weight = 1;
      search.restart();
      outcome = yield* this.solver(search);
    }
    // A wall that parts two large areas costs one search. The next query knows of it.
    if (outcome === UNREACHABLE) regions?.settleWithin(search.budget);
    return outcome;
  }

  /** For a target that cannot be reached. `isRuledOut`: whether that was known without a search. */
  private *comeClose(target: Target, isRuledOut: boolean): Steps<Outcome> {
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

    // Only a search of everything in reach can tell what is closest.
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
