import { badArgument } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { firstDirection, NONE, only, withoutFirst } from "../maze/directions.ts";
import { boardOf, type Maze, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";

/**
 * Positions that count as walls only for the queries that pass this set as `blocked`, such as those where units stand.
 * A query's own start is never blocked, so every unit can share one set. Changes take constant time.
 */
export interface Obstacles {
  readonly size: number;
  has(point: Point): boolean;
  add(point: Point): void;
  delete(point: Point): void;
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

  constructor(board: Board) {
    this.board = board;
    this.barred = new Uint8Array(board.grid.size);
  }

  get size(): number {
    return this.positions.size;
  }

  has(point: Point): boolean {
    return this.positions.has(this.positionOf(point));
  }

  add(point: Point): void {
    if (!this.has(point)) this.toggle(this.positionOf(point));
  }

  delete(point: Point): void {
    if (this.has(point)) this.toggle(this.positionOf(point));
  }

  clear(): void {
    for (const position of this.positions) this.toggle(position);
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
