import { IntList } from "../collections/int-list.ts";
import { BearingsError } from "../errors/bearings-error.ts";
import { makingNotice } from "../errors/sentences.ts";
import type { Board } from "../maze/board.ts";
import { directionUnder } from "../maze/crossings.ts";
import { NONE } from "../maze/directions.ts";
import { Flood } from "../maze/flood.ts";
import { boardKey, doorAt, keyAt, keysOn, setKeys } from "../maze/keys.ts";
import type { Ends } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget, Steps } from "../run/run.ts";
import { CARVE, STAGE_DOOR, STAGE_KEY, type Trace } from "../run/trace.ts";
import { findGates, type Gates } from "./gates.ts";

/**
 * Places keys so that the maze can be won, but only with all of them, and only by leaving every shortest route.
 *
 * Each key's doors fill a gate that is further along than the last key's. The key goes on the near side of that gate,
 * at the end of a branch that the walker has had no reason to take so far. If there is no such place, it tries a later
 * gate. Each try takes linear time.
 */
export function* placeKeys(
  board: Board,
  ends: Ends,
  count: number,
  random: Xoshiro,
  budget: Budget,
  trace?: Trace,
): Steps {
  const graph = new MoveGraph(board);
  const gates = yield* findGates(graph, ends, budget);
  const site = new Site(graph, ends, gates, random, budget);
  yield* site.survey();

  for (let [index, last] = [0, 0]; index < count; index++) {
    // Each key that follows needs a gate too. The gates are about evenly spaced, give or take a third.
    const latest = gates.length - (count - index);
    const leeway = Math.floor((2 * (gates.length - last)) / (3 * (count - index + 1)));
    let at = NONE;
    for (let skip = Math.max(leeway, 1), tries = 0; at === NONE; skip = 2 ** tries++) {
      if (last >= latest) throw new BearingsError("bad-argument", makingNotice("no-room-for-keys", { count }));
      const first = Math.min(last + skip, latest);
      last = yield* site.bestGate(first, Math.min(first + leeway, latest));
      at = yield* site.placeForKey(last);
    }
    const doors = gates.at(last);
    setKeys(board, [...keysOn(board), boardKey(index, at, doors)]);
    trace?.record(CARVE, at, NONE, STAGE_KEY, index);
    for (const door of doors) trace?.record(CARVE, door, NONE, STAGE_DOOR, index);
  }
}

/** The penalties of a gate, for each of its doors. A door looks best in a corridor, and should hide nothing. */
const FAULTS = { door: 2, atFork: 1, hiding: 1000 };

/** A key goes to any place that is at least this good, as a share of the best. */
const GOOD_ENOUGH = 0.6;

/** A maze in which keys are being placed. */
class Site {
  private readonly graph: MoveGraph;
  private readonly ends: Ends;
  private readonly gates: Gates;
  private readonly random: Xoshiro;
  private readonly budget: Budget;
  /** The positions of stairs and crossings, which a key or a door would hide. */
  private readonly taken: Set<number> = new Set();
  /** The fewest moves from each position to the goal. */
  private readonly toGoal: Int32Array;
  /** One shortest route, and the ways from it to the keys so far. */
  private readonly walked: number[] = [];
  /** 1 for each position on the near side of the last key's doors. */
  private wasInReach: Uint8Array;

  constructor(graph: MoveGraph, ends: Ends, gates: Gates, random: Xoshiro, budget: Budget) {
    this.graph = graph;
    this.ends = ends;
    this.gates = gates;
    this.random = random;
    this.budget = budget;
    this.toGoal = new Int32Array(graph.size);
    this.wasInReach = new Uint8Array(graph.size);
  }

  *survey(): Steps {
    const { board, grid } = this.graph;
    for (const link of board.links?.all ?? []) {
      const under = directionUnder(board, link);
      for (const position of under === NONE ? [link.from, link.to] : [grid.step(link.from, under)])
        this.taken.add(position);
    }
    yield* this.flood().spread(this.ends.goals, this.budget, (position, moves) => {
      this.toGoal[position] = moves;
    });
    this.walkDown(this.ends.start, this.toGoal);
  }

  /** The distance of a gate with the fewest faults, from `first` to `last`. */
  *bestGate(first: number, last: number): Steps<number> {
    const faultsAt = (door: number): number =>
      FAULTS.door +
      (this.graph.successors(door).count > 2 ? FAULTS.atFork : 0) +
      (this.taken.has(door) ? FAULTS.hiding : 0);
    const best = new IntList();
    for (let [distance, fewest] = [first, Infinity]; distance <= last; distance++) {
      const faults = this.gates.at(distance).reduce((sum, door) => sum + faultsAt(door), 0);
      if (faults < fewest) [fewest, best.length] = [faults, 0];
      if (faults === fewest) best.push(distance);
      if (this.budget.spend()) yield;
    }
    return best.get(this.random.below(best.length));
  }

  /** A place on the near side of a gate, or NONE. */
  *placeForKey(gate: number): Steps<number> {
    const { graph, gates, budget } = this;
    const doors = gates.at(gate);
    const near = this.flood(doors);
    yield* near.spread(this.ends.start, budget);
    for (const door of doors) near.reached[door] = 0;

    /** The number of moves from the walked ways to each position. */
    const depths = new Int32Array(graph.size);
    const free = new IntList();
    const sources = this.walked.filter((position) => near.reached[position] === 1);
    yield* this.flood(doors).spread(sources, budget, (position, moves) => {
      depths[position] = moves;
      const isDetour = gates.distances[position] + this.toGoal[position] > gates.length;
      const isTaken = this.taken.has(position) || keyAt(graph.board, position) || doorAt(graph.board, position);
      if (isDetour && !isTaken) free.push(position);
    });

    const isEndOfWay = (position: number): boolean => {
      const { nodes, count } = graph.successors(position);
      for (let move = 0; move < count; move++) {
        if (depths[nodes[move]] > depths[position] && !this.taken.has(nodes[move])) return false;
      }
      return true;
    };
    const places = free.view().filter((position) => depths[position] > 0 && isEndOfWay(position));
    if (places.length === 0) return NONE;
    // The area that the last door opened counts double, so that a key is seldom reachable long before it is needed.
    const worthOf = (position: number): number => depths[position] * (2 - this.wasInReach[position]);
    const most = places.reduce((worth, position) => Math.max(worth, worthOf(position)), 0);
    const good = places.filter((position) => worthOf(position) >= GOOD_ENOUGH * most);
    const place = good[this.random.below(good.length)];
    this.wasInReach = near.reached;
    this.walkDown(place, depths, near.reached);
    return place;
  }

  /** A flood that does not enter `shut`. */
  private flood(shut: readonly number[] = []): Flood {
    const flood = new Flood(this.graph.grid, (position) => this.graph.successors(position));
    for (const position of shut) flood.reached[position] = 1;
    return flood;
  }

  /** Follows `heights` downhill from a position to 0, and adds that way to the walked ones. */
  private walkDown(from: number, heights: Int32Array, isOpen?: Uint8Array): void {
    const isBelow = (next: number, position: number): boolean =>
      heights[next] < heights[position] && isOpen?.[next] !== 0;
    for (let position = from; heights[position] > 0; ) {
      this.walked.push(position);
      const above = position;
      position = this.graph
        .successors(above)
        .list()
        .find((next) => isBelow(next, above)) as number;
    }
  }
}
