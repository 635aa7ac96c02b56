import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { surroundings } from "../../maze/surroundings.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import type { Movement } from "../../movement/movement.ts";
import { Regions } from "../../navigate/regions.ts";
import { inPieces } from "../../run/in-pieces.ts";
import type { Budget, Steps } from "../../run/run.ts";
import type { Heuristic } from "../engine/heuristic.ts";
import { FAR, LandmarkTable } from "./landmark-table.ts";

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
    const count = Math.min(wanted, Math.floor(MOST_ENTRIES / board.grid.size) & ~1);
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
    const atGoal = new Int32Array(this.tables.length);
    for (const [column, table] of this.tables.entries()) atGoal[column] = table.weakestOf(goals);
    return new LandmarkBounds(this.distances, atGoal, 1 / this.scale, open);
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
    // One that nothing leads to would stay the farthest.
    for (const landmark of farthest.values()) nearest[landmark] = 0;
    return [...farthest.values()];
  }
}

class LandmarkBounds implements Heuristic {
  private readonly distances: Int32Array;
  private readonly atGoal: Int32Array;
  private readonly unit: number;
  private readonly open: Heuristic;

  constructor(distances: Int32Array, atGoal: Int32Array, unit: number, open: Heuristic) {
    this.distances = distances;
    this.atGoal = atGoal;
    this.unit = unit;
    this.open = open;
  }

  estimate(position: number): number {
    const { distances, atGoal } = this;
    const row = Math.imul(position, atGoal.length);
    let bound = 0;
    // The tables take turns: distances to a landmark, and distances from one. `gain & ~(gain >> 31)` is the gain if it is
    // above 0, without a branch that the processor would guess wrong.
    for (let column = 0; column < atGoal.length; column += 2) {
      let gain = (distances[row + column] - atGoal[column] - bound) | 0;
      bound = (bound + (gain & ~(gain >> 31))) | 0;
      gain = (atGoal[column + 1] - distances[row + column + 1] - bound) | 0;
      bound = (bound + (gain & ~(gain >> 31))) | 0;
    }
    return Math.max(bound * this.unit, this.open.estimate(position));
  }
}
