import { type Frontier, roundingOf } from "../../collections/frontier.ts";
import { ALL_DIRECTIONS, firstDirection, NONE, withoutFirst } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { CLOSE, OPEN } from "../../run/trace.ts";
import type { Heuristic } from "../engine/heuristic.ts";
import { found, type Outcome, type Search, UNREACHABLE } from "../engine/search.ts";
import { BitRows } from "./bit-rows.ts";
import { directLength } from "./direct-route.ts";
import { ENTRY_END, FIRST_JUMP } from "./jump-cache.ts";
import { ARRIVAL, BEATEN, diagonalStepsOf, HEADING, NO_HEADING, straightStepsOf } from "./jump-list.ts";
import { JumpPoints } from "./jump-points.ts";
import { routeOfJumps } from "./jump-route.ts";
import { JumpScanner } from "./jump-scanner.ts";

/** Added to a point's arrival once it is expanded. */
const CLOSED = 128;

/**
 * Jump point search (Harabor and Grastien): A* that follows only canonical routes (see jump-rules.ts) and puts on its
 * frontier only the tiles where one of them can bend round a wall. Whatever lies between is scanned, not expanded, and
 * a corridor is followed to its end.
 *
 * On terrain it is weighted jump point search (after Carlson et al.): jumps also stop at uneven tiles, such as those at
 * the edge of a swamp, and these are expanded as A* would.
 *
 * Exact with no diagonals or `no-corners`. The wider the patches of one cost, the more it saves.
 */
export function* jumpPoint(search: Search): Steps<Outcome> {
  const { board, budget } = search;
  const bits = board.cache(BitRows);
  if (!bits.isBuilt) yield* bits.build(budget);
  const jumps = new JumpSearch(search, new JumpScanner(search.moves, search.goals, bits));
  let outcome = jumps.advance();
  for (; outcome === null; outcome = jumps.advance()) yield;
  return outcome;
}

class JumpSearch {
  private readonly search: Search;
  private readonly scanner: JumpScanner;
  private readonly points: JumpPoints;
  private readonly frontier: Frontier;
  private readonly heuristic: Heuristic;

  constructor(search: Search, scanner: JumpScanner) {
    const { tree } = search;
    tree.jumpPoints ??= new JumpPoints(tree.scratch);
    this.search = search;
    this.scanner = scanner;
    this.points = tree.jumpPoints;
    this.frontier = tree.frontier;
    this.heuristic = search.heuristic;
    search.scanned = this;
    this.points.count = 0;
    this.frontier.clear();
    this.offer(search.start, NONE, NO_HEADING, 0);
  }

  /** Whether it may have looked at a tile. */
  has(tile: number): boolean {
    const { grid } = this.search;
    return this.points.pointAt(tile) !== NONE || this.scanner.searched.has(grid.xOf(tile), grid.yOf(tile));
  }

  /** Null if the budget runs out first. */
  advance(): Outcome | null {
    const { search, scanner, points, frontier } = this;
    while (frontier.length > 0) {
      const point = frontier.pop();
      if (points.arrivals[point] >= CLOSED) continue;
      points.arrivals[point] += CLOSED;
      search.tree.visited++;
      if (search.tree.trace !== null) this.record(CLOSE, point);
      const tile = points.tiles[point];
      if (search.goals.has(tile)) return found(routeOfJumps(search, points, scanner.rules, point));
      if (scanner.isUneven(tile)) this.offerNeighbours(point);
      else if (!this.offersGoal(point)) this.offerJumps(point);
      if (search.budget.spend()) return null;
    }
    return UNREACHABLE;
  }

  /** In a game the way is often clear. Then, on even ground, no other jump from the start is worth a scan. */
  private offersGoal(point: number): boolean {
    const { board, grid, moves, start, goals } = this.search;
    if (point !== 0 || this.scanner.isOnTerrain) return false;
    const length = directLength(board, moves.movement, start, goals.only);
    if (length === Infinity) return false;
    for (const end of [start, goals.only]) this.scanner.searched.cover(grid.xOf(end), grid.yOf(end));
    this.offer(goals.only, point, NO_HEADING, length * board.costOf(start));
    return true;
  }

  private offerNeighbours(point: number): void {
    const { moves } = this.search;
    const tile = this.points.tiles[point];
    const g = this.points.costs[point];
    const successors = moves.successors(tile);
    // The steps come first, in the order of their directions, and then the links.
    for (let move = 0, steps = moves.stepsFrom(tile); move < successors.count; move++, steps = withoutFirst(steps)) {
      this.offer(
        successors.nodes[move],
        point,
        steps === 0 ? NO_HEADING : firstDirection(steps),
        g + successors.costs[move],
      );
    }
  }

  private offerJumps(point: number): void {
    const { scanner, points, search } = this;
    const { entries } = scanner.cache;
    const tile = points.tiles[point];
    const arrival = points.arrivals[point] & ARRIVAL;
    const entry = scanner.jumpsFrom(tile, scanner.isOnTerrain ? this.withBeatenBranches(point, arrival) : arrival);
    const g = points.costs[point];
    const cost = search.board.costOf(tile);
    const { diagonalLength } = search.moves.movement;
    for (let index = entry + FIRST_JUMP, end = entries.get(entry + ENTRY_END); index < end; index += 2) {
      const jump = entries.get(index + 1);
      const length = straightStepsOf(jump) + diagonalLength * diagonalStepsOf(jump);
      this.offer(entries.get(index), point, jump & ARRIVAL, g + cost * length);
    }
  }

  /**
   * Every tile along the edge of a patch starts a sweep, and each would scan the whole patch again. But if the tile
   * beside this one leads as cheaply to a branch's first tile, then its own sweep runs alongside this one, and does so
   * for every later branch too, as long as the ground stays open. Those branches are left out.
   */
  private withBeatenBranches(point: number, arrival: number): number {
    const { scanner, points } = this;
    const { board, grid, moves } = this.search;
    const { branches } = scanner.rules;
    const tile = points.tiles[point];
    const heading = arrival & HEADING;
    if (arrival & NO_HEADING || branches[2 * heading] === NONE || board.exits[tile] !== ALL_DIRECTIONS) return arrival;
    const toBeat = points.costs[point] + board.costOf(tile) * (1 - moves.movement.lengths[heading]);
    const offsets = grid.offsets as Int32Array;
    let beaten = arrival;
    for (let branch = 0; branch < 2; branch++) {
      const beside = tile - offsets[heading] + offsets[branches[2 * heading + branch]];
      const rival = points.pointAt(beside);
      if (rival === NONE) continue;
      // A tie counts only for an uneven tile, which is sure to start that sweep.
      const lead = toBeat - points.costs[rival];
      if (scanner.isUneven(beside) ? lead >= -roundingOf(toBeat) : lead > 2 * roundingOf(toBeat))
        beaten |= BEATEN << branch;
    }
    return beaten;
  }

  /** Records a way to a tile, unless it has as cheap a one. Under `tolerance`, that may reopen it. */
  private offer(tile: number, parent: number, arrival: number, g: number): void {
    const { points } = this;
    let point = points.pointAt(tile);
    if (point === NONE) point = points.add(tile);
    else if (g >= points.costs[point] || g + roundingOf(g) >= points.costs[point]) return;
    points.costs[point] = g;
    this.queue(point, parent, arrival);
  }

  private queue(point: number, parent: number, arrival: number): void {
    const { points, search } = this;
    // The bound on the cost holds if a reopened point waits until its g is weighted too. By then most searches are over.
    const gWeight = points.arrivals[point] >= CLOSED ? search.weight : 1;
    points.parents[point] = parent;
    points.arrivals[point] = arrival;
    const h = this.heuristic.estimate(points.tiles[point]);
    this.frontier.push(point, gWeight * points.costs[point] + search.weight * h, h);
    search.tree.discovered = points.count;
    if (search.tree.trace !== null) this.record(OPEN, point);
  }

  private record(kind: number, point: number): void {
    const { tiles, parents, costs } = this.points;
    const from = parents[point] === NONE ? NONE : tiles[parents[point]];
    this.search.tree.trace?.record(
      kind,
      tiles[point],
      from,
      costs[point],
      kind === OPEN ? this.heuristic.estimate(tiles[point]) : 0,
    );
  }
}
