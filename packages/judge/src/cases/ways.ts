import { BearingsError, type DiagonalRule, type Maze, type Point } from "@bearings/core";
import { type Board, boardOf, endsOf, MoveGraph, movementOn, NONE, plainRules } from "@bearings/core/internal/maze";
import { notice } from "../sentences.ts";

/** The moves of a maze of any shape, in plain arrays, for checking a program's steps against. */
export class Ways {
  readonly board: Board;
  readonly start: number;
  readonly goals: readonly number[];
  private readonly graph: MoveGraph;

  constructor(maze: Maze, diagonals?: DiagonalRule) {
    this.board = boardOf(maze);
    if (this.board.hasKeys) throw new BearingsError("unsupported", notice("judge-maze-has-keys"));
    this.graph = new MoveGraph(this.board, plainRules(movementOn(this.board, diagonals)));
    ({ start: this.start, goals: this.goals } = endsOf(maze));
  }

  /** A point's position, or NONE if it is off the map. */
  positionOf({ x, y }: Point): number {
    return this.board.grid.positionOf(x, y);
  }

  isFloor(position: number): boolean {
    return position !== NONE && this.board.isFloor(position);
  }

  /** Where one move leads from a position. */
  after(position: number): number[] {
    return this.isFloor(position) ? this.graph.successors(position).list() : [];
  }

  /** The positions from which one move leads to a floor position. */
  before(position: number): number[] {
    return this.graph.predecessors(position).list();
  }

  /** The cost of the move from the floor position `from` to `to`, or Infinity if there is none. */
  costOf(from: number, to: number): number {
    return this.graph.successors(from).costOf(to);
  }

  /** The fewest moves from a position to each that it can reach, nearest first. */
  depthsFrom(source: number): Map<number, number> {
    const depths = new Map([[source, 0]]);
    for (const [position, depth] of depths) {
      for (const next of this.after(position)) if (!depths.has(next)) depths.set(next, depth + 1);
    }
    return depths;
  }
}
