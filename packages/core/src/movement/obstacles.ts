import { badArgument } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { firstDirection, NONE, only, withoutFirst } from "../maze/directions.ts";
import { boardOf, type Maze, pointOf, positionAt, positionOrNone } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MOST_KEPT } from "../solve/engine/search-tree.ts";

/**
 * Positions that count as walls only for the queries that pass this set as `blocked`, such as those where units stand.
 * A query's own start is never blocked, so every unit can share one set. Changes take constant time.
 */
export interface Obstacles extends Iterable<Point> {
  readonly size: number;
  /** False for a point off the map. */
  has(point: Point): boolean;
  add(point: Point): void;
  delete(point: Point): void;
  /** `delete` and `add` in one, for a unit's step. */
  move(from: Point, to: Point): void;
  clear(): void;
}

/** An empty set for one maze. It takes a byte a position, so make it once and reuse it. */
export function createObstacles(maze: Maze, points: Iterable<Point> = []): Obstacles {
  const obstacles = new ObstacleSet(boardOf(maze));
  if (typeof points?.[Symbol.iterator] !== "function") throw badArgument("points", "a list of points", points);
  for (const point of points) obstacles.add(point);
  return obstacles;
}

export class ObstacleSet implements Obstacles {
  readonly board: Board;
  readonly positions: Set<number> = new Set();
  revision = 0;
  /** For each position, the directions that lead into an obstacle. */
  private readonly barred: Uint8Array;
  private readonly spareCopies: ObstacleSet[] = [];

  constructor(board: Board) {
    this.board = board;
    this.barred = new Uint8Array(board.grid.size);
  }

  get size(): number {
    return this.positions.size;
  }

  *[Symbol.iterator](): Iterator<Point> {
    for (const position of [...this.positions]) yield pointOf(this.board.grid, position);
  }

  has(point: Point): boolean {
    return this.positions.has(positionOrNone(this.board.grid, point, "an obstacle"));
  }

  add(point: Point): void {
    if (!this.has(point)) this.toggle(this.positionOf(point));
  }

  delete(point: Point): void {
    if (this.has(point)) this.toggle(this.positionOf(point));
  }

  move(from: Point, to: Point): void {
    // A bad destination must throw before the unit has left its place.
    this.positionOf(to);
    this.delete(from);
    this.add(to);
  }

  clear(): void {
    for (const position of this.positions) this.toggle(position);
  }

  /** The set as it stands, for a paused search. Copies are reused, so give it back. */
  borrowCopy(): ObstacleSet {
    const copy = this.spareCopies.pop() ?? new ObstacleSet(this.board);
    for (const position of copy.positions) if (!this.positions.has(position)) copy.toggle(position);
    for (const position of this.positions) if (!copy.positions.has(position)) copy.toggle(position);
    return copy;
  }

  takeBack(copy: ObstacleSet): void {
    if (this.spareCopies.length < MOST_KEPT) this.spareCopies.push(copy);
  }

  /** The directions from a position that lead into an obstacle other than `asker`. */
  barredFrom(position: number, asker: number): number {
    const barred = this.barred[position];
    const toAsker = barred === 0 ? NONE : this.board.directionTo(position, asker);
    return toAsker === NONE ? barred : barred & ~only(toAsker);
  }

  private positionOf(point: Point): number {
    return positionAt(this.board.grid, point, "an obstacle");
  }

  private toggle(position: number): void {
    const { grid } = this.board;
    if (!this.positions.delete(position)) this.positions.add(position);
    for (let rest = this.board.adjacent(position); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      this.barred[grid.step(position, direction)] ^= only(grid.back(position, direction));
    }
    this.revision++;
  }
}

/** Checks a `blocked` option. */
export function obstaclesOn(board: Board, blocked: Obstacles | undefined): ObstacleSet | null {
  if (blocked === undefined) return null;
  if (blocked instanceof ObstacleSet && blocked.board === board) return blocked;
  throw badArgument("blocked", "a set from createObstacles for this maze", blocked);
}
