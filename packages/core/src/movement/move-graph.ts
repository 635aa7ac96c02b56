import { badArgument } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { directionOf, firstDirection, NONE, NORTH_EAST, withoutFirst } from "../maze/directions.ts";
import type { KeySet } from "../maze/keys.ts";
import { otherEnd } from "../maze/links.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import { beatenSteps } from "./beaten-steps.ts";
import { type Movement, movementOn } from "./movement.ts";
import { type Graph, MOVES, Moves } from "./moves.ts";
import type { ObstacleSet } from "./obstacles.ts";
import { type ExtraCost, plainRules, type Rules } from "./rules.ts";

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
  /** The position of the unit that is moving, or NONE. Obstacles under its own footprint do not block it. */
  readonly asker: number;
  readonly extraCost: ExtraCost | null;
  /** The list that `successors` and `predecessors` fill and return. */
  readonly list: Moves;
  /** The length of a step in each direction. */
  lengths: Float64Array;
  /** The doors of these keys count as walls. A KeyGraph sets it for each node, and otherwise every door is open. */
  missing: KeySet = 0;
  private readonly isPlain: boolean;
  private readonly exits: Uint8Array;
  private readonly allowed: Uint8Array;

  constructor(
    board: Board,
    { movement, blocked, extraCost }: Rules = plainRules(movementOn(board)),
    asker: number = NONE,
  ) {
    this.board = board;
    this.grid = board.grid;
    this.movement = movement;
    this.size = board.grid.size;
    this.blocked = blocked;
    this.asker = asker;
    this.extraCost = extraCost;
    // The caller's function may use another graph while this one's list is half filled, so the list cannot be shared.
    this.list = typeof extraCost === "function" ? new Moves() : MOVES;
    this.isPlain = board.hasSquareTiles && !board.grid.wrap && board.grid.width > 2 && extraCost === null;
    this.exits = board.exits;
    this.allowed = movement.allowed;
    this.lengths = movement.lengths;
  }

  /** The lowest cost of any step, per unit of length. */
  get leastCost(): number {
    return this.board.leastCost;
  }

  /** As in `Movement`, but for the `lengths` in use. */
  get diagonalLength(): number {
    return this.movement.diagonals === "never" ? 2 : this.lengths[NORTH_EAST];
  }

  canStand(position: number): boolean {
    const { board, blocked, missing } = this;
    if (missing !== 0 && ((board.keys?.neededAt(position) ?? 0) & missing) !== 0) return false;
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

  successors(position: number, parent: number = NONE): Moves {
    const beaten = parent === NONE ? 0 : this.beatenFrom(parent, position);
    return this.movesAt(position, this.stepsFrom(position) & ~beaten, false);
  }

  predecessors(position: number): Moves {
    return this.movesAt(position, this.stepsInto(position), true);
  }

  /**
   * If all squares cost the same, one step from the parent is never longer than two. Skipping those saves half of all
   * moves.
   */
  private beatenFrom(parent: number, position: number): number {
    const { board, grid } = this;
    if (!this.isPlain || board.costs !== null || board.links !== null) return 0;
    const offset = position - parent;
    const down = Number(offset > 1) - Number(offset < -1);
    return beatenSteps(directionOf(offset - down * grid.width, down), this.stepsFrom(parent));
  }

  /** This is the hot loop of most searches, so `grid.step` and `stepCost` are inlined by hand. */
  private movesAt(position: number, steps: number, isInwards: boolean): Moves {
    const { grid, lengths, board, list } = this;
    const { offsets } = grid;
    const tileCosts = board.costs;
    const { nodes, costs } = list;
    let count = 0;
    for (let rest = steps; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const other = offsets === null ? grid.step(position, direction) : position + offsets[direction];
      nodes[count] = other;
      costs[count++] =
        tileCosts === null ? lengths[direction] : lengths[direction] * tileCosts[isInwards ? position : other];
    }
    list.count = count;
    if (board.links !== null) this.addLinks(position, isInwards);
    if (this.extraCost !== null) this.addExtraCosts(position, isInwards);
    return list;
  }

  /** Adds to the list the links that lead out of a position, or into it. */
  addLinks(position: number, isInwards: boolean): void {
    const { board } = this;
    if (board.links === null || board.links.isEnd[position] === 0 || !board.isFloor(position)) return;
    for (const link of board.links.at(position)) {
      const leadsThatWay = !link.oneWay || (link.to === position) === isInwards;
      if (leadsThatWay && this.canStand(otherEnd(link, position))) this.list.add(otherEnd(link, position), link.cost);
    }
  }

  /** Adds `extraCost` to each move in the list, and drops those that it forbids. */
  addExtraCosts(position: number, isInwards: boolean): void {
    const { list, size } = this;
    const { nodes, costs, count } = list;
    list.count = 0;
    for (let move = 0; move < count; move++) {
      const other = nodes[move] < size ? nodes[move] : nodes[move] % size;
      const extra = isInwards ? this.extraCostOf(other, position) : this.extraCostOf(position, other);
      if (extra === Infinity) continue;
      nodes[list.count] = nodes[move];
      costs[list.count++] = costs[move] + extra;
    }
  }

  /** What `extraCost` adds to a move. */
  extraCostOf(from: number, to: number): number {
    const { extraCost, grid } = this;
    if (extraCost === null) return 0;
    const extra =
      typeof extraCost === "function"
        ? extraCost(grid.xOf(to), grid.yOf(to), grid.xOf(from), grid.yOf(from))
        : extraCost[to];
    if (typeof extra === "number" && extra >= 0) return extra;
    throw badArgument(`extraCost at ${grid.xOf(to)},${grid.yOf(to)}`, "0 or more", extra);
  }

  /** The steps that no wall, obstacle or locked door blocks. They are the same in both directions. */
  openSteps(position: number): number {
    const { blocked, missing } = this;
    let exits = this.exits[position];
    if (missing !== 0) exits &= ~(this.board.keys?.barredFrom(position, missing) ?? 0);
    return this.allowed[
      blocked === null ? exits : exits & ~blocked.barredFrom(position, this.board.unitSize, this.asker)
    ];
  }
}
