import { type Board, FLOOR, MASKED } from "../maze/board.ts";
import { countDirections, firstDirection, NONE, nthDirection, only, withoutFirst } from "../maze/directions.ts";
import { innerSides } from "../maze/outline.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget } from "../run/run.ts";
import { BUILD, CARVE, type Recorder } from "../run/trace.ts";

/** The tools of a maze generator: cells of any shape, the walls between them, random numbers and an optional trace. */
export class Carver {
  readonly board: Board;
  readonly grid: Grid;
  readonly random: Xoshiro;
  readonly budget: Budget;
  /** The first cell inside the mask, where generators that grow from one cell begin. */
  readonly origin: number;
  private readonly isMasked: boolean;
  private readonly trace: Recorder | undefined;
  private readonly knownNeighbours: Uint8Array;
  private readonly visited: Uint8Array;
  /** For each cell, the directions in which a visited neighbour lies. */
  private readonly visitedAround: Uint8Array;

  constructor(board: Board, random: Xoshiro, budget: Budget, trace?: Recorder) {
    this.board = board;
    this.grid = board.grid;
    this.random = random;
    this.budget = budget;
    this.origin = board.kinds.indexOf(FLOOR);
    this.isMasked = board.kinds.includes(MASKED);
    this.trace = trace;
    this.knownNeighbours = new Uint8Array(board.grid.size);
    this.visited = new Uint8Array(board.grid.size);
    this.visitedAround = new Uint8Array(board.grid.size);
  }

  /** Whether a trace is being recorded. The order of the steps then matters, and not only the finished maze. */
  get isWatched(): boolean {
    return this.trace !== undefined;
  }

  /** The directions in which a cell has a neighbour. None for a cell that is masked out. */
  neighbours(cell: number): number {
    const { knownNeighbours: known } = this;
    if (known[cell] === 0) known[cell] = this.isMasked ? innerSides(this.board, cell) : this.grid.neighbours(cell);
    return known[cell];
  }

  visitedNeighbours(cell: number): number {
    return this.visitedAround[cell];
  }

  unvisitedNeighbours(cell: number): number {
    return this.neighbours(cell) & ~this.visitedAround[cell];
  }

  isVisited(cell: number): boolean {
    return this.visited[cell] === 1;
  }

  /** Adds a cell to the growing maze. */
  visit(cell: number): void {
    const { grid, visitedAround } = this;
    this.visited[cell] = 1;
    for (let rest = this.neighbours(cell); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      visitedAround[grid.step(cell, direction)] |= only(grid.back(cell, direction));
    }
  }

  /** Picks a random direction from a set, which must not be empty. */
  pick(directions: number): number {
    return nthDirection(directions, this.random.below(countDirections(directions)));
  }

  /** Opens a wall, and returns the cell behind it. `kind` is the event for the trace: CARVE, HUNT or BRAID. */
  carve(cell: number, direction: number, kind: number = CARVE): number {
    const next = this.grid.step(cell, direction);
    this.board.exits[cell] |= only(direction);
    this.board.exits[next] |= only(this.grid.back(cell, direction));
    this.note(kind, next, cell);
    return next;
  }

  build(cell: number, direction: number, stage: number = 0): void {
    this.board.setPassage(cell, direction, false);
    this.note(BUILD, this.grid.step(cell, direction), cell, stage);
  }

  /** Records an event in the trace, if there is one. It never affects the maze. */
  note(kind: number, cell: number, from: number = NONE, stage: number = 0): void {
    this.trace?.record(kind, cell, from, stage);
  }
}
