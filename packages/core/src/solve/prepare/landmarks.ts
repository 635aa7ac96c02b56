import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { surroundings } from "../../maze/surroundings.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import type { Movement } from "../../movement/movement.ts";
import { Regions } from "../../navigate/regions.ts";
import { inPieces } from "../../run/in-pieces.ts";
import type { Budget, Steps } from "../../run/run.ts";
import type { Heuristic } from "../engine/heuristic.ts";
import { deferredCost, FAR, LandmarkTable } from "./landmark-table.ts";

/** The tables take at most 64 MB, so a huge map has fewer. */
const MOST_ENTRIES = 2 ** 24;

/** A step across the cheapest ground is about this many units in a table. */
const UNITS_A_STEP = 1024;

/** A repair that is no longer than this does not wait behind the long ones. */
const SHORT_REPAIR = 64;

/**
 * Lower bounds that know about walls and terrain (Goldberg and Harrelson's ALT). If a landmark is 90 from here and 20
 * from the goal, then the goal is at least 70 away.
 *
 * A new wall or a dearer tile leaves every bound true. Where an edit makes a way cheaper, the distances that fall are
 * repaired, a little with each query, and a table is left out until its repair is done.
 */
export class Landmarks {
  private readonly graph: MoveGraph;
  private readonly tables: readonly LandmarkTable[];
  /** A position's distances lie side by side, in one cache line. */
  private readonly distances: Int32Array;
  private readonly scale: number;
  private readonly firstMark: number;
  private mark: number;

  constructor(board: Board, movement: Movement, wanted: number) {
    const count = Math.min(wanted, Math.floor(MOST_ENTRIES / board.grid.size));
    this.graph = new MoveGraph(board, movement);
    this.distances = new Int32Array(count * board.grid.size);
    // A power of two, so that whole costs are not rounded.
    this.scale = 2 ** Math.min(Math.max(Math.round(Math.log2(UNITS_A_STEP / board.leastCost)), -1000), 1000);
    this.firstMark = board.edits.mark();
    this.mark = this.firstMark;
    this.tables = Array.from(
      { length: count },
      (_, column) => new LandmarkTable(this.graph, this.distances, column, count, this.scale),
    );
  }

  /** The edits since it was made. The bounds loosen as they add up. */
  get editCount(): number {
    return this.graph.board.edits.mark() - this.firstMark;
  }

  /** Each table gets a landmark in every region: the position that is farthest from those before. Edits may come between. */
  *build(budget: Budget): Steps {
    const { graph, tables, distances } = this;
    yield* inPieces(distances.length, 256, budget, (from, to) => distances.fill(FAR, from, to));
    const nearest = new Int32Array(graph.size).fill(FAR);
    for (const table of tables) {
      table.start(yield* this.farthestInEachRegion(nearest, budget));
      while (!table.isReady) if (budget.spend(table.lower(budget.left))) yield;
      yield* inPieces(graph.size, 16, budget, (from, to) => {
        for (let at = from; at < to; at++) nearest[at] = Math.min(nearest[at], table.distanceOf(at));
      });
    }
  }

  /** Takes in the edits so far, and spends about this many steps on the repairs that they call for. */
  repair(steps: number): void {
    const { tables } = this;
    if (this.mark !== this.graph.board.edits.mark()) this.takeEdits();
    let left = steps;
    for (let index = 0; index < tables.length && left > 0; index++) left -= tables[index].lower(left);
  }

  /** For a search that must end on one of these positions. It is never below `open`. */
  heuristic(goals: ReadonlySet<number>, open: Heuristic): Heuristic {
    const { board } = this.graph;
    const ranges = new Int32Array(2 * this.tables.length);
    for (const [column, table] of this.tables.entries()) {
      let [least, most] = table.isReady ? [FAR, 0] : [0, FAR];
      for (const goal of goals) {
        least = Math.min(least, table.distanceOf(goal));
        most = Math.max(most, table.distanceOf(goal));
      }
      ranges[2 * column] = least;
      ranges[2 * column + 1] = most;
    }
    let atEnd = Infinity;
    for (const goal of goals) atEnd = Math.min(atEnd, deferredCost(board, goal));
    return new LandmarkBounds(board, this.distances, ranges, 1 / this.scale, atEnd, open);
  }

  private takeEdits(): void {
    const { board } = this.graph;
    const edited = board.edits.since(this.mark);
    this.mark = board.edits.mark();
    if (edited === null) this.distances.fill(FAR);
    const ends = new Set([...new Set(edited)].flatMap((position) => [position, ...surroundings(board, position)]));
    for (const table of this.tables) {
      if (edited === null) table.start(table.landmarks);
      for (const end of ends) table.review(end);
      table.lower(SHORT_REPAIR);
    }
  }

  private *farthestInEachRegion(nearest: Int32Array, budget: Budget): Steps<number[]> {
    const { board, movement, size } = this.graph;
    const regions = Regions.of(board, movement);
    while (!regions.isLabelled) if (budget.spend(regions.label(budget.left))) yield;
    const farthest = new Map<number, number>();
    yield* inPieces(size, 8, budget, (from, to) => {
      for (let position = from, region = NONE, best = NONE; position < to; position++) {
        if (!board.isFloor(position)) continue;
        if (regions.regionOf(position) !== region) {
          region = regions.regionOf(position);
          best = farthest.get(region) ?? NONE;
        }
        if (best !== NONE && nearest[position] <= nearest[best]) continue;
        best = position;
        farthest.set(region, best);
      }
    });
    return [...farthest.values()];
  }
}

class LandmarkBounds implements Heuristic {
  private readonly board: Board;
  private readonly distances: Int32Array;
  /** For each table, the least and the greatest distance of a goal. */
  private readonly ranges: Int32Array;
  private readonly unit: number;
  /** The least that a goal's cost has been deferred. */
  private readonly atEnd: number;
  private readonly open: Heuristic;

  constructor(board: Board, distances: Int32Array, ranges: Int32Array, unit: number, atEnd: number, open: Heuristic) {
    this.board = board;
    this.distances = distances;
    this.ranges = ranges;
    this.unit = unit;
    this.atEnd = atEnd;
    this.open = open;
  }

  estimate(position: number): number {
    const { distances, ranges } = this;
    const columns = ranges.length >> 1;
    const row = Math.imul(position, columns);
    let bound = 0;
    for (let column = 0; column < columns; column++) {
      const distance = distances[row + column];
      bound = larger(bound, larger((ranges[2 * column] - distance) | 0, (distance - ranges[2 * column + 1]) | 0));
    }
    const known = bound * this.unit + (this.atEnd - deferredCost(this.board, position));
    return Math.max(known, this.open.estimate(position));
  }
}

/** Of two 31-bit integers, without a branch that the processor would guess wrong. */
const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;
