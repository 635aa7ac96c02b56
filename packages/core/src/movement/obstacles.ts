import { EditLog } from "../collections/edit-log.ts";
import { badArgument, checkRange, checkWhole } from "../errors/checks.ts";
import { firstDirection, NONE, only, withoutFirst } from "../maze/directions.ts";
import { pointOf, positionAt, positionOrNone } from "../maze/maze.ts";
import type { Grid, Point } from "../maze/shapes/grid.ts";

/**
 * Tiles that count as walls only for the queries that pass this set as `blocked`, such as those where units stand.
 * A query's own footprint is never blocked, so every unit can share one set. Changes take constant time.
 */
export interface Obstacles extends Iterable<Point> {
  readonly size: number;
  /** False for a point off the map. */
  has(point: Point): boolean;
  add(point: Point, footprint?: Footprint): void;
  delete(point: Point, footprint?: Footprint): void;
  /** `delete` and `add` in one, for a unit's step. */
  move(from: Point, to: Point, footprint?: Footprint): void;
  clear(): void;
}

/** For a large unit: every tile of the square of this side whose top left is the point. Default: 1. */
export interface Footprint {
  readonly size?: number;
}

const MOST_SPARE_COPIES = 8;
const LARGEST_FOOTPRINT = 1024;

export class ObstacleSet implements Obstacles {
  /** See `Board.owner`. */
  readonly owner: object;
  readonly positions: Set<number> = new Set();
  readonly edits: EditLog;
  private readonly grid: Grid;
  /** For each position, the directions that lead into an obstacle. */
  private readonly barred: Uint8Array;
  private readonly spareCopies: ObstacleSet[] = [];
  /** For a copy: the original's mark when the two were last alike. */
  private copiedAt: number = NONE;

  constructor(grid: Grid, owner: object) {
    this.grid = grid;
    this.owner = owner;
    this.barred = new Uint8Array(grid.size);
    this.edits = new EditLog(grid.size);
  }

  get size(): number {
    return this.positions.size;
  }

  *[Symbol.iterator](): Iterator<Point> {
    for (const position of [...this.positions]) yield pointOf(this.grid, position);
  }

  has(point: Point): boolean {
    return this.positions.has(positionOrNone(this.grid, point, "an obstacle"));
  }

  add(point: Point, footprint?: Footprint): void {
    const positions = tilesUnder(point, footprint).map((tile) => this.positionOf(tile));
    for (const position of positions) if (!this.positions.has(position)) this.toggle(position);
  }

  delete(point: Point, footprint?: Footprint): void {
    for (const tile of tilesUnder(point, footprint)) if (this.has(tile)) this.toggle(this.positionOf(tile));
  }

  move(from: Point, to: Point, footprint?: Footprint): void {
    // A bad destination must throw before the unit has left its place.
    for (const tile of tilesUnder(to, footprint)) this.positionOf(tile);
    this.delete(from, footprint);
    this.add(to, footprint);
  }

  clear(): void {
    for (const position of this.positions) this.toggle(position);
  }

  /** The set as it stands, for a paused search. Give it back: a copy is reused, and catches up on the changes alone. */
  borrowCopy(): ObstacleSet {
    const copy = this.spareCopies.pop() ?? new ObstacleSet(this.grid, this.owner);
    const changed = this.edits.since(copy.copiedAt);
    const isFewer = changed !== null && changed.length <= this.size + copy.size;
    for (const position of isFewer ? changed : [...copy.positions, ...this.positions]) {
      if (copy.positions.has(position) !== this.positions.has(position)) copy.toggle(position);
    }
    copy.copiedAt = this.edits.mark();
    return copy;
  }

  takeBack(copy: ObstacleSet): void {
    if (this.spareCopies.length < MOST_SPARE_COPIES) this.spareCopies.push(copy);
  }

  /** Whether a unit of this size would cover an obstacle at a position, other than those that it covers at `asker`. */
  covers(position: number, unitSize: number, asker: number): boolean {
    for (let down = 0; down < unitSize; down++) {
      for (let across = 0; across < unitSize; across++) {
        const tile = position + down * this.grid.width + across;
        if (this.positions.has(tile) && !this.isUnder(tile, unitSize, asker)) return true;
      }
    }
    return false;
  }

  /** The directions in which a step from a position would put any tile of the footprint on such an obstacle. */
  barredFrom(position: number, unitSize: number, asker: number): number {
    if (unitSize === 1) return this.barred[position] && this.barredFromTile(position, 1, asker);
    let barred = 0;
    for (let down = 0; down < unitSize; down++) {
      for (let across = 0; across < unitSize; across++) {
        barred |= this.barredFromTile(position + down * this.grid.width + across, unitSize, asker);
      }
    }
    return barred;
  }

  private barredFromTile(tile: number, unitSize: number, asker: number): number {
    let barred = this.barred[tile];
    for (let rest = barred; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      if (this.isUnder(this.grid.step(tile, direction), unitSize, asker)) barred &= ~only(direction);
    }
    return barred;
  }

  private isUnder(tile: number, unitSize: number, asker: number): boolean {
    if (unitSize === 1 || asker === NONE) return tile === asker;
    const { width } = this.grid;
    return tile >= asker && tile - asker < unitSize * width && (tile - asker) % width < unitSize;
  }

  private positionOf(point: Point): number {
    return positionAt(this.grid, point, "an obstacle");
  }

  private toggle(position: number): void {
    const { grid } = this;
    if (!this.positions.delete(position)) this.positions.add(position);
    for (let rest = grid.around(position); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      this.barred[grid.step(position, direction)] ^= only(grid.back(position, direction));
    }
    this.edits.record(position);
  }
}

function tilesUnder(point: Point, { size = 1 }: Footprint = {}): Point[] {
  if (size === 1) return [point];
  const length = checkRange("size", checkWhole("size", size, 1), 1, LARGEST_FOOTPRINT) ** 2;
  return Array.from({ length }, (_, index) => ({ x: point.x + (index % size), y: point.y + Math.floor(index / size) }));
}

/** Checks a `blocked` option for a board. */
export function obstaclesOn({ owner }: { readonly owner: object }, blocked: Obstacles | undefined): ObstacleSet | null {
  if (blocked === undefined) return null;
  if ((blocked as ObstacleSet | null)?.owner === owner) return blocked as ObstacleSet;
  throw badArgument("blocked", "a set from createObstacles for this maze or its world", blocked);
}
