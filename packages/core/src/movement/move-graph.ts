import type { Board } from "../maze/board.ts";
import { firstDirection, NONE, withoutFirst } from "../maze/directions.ts";
import { otherEnd } from "../maze/links.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import { type Movement, movementOn } from "./movement.ts";
import { type Graph, MOVES, type Moves } from "./moves.ts";
import type { ObstacleSet } from "./obstacles.ts";

/**
 * The one place that says where a move may go and what it costs. A move is a step to a position that touches, or a jump
 * over a link. The graph stores nothing, and so always shows the board as it is.
 */
export class MoveGraph implements Graph {
  readonly board: Board;
  readonly grid: Grid;
  readonly movement: Movement;
  readonly size: number;
  readonly blocked: ObstacleSet | null;
  /** Where the unit that asks stands, or NONE. Obstacles under its own footprint do not block it. */
  readonly asker: number;
  private readonly exits: Uint8Array;
  private readonly allowed: Uint8Array;
  private readonly lengths: Float64Array;

  constructor(
    board: Board,
    movement: Movement = movementOn(board),
    blocked: ObstacleSet | null = null,
    asker: number = NONE,
  ) {
    this.board = board;
    this.grid = board.grid;
    this.movement = movement;
    this.size = board.grid.size;
    this.blocked = blocked;
    this.asker = asker;
    this.exits = board.exits;
    this.allowed = movement.allowed;
    this.lengths = movement.lengths;
  }

  /** No step costs less for each unit of its length. */
  get leastCost(): number {
    return this.board.leastCost;
  }

  canStand(position: number): boolean {
    const { board, blocked } = this;
    return board.isFloor(position) && (blocked === null || !blocked.covers(position, board.unitSize, this.asker));
  }

  /** The directions in which one may step out of a position. */
  stepsFrom(position: number): number {
    const { oneWays } = this.board;
    return oneWays === null ? this.openSteps(position) : this.openSteps(position) & ~oneWays.noExit[position];
  }

  /** The directions of the neighbours that may step into a position. */
  stepsInto(position: number): number {
    const { oneWays } = this.board;
    return oneWays === null ? this.openSteps(position) : this.openSteps(position) & ~oneWays.noEntry[position];
  }

  /** The cost of a step in `direction`, or against it, that ends on `entered`. */
  stepCost(direction: number, entered: number): number {
    return this.lengths[direction] * this.board.costOf(entered);
  }

  successors(position: number): Moves {
    return this.movesAt(position, this.stepsFrom(position), false);
  }

  predecessors(position: number): Moves {
    return this.movesAt(position, this.stepsInto(position), true);
  }

  /** The hot loop of every search but one, and so `grid.step` and `stepCost` are spelled out. */
  private movesAt(position: number, steps: number, isInwards: boolean): Moves {
    const { grid, lengths, board } = this;
    const { offsets } = grid;
    const tileCosts = board.costs;
    const { nodes, costs } = MOVES;
    let count = 0;
    for (let rest = steps; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const other = offsets === null ? grid.step(position, direction) : position + offsets[direction];
      nodes[count] = other;
      costs[count++] =
        tileCosts === null ? lengths[direction] : lengths[direction] * tileCosts[isInwards ? position : other];
    }
    MOVES.count = count;
    if (board.links !== null) this.addLinks(position, isInwards);
    return MOVES;
  }

  /** Adds to MOVES the links that lead out of a position, or into it. */
  addLinks(position: number, isInwards: boolean): void {
    const { board } = this;
    if (board.links === null || board.links.isEnd[position] === 0 || !board.isFloor(position)) return;
    for (const link of board.links.at(position)) {
      const leadsThatWay = !link.oneWay || (link.to === position) === isInwards;
      if (leadsThatWay && this.canStand(otherEnd(link, position))) MOVES.add(otherEnd(link, position), link.cost);
    }
  }

  /** The steps that no wall or obstacle is in the way of. They are the same in both directions. */
  openSteps(position: number): number {
    const { blocked } = this;
    const exits = this.exits[position];
    return this.allowed[
      blocked === null ? exits : exits & ~blocked.barredFrom(position, this.board.unitSize, this.asker)
    ];
  }
}
