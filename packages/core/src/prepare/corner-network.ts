import { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import {
  EAST,
  firstDirection,
  includes,
  NONE,
  NORTH,
  NORTH_EAST,
  SOUTH,
  WEST,
  withoutFirst,
} from "../maze/directions.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { Movement } from "../movement/movement.ts";
import { plainRules } from "../movement/rules.ts";
import { inPieces } from "../run/in-pieces.ts";
import type { Budget, Steps } from "../run/run.ts";
import { directLength } from "../solve/direct-route.ts";
import { jumpRulesFor } from "../solve/jump/jump-rules.ts";
import type { Link, Network } from "./network.ts";

/** Whether a tile with these exits stands diagonally off a wall's corner, with both tiles between them open. */
const IS_CORNER = Uint8Array.from({ length: 256 }, (_, exits) => {
  const turnsAt = (side: number): boolean =>
    includes(exits, side) && includes(exits, (side + 1) % 4) && !includes(exits, NORTH_EAST + side);
  return Number([NORTH, EAST, SOUTH, WEST].some(turnsAt));
});

/**
 * A run is stored as twice its free steps, plus 1 if it ends at a corner instead of a wall. This value means that it is
 * too long for a byte.
 */
const LONG_RUN = 254;

/**
 * A subgoal graph (Uras, Koenig and Hernández) for tiles. A taut route bends only at the corners of walls, so those are
 * the nodes. Two are joined when every shortest route between them is free of walls and of other corners.
 */
export class CornerNetwork implements Network {
  positions: Int32Array = new Int32Array(0);
  private readonly board: Board;
  private readonly movement: Movement;
  private readonly moves: MoveGraph;
  private readonly branches: Int8Array;
  private readonly nodes: Int32Array;
  /** At 4 * tile + direction: the run from that tile. */
  private readonly runs: Uint8Array;

  constructor(board: Board, movement: Movement) {
    const { grid } = board;
    this.board = board;
    this.movement = movement;
    this.moves = new MoveGraph(board, plainRules(movement));
    this.moves.lengths = movement.choosingLengths;
    this.branches = jumpRulesFor(movement).branches;
    this.nodes = new Int32Array(grid.size);
    this.runs = new Uint8Array(4 * grid.size);
  }

  /** Finds the corners and measures the runs. It must run before any other method. */
  *build(budget: Budget): Steps<this> {
    const { grid, exits } = this.board;
    const corners = new IntList();
    yield* inPieces(grid.size, 2, budget, (from, to) => {
      for (let tile = from; tile < to; tile++) {
        this.nodes[tile] = IS_CORNER[exits[tile]] ? corners.length : NONE;
        if (IS_CORNER[exits[tile]]) corners.push(tile);
        this.measureRun(tile, NORTH);
        this.measureRun(tile, WEST);
        this.measureRun(grid.size - 1 - tile, SOUTH);
        this.measureRun(grid.size - 1 - tile, EAST);
      }
    });
    this.positions = corners.view().slice();
    return this;
  }

  nodeAt(position: number): number {
    return this.nodes[position];
  }

  neighbours(tile: number, link: Link): void {
    for (let rest = this.movesFrom(tile); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      if (this.branches[2 * direction] === NONE) this.runStraight(tile, direction, 0, Infinity, link);
      else this.sweep(tile, direction, link);
    }
  }

  /**
   * The length of the canonical route, or Infinity if it is blocked. In that case some shortest route passes a corner.
   */
  directLength(from: number, to: number): number {
    return directLength(this.moves, from, to);
  }

  /** Each run that branches off a sweep may reach no farther than those before it, which keeps the area between clear. */
  private sweep(origin: number, direction: number, link: Link): void {
    const first = this.branches[2 * direction];
    const second = this.branches[2 * direction + 1];
    let firstReach = this.runFrom(origin, first) >> 1;
    let secondReach = this.runFrom(origin, second) >> 1;
    let tile = origin;
    for (let steps = 1; includes(this.movesFrom(tile), direction); steps++) {
      const length = steps * this.moves.lengths[direction];
      tile = this.board.grid.step(tile, direction);
      if (IS_CORNER[this.board.exits[tile]]) {
        link(this.nodes[tile], length);
        return;
      }
      firstReach = this.runStraight(tile, first, length, firstReach, link);
      secondReach = this.runStraight(tile, second, length, secondReach, link);
    }
  }

  /** Links the corner that ends a run, if it is within `reach` steps. Returns the reach that is left. */
  private runStraight(tile: number, direction: number, lengthSoFar: number, reach: number, link: Link): number {
    const run = this.runFrom(tile, direction);
    const free = run >> 1;
    if (free >= reach) return reach;
    if (run & 1) link(this.nodes[this.ahead(tile, direction, free + 1)], lengthSoFar + free + 1);
    return free;
  }

  private runFrom(tile: number, direction: number): number {
    let passed = 0;
    let run = this.runs[4 * tile + direction];
    while (run === LONG_RUN) {
      passed += LONG_RUN;
      run = this.runs[4 * this.ahead(tile, direction, passed >> 1) + direction];
    }
    return passed + run;
  }

  /** Measures a tile's run. The run from the next tile must already be known. */
  private measureRun(tile: number, direction: number): void {
    const { exits, grid } = this.board;
    if (!includes(exits[tile], direction)) return;
    const next = grid.step(tile, direction);
    this.runs[4 * tile + direction] = IS_CORNER[exits[next]]
      ? 1
      : Math.min(this.runs[4 * next + direction] + 2, LONG_RUN);
  }

  private ahead(tile: number, direction: number, steps: number): number {
    return tile + steps * (this.board.grid.step(tile, direction) - tile);
  }

  private movesFrom(tile: number): number {
    return this.movement.allowed[this.board.exits[tile]];
  }
}
