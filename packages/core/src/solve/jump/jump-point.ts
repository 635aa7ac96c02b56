import { ALL_DIRECTIONS, firstDirection, NONE, withoutFirst } from "../../maze/directions.ts";
import type { EscapeGraph } from "../../movement/escape-graph.ts";
import type { Steps } from "../../run/run.ts";
import type { Estimate } from "../../search/estimate.ts";
import type { Frontier } from "../../search/frontier.ts";
import type { Labels } from "../../search/labels.ts";
import { roundingOf } from "../../search/rounding.ts";
import { aStar } from "../algorithms/a-star.ts";
import type { Outcome, Search } from "../search.ts";
import { BitRows } from "./bit-rows.ts";
import { ENTRY_END, FIRST_JUMP } from "./jump-cache.ts";
import { ARRIVAL, BEATEN, diagonalStepsOf, HEADING, NO_HEADING, straightStepsOf } from "./jump-list.ts";
import { routeOfJumps } from "./jump-route.ts";
import { JumpScanner } from "./jump-scanner.ts";
import { StopsPool } from "./stops.ts";

/**
 * Jump point search (Harabor and Grastien): A* that follows only canonical routes (see jump-rules.ts). It puts a tile
 * on the frontier only if such a route can bend around a wall there. The tiles in between are scanned, not expanded,
 * and a corridor is followed to its end.
 *
 * With costs it is weighted jump point search (after Carlson et al.): jumps also stop at uneven tiles, such as those at
 * the edge of a swamp, and these are expanded as in A*. So are the target's ends, and the tiles beside obstacles.
 *
 * It is exact. It saves the most time where patches of equal cost are large.
 */
export function* jumpPoint(search: Search): Steps<Outcome> {
  const { board, moves, target, start, budget } = search;
  const ends = target.has(start) ? [] : target.ends;
  if (ends === null) return yield* aStar(search);
  const bits = BitRows.of(board, moves.movement);
  if (!bits.isBuilt) yield* bits.build(budget);
  const pool = board.cache(StopsPool);
  const stops = pool.borrow(moves, bits);
  try {
    stops.update(board.isFloor(start) ? ends : [...ends, ...(moves as EscapeGraph).wayOut]);
    const jumps = new JumpSearch(search, new JumpScanner(moves, target.zones[0], bits, stops, search.mayPause));
    while (!jumps.advance()) yield;
    return search.outcome(routeOfJumps);
  } finally {
    pool.giveBack(stops);
  }
}

/**
 * The best-first loop over jump points. A tile's tag in the labels says how it was reached, with the flags of
 * jump-list.ts.
 */
class JumpSearch {
  private readonly search: Search;
  private readonly scanner: JumpScanner;
  private readonly labels: Labels;
  private readonly frontier: Frontier;
  private readonly estimate: Estimate;
  private readonly mayReopen: boolean;
  private readonly diagonalLength: number;
  /** Whether sweeps may start side by side, from the edge of a patch or an obstacle. */
  private readonly isOnTerrain: boolean;

  constructor(search: Search, scanner: JumpScanner) {
    this.search = search;
    this.scanner = scanner;
    this.labels = search.labels.keepCosts();
    this.frontier = search.frontier;
    this.estimate = search.estimate;
    this.mayReopen = search.weight > 1 || search.guide !== null;
    this.diagonalLength = search.moves.diagonalLength;
    this.isOnTerrain = scanner.bits.uneven !== null || search.moves.blocked !== null;
    search.scanned = scanner;
    this.offer(search.start, NONE, NO_HEADING, 0);
  }

  /** Searches until the budget is used up. Returns whether the search has finished. */
  advance(): boolean {
    const { search, scanner, labels, frontier } = this;
    for (let tile = frontier.pop(); tile !== NONE; tile = frontier.pop()) {
      labels.close(tile);
      if (search.endsAt(tile)) break;
      if (scanner.isUneven(tile)) this.offerNeighbours(tile);
      else this.offerJumps(tile);
      if (search.budget.spend()) return false;
    }
    return true;
  }

  private offerNeighbours(tile: number): void {
    const { moves } = this.search;
    const g = this.labels.costOf(tile);
    const { count, nodes, costs } = moves.successors(tile);
    // The steps come first, in the order of their directions, and then the links.
    for (let move = 0, steps = moves.stepsFrom(tile); move < count; move++, steps = withoutFirst(steps)) {
      this.offer(nodes[move], tile, steps === 0 ? NO_HEADING : firstDirection(steps), g + costs[move]);
    }
  }

  private offerJumps(tile: number): void {
    const { scanner, labels, diagonalLength } = this;
    const arrival = labels.tagOf(tile);
    const entry = scanner.jumpsFrom(tile, this.isOnTerrain ? this.withBeatenBranches(tile, arrival) : arrival);
    const g = labels.costOf(tile);
    const cost = this.search.board.costOf(tile);
    const { items } = scanner.cache.entries;
    for (let index = entry + FIRST_JUMP, end = items[entry + ENTRY_END]; index < end; index += 2) {
      const jump = items[index + 1];
      const length = straightStepsOf(jump) + diagonalLength * diagonalStepsOf(jump);
      this.offer(items[index], tile, jump & ARRIVAL, g + cost * length);
    }
  }

  /**
   * Marks the branches of a sweep that can be skipped. Every tile along the edge of a patch starts a sweep, and each
   * would scan the whole patch again. But suppose that the tile beside this one reaches a branch's first tile at no
   * higher cost. Its sweep then runs parallel to this one, and also reaches every later branch at no higher cost while
   * the ground stays open.
   */
  private withBeatenBranches(tile: number, arrival: number): number {
    const { scanner, labels } = this;
    const { board, moves } = this.search;
    const { branches } = scanner.rules;
    const heading = arrival & HEADING;
    if (arrival & NO_HEADING || branches[2 * heading] === NONE || board.exits[tile] !== ALL_DIRECTIONS) return arrival;
    const toBeat = labels.costOf(tile) + board.costOf(tile) * (1 - moves.lengths[heading]);
    const { offsets } = scanner.bits;
    let beaten = arrival;
    for (let branch = 0; branch < 2; branch++) {
      const beside = tile - offsets[heading] + offsets[branches[2 * heading + branch]];
      const lead = toBeat - labels.costOf(beside);
      if (lead < -roundingOf(toBeat)) continue;
      // A tie counts only for an uneven tile, which is sure to start that sweep.
      if (scanner.isUneven(beside) || lead > 2 * roundingOf(toBeat)) beaten |= BEATEN << branch;
    }
    return beaten;
  }

  /** This is kept short so that the compiler inlines it. Most offers are no improvement. */
  private offer(tile: number, parent: number, arrival: number, g: number): void {
    if (this.labels.improves(tile, g, this.mayReopen)) this.open(tile, parent, arrival, g);
  }

  private open(tile: number, parent: number, arrival: number, g: number): void {
    const { labels, search } = this;
    const h = this.estimate.at(tile);
    if (g + h > search.costLimit) {
      search.wasCutOff = true;
      return;
    }
    // With `tolerance` a closed tile may be reopened. Its g must then be weighted too, or the bound on the cost fails.
    const gWeight = this.mayReopen && labels.isClosed(tile) ? search.weight : 1;
    labels.relax(tile, parent, g, h, arrival);
    this.frontier.push(tile, gWeight * g + search.weight * h, h);
  }
}
