import type { Board } from "../maze/board.ts";
import { firstDirection, NONE, withoutFirst } from "../maze/directions.ts";
import { otherEnd } from "../maze/links.ts";
import { surroundings } from "../maze/surroundings.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { Movement } from "../movement/movement.ts";
import { MOVES, type Moves } from "../movement/moves.ts";
import { plainRules } from "../movement/rules.ts";
import { Budget, type Steps } from "../run/run.ts";
import type { Estimate } from "../search/estimate.ts";
import { Regions } from "../search/regions.ts";
import { Landmarks, type TwoWayGraph } from "./landmarks.ts";

/** The tables are limited to 64 MB, so a large map has fewer landmarks, though never fewer than FEWEST_LANDMARKS. */
const MOST_ENTRIES = 2 ** 24;
const FEWEST_LANDMARKS = 4;

/** Reviewing a position counts as this many steps. */
const STEPS_A_REVIEW = 4;

/** The most steps that a paused search spends on checking whether new edits have invalidated its estimate. */
const STEPS_TO_CHECK = 512;

/**
 * A step costs as much as the tile that it enters, so it can cost more one way than the other. Landmarks count this
 * part of the tile's cost on leaving it instead. That makes both directions equal, and changes a route's total cost
 * only at its ends.
 */
export const deferredCost = (board: Board, position: number): number =>
  board.links?.isEnd[position] === 1 ? 0 : board.costOf(position) / 2;

/** A map in which every move counts in both directions, even a one-way move, at the lower of its two costs. */
class TwoWayMap implements TwoWayGraph {
  readonly size: number;
  readonly leastCost: number;
  private readonly moves: MoveGraph;
  private readonly regions: Regions;

  constructor(board: Board, movement: Movement) {
    this.size = board.grid.size;
    this.leastCost = board.leastCost;
    this.moves = new MoveGraph(board, plainRules(movement));
    this.regions = Regions.of(board, movement);
  }

  neighbours(position: number): Moves {
    const { moves } = this;
    const { board, grid, lengths } = moves;
    const { nodes, costs } = MOVES;
    const own = board.costOf(position);
    const deferred = deferredCost(board, position);
    let count = 0;
    for (let rest = moves.openSteps(position); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const next = grid.offsets === null ? grid.step(position, direction) : position + grid.offsets[direction];
      const cost = board.costOf(next);
      const shift = deferred - (board.links === null ? cost / 2 : deferredCost(board, next));
      const there = lengths[direction] * cost + shift;
      const back = lengths[direction] * own - shift;
      nodes[count] = next;
      costs[count++] = Math.min(there, back);
    }
    MOVES.count = count;
    if (board.links === null || !board.isFloor(position)) return MOVES;
    for (const link of board.links.at(position)) {
      if (board.isFloor(otherEnd(link, position))) MOVES.add(otherEnd(link, position), link.cost);
    }
    return MOVES;
  }

  regionOf(position: number): number {
    return this.moves.board.isFloor(position) ? this.regions.regionOf(position) : NONE;
  }
}

/** Landmarks for every position of a map, which stay valid through edits. The map's regions must be labelled. */
export class MapLandmarks {
  private readonly board: Board;
  private readonly landmarks: Landmarks;
  private readonly firstMark: number;
  /** How far the board's log of easings has been read. */
  private mark: number;
  /** After more edits than the log holds, every position is reviewed. This is how many are left. */
  private unreviewed = 0;

  constructor(board: Board, movement: Movement, wanted: number) {
    const count = Math.max(Math.min(wanted, Math.floor(MOST_ENTRIES / board.grid.size)), FEWEST_LANDMARKS);
    this.board = board;
    this.landmarks = new Landmarks(new TwoWayMap(board, movement), count);
    this.firstMark = board.edits.mark();
    this.mark = board.easings.mark();
  }

  /** The number of edits since the landmarks were placed. The bounds get weaker as it grows. */
  get editCount(): number {
    return this.board.edits.mark() - this.firstMark;
  }

  build(budget: Budget): Steps {
    return this.landmarks.build(budget);
  }

  /** Reads the new edits and repairs the distances, until the budget is used up. Returns whether all is done. */
  repair(budget: Budget): boolean {
    return this.review(budget) && this.landmarks.repair(budget);
  }

  /** An estimate for a search that must end on one of these positions. It is never below `open`. */
  estimate(ends: readonly number[], open: Estimate, mayBeInWall: boolean = false): Estimate {
    const { board, landmarks } = this;
    if (this.mark !== board.easings.mark() || this.unreviewed > 0) return open;
    const { revision } = landmarks;
    const bound = landmarks.boundTo(ends);
    const atEnd = ends.reduce((least, end) => Math.min(least, deferredCost(board, end)), Infinity);
    const isPlain = board.costs === null && board.links === null && !mayBeInWall;
    // The tables know nothing of the steps by which a unit escapes from a wall.
    const byLandmarks = (position: number): number =>
      board.isFloor(position) ? bound(position) + (atEnd - deferredCost(board, position)) : 0;
    const at = isPlain ? bound : byLandmarks;
    return {
      at: (position) => Math.max(at(position), open.at(position)),
      holds: () => this.review(new Budget(STEPS_TO_CHECK)) && landmarks.revision === revision,
    };
  }

  private review(budget: Budget): boolean {
    const { board, landmarks } = this;
    const eased = board.easings.since(this.mark);
    if (eased === null) {
      this.mark = board.easings.mark();
      this.unreviewed = board.grid.size;
    }
    for (const position of eased ?? []) {
      if (budget.left <= 0) return false;
      for (const end of [position, ...surroundings(board, position)]) {
        landmarks.review(end);
        budget.spend(STEPS_A_REVIEW);
      }
      this.mark++;
    }
    for (; this.unreviewed > 0 && budget.left > 0; budget.spend(STEPS_A_REVIEW)) landmarks.review(--this.unreviewed);
    return this.unreviewed === 0;
  }
}
