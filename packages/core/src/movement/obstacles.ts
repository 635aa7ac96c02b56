import { EditLog } from "../collections/edit-log.ts";
import { checkRange, checkWhole } from "../errors/checks.ts";
import { firstDirection, NONE, only, withoutFirst } from "../maze/directions.ts";
import { pointOf, positionAt, positionOrNone } from "../maze/maze.ts";
import { type Grid, type Point, shifted, squareAt } from "../maze/shapes/grid.ts";

/**
 * Tiles that count as walls only for the queries that pass this set as `blocked`, such as those where units stand.
 * A query's own footprint is never blocked, so every unit can share one set. Changes take constant time.
 *
 * Obstacles are counted: a tile that was added twice stays blocked until it has been deleted twice.
 */
export interface Obstacles extends Iterable<Point> {
  /** The number of tiles that are blocked. */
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

const LARGEST_FOOTPRINT = 1024;

export class ObstacleSet implements Obstacles {
  /** See `Board.owner`. */
  readonly owner: object;
  readonly grid: Grid;
  /** How many obstacles each blocked tile has. */
  readonly counts: Map<number, number> = new Map();
  /** A tile is logged each time that it becomes blocked or free. */
  readonly edits: EditLog;
  /** For each position, the directions that lead into an obstacle. */
  private readonly barred: Uint8Array;

  constructor(grid: Grid, owner: object) {
    this.grid = grid;
    this.owner = owner;
    this.barred = new Uint8Array(grid.size);
    this.edits = new EditLog(grid.size);
  }

  get size(): number {
    return this.counts.size;
  }

  *[Symbol.iterator](): Iterator<Point> {
    for (const position of [...this.counts.keys()]) yield pointOf(this.grid, position);
  }

  has(point: Point): boolean {
    return this.counts.has(positionOrNone(this.grid, point, "an obstacle"));
  }

  add(point: Point, footprint?: Footprint): void {
    for (const tile of this.tilesUnder(point, footprint, positionAt)) this.change(tile, 1);
  }

  delete(point: Point, footprint?: Footprint): void {
    for (const tile of this.tilesUnder(point, footprint, positionOrNone)) this.change(tile, -1);
  }

  move(from: Point, to: Point, footprint?: Footprint): void {
    // A bad destination must throw before the unit has left its place.
    const entered = this.tilesUnder(to, footprint, positionAt);
    this.delete(from, footprint);
    for (const tile of entered) this.change(tile, 1);
  }

  clear(): void {
    for (const tile of this.counts.keys()) this.toggle(tile);
  }

  /**
   * An empty set for the same maps. Callers use this, not the constructor, so that games without obstacles do not
   * bundle the class.
   */
  sibling(): ObstacleSet {
    return new ObstacleSet(this.grid, this.owner);
  }

  /** Frees a blocked tile, whatever its count, or blocks a free one. */
  toggle(tile: number): void {
    const { grid, counts } = this;
    if (!counts.delete(tile)) counts.set(tile, 1);
    for (let rest = grid.around(tile); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      this.barred[grid.step(tile, direction)] ^= only(grid.back(tile, direction));
    }
    this.edits.record(tile);
  }

  /**
   * Whether a unit of this size would cover an obstacle at a position. Obstacles under its footprint at `asker` are
   * ignored.
   */
  covers(position: number, unitSize: number, asker: number): boolean {
    if (unitSize === 1) return position !== asker && this.counts.has(position);
    const isOthers = (tile: number): boolean => this.counts.has(tile) && !this.isUnder(tile, unitSize, asker);
    return squareAt(this.grid, position, unitSize).some(isOthers);
  }

  /** The directions in which a step from a position would put any tile of the footprint on such an obstacle. */
  barredFrom(position: number, unitSize: number, asker: number): number {
    if (unitSize === 1) return this.barred[position] && this.barredFromTile(position, 1, asker);
    const { grid } = this;
    let barred = 0;
    for (let down = 0; down < unitSize; down++) {
      for (let across = 0; across < unitSize; across++) {
        const tile = grid.wrap ? shifted(grid, position, across, down) : position + down * grid.width + across;
        if (this.barred[tile] > 0) barred |= this.barredFromTile(tile, unitSize, asker);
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
    const { grid } = this;
    // A footprint that is on the map never crosses an edge that does not wrap, so the modulo is safe.
    const across = (grid.xOf(tile) - grid.xOf(asker) + grid.width) % grid.width;
    return across < unitSize && (grid.yOf(tile) - grid.yOf(asker) + grid.height) % grid.height < unitSize;
  }

  private change(tile: number, by: number): void {
    const count = this.counts.get(tile) ?? 0;
    if (count > 0 && count + by > 0) this.counts.set(tile, count + by);
    else if (count + by >= 0) this.toggle(tile);
  }

  /** `locate` decides what happens to a tile that is off the map. */
  private tilesUnder(point: Point, { size = 1 }: Footprint = {}, locate: typeof positionAt): number[] {
    const { grid } = this;
    const corner = locate(grid, point, "an obstacle");
    if (size === 1) return [corner];
    checkRange("size", checkWhole("size", size, 1), 1, LARGEST_FOOTPRINT);
    return Array.from({ length: size * size }, (_, index) => {
      const tile = { x: point.x + (index % size), y: point.y + Math.floor(index / size) };
      const position = grid.wrapped(tile.x, tile.y);
      return position === NONE ? locate(grid, tile, "an obstacle") : position;
    });
  }
}
