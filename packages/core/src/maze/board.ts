import { firstDirection, NONE, only, opposite, withoutFirst } from "./directions.ts";
import type { Grid } from "./shapes/grid.ts";
import { createGrid, type ShapeName } from "./shapes/registry.ts";
import type { RowGrid } from "./shapes/row-grid.ts";

/** What a position is. Only tiles can be WALL; MASKED positions lie outside the maze's outline. */
export const FLOOR = 0;
export const WALL = 1;
export const MASKED = 2;

/** Data derived from a board, kept with it and built on first use. */
export interface BoardCache {
  /** Called after a tile turns from wall to floor or back. */
  tileChanged?(position: number): void;
}

/** The terrain behind a Maze, as flat arrays indexed by position. A new board is all floor, with every exit shut. */
export class Board {
  readonly shape: ShapeName;
  readonly grid: Grid;
  readonly kinds: Uint8Array;
  /** The open directions of each position. A floor tile has one for each floor tile of the eight around it. */
  readonly exits: Uint8Array;
  /** The cost of entering each position, or null while no cost has been set. */
  costs: Float64Array | null = null;
  /** Whether drawings show a gap in a thin outer wall at each end. */
  hasOpenings = false;
  /** Rises with every edit, so that whatever was derived from the board can tell that it is stale. */
  revision = 0;
  private costlyCount = 0;
  /** The least cost of any floor, and how many have it. With a count of 0 it has to be looked for again. */
  private cheapest = 1;
  private cheapestCount = 0;
  private readonly caches: Map<unknown, BoardCache> = new Map();

  constructor(shape: ShapeName, width: number, height: number) {
    this.shape = shape;
    this.grid = createGrid(shape, width, height);
    this.kinds = new Uint8Array(this.grid.size);
    this.exits = new Uint8Array(this.grid.size);
  }

  /** Whether any position costs other than 1. */
  get hasCosts(): boolean {
    return this.costlyCount > 0;
  }

  /** No floor costs less, so a heuristic scaled by it stays admissible. */
  get leastCost(): number {
    if (this.costs === null || !this.hasCosts) return 1;
    if (this.cheapestCount === 0) {
      this.cheapest = Infinity;
      for (let position = 0; position < this.costs.length; position++) {
        if (this.isFloor(position)) this.countFloor(this.costs[position], 1);
      }
    }
    return this.cheapest;
  }

  isFloor(position: number): boolean {
    return this.kinds[position] === FLOOR;
  }

  /** How many positions are of a kind. It reads the whole board. */
  count(kind: number): number {
    let count = 0;
    for (let position = 0; position < this.kinds.length; position++) count += Number(this.kinds[position] === kind);
    return count;
  }

  costOf(position: number): number {
    return this.costs === null ? 1 : this.costs[position];
  }

  /** The directions in which a position can have an exit at all. */
  adjacent(position: number): number {
    return this.shape === "blocks" ? (this.grid as RowGrid).around(position) : this.grid.neighbours(position);
  }

  /** The direction from a position to one that touches it, or NONE. */
  directionTo(position: number, neighbour: number): number {
    for (let rest = this.adjacent(position); rest !== 0; rest = withoutFirst(rest)) {
      if (this.grid.step(position, firstDirection(rest)) === neighbour) return firstDirection(rest);
    }
    return NONE;
  }

  /** Opens or shuts the thin wall on one side of a cell, for both cells that share it. */
  setPassage(cell: number, direction: number, isOpen: boolean): void {
    this.setExit(cell, direction, isOpen);
    this.setExit(this.grid.step(cell, direction), this.grid.back(cell, direction), isOpen);
    this.revision++;
  }

  /** Makes one tile of a `blocks` board FLOOR or WALL, and patches the exits around it. */
  setTile(tile: number, kind: number): void {
    if (this.kinds[tile] === kind) return;
    if (this.cheapestCount > 0 && (kind === FLOOR || this.isFloor(tile))) {
      this.countFloor(this.costOf(tile), kind === FLOOR ? 1 : -1);
    }
    this.kinds[tile] = kind;
    for (let rest = this.adjacent(tile); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const neighbour = this.grid.step(tile, direction);
      const isOpen = kind === FLOOR && this.isFloor(neighbour);
      this.setExit(tile, direction, isOpen);
      this.setExit(neighbour, opposite(direction), isOpen);
    }
    this.revision++;
    for (const cache of this.caches.values()) cache.tileChanged?.(tile);
  }

  /** `cost` must be positive and finite. */
  setCost(position: number, cost: number): void {
    const before = this.costOf(position);
    if (cost === before) return;
    this.costs ??= new Float64Array(this.grid.size).fill(1);
    this.costs[position] = cost;
    this.costlyCount += Number(cost !== 1) - Number(before !== 1);
    if (this.cheapestCount > 0 && this.isFloor(position)) {
      this.countFloor(cost, 1);
      this.countFloor(before, -1);
    }
    this.revision++;
  }

  /** Takes over a whole array of positive, finite costs. */
  adoptCosts(costs: Float64Array): void {
    this.costlyCount = costs.reduce((count, cost) => count + Number(cost !== 1), 0);
    this.costs = this.hasCosts ? costs : null;
    this.cheapestCount = 0;
    this.revision++;
  }

  /** This board's one instance of a cache class. */
  cache<Cache extends object>(Kind: new (board: Board) => Cache): Cache {
    let cache = this.caches.get(Kind) as Cache | undefined;
    if (cache === undefined) {
      cache = new Kind(this);
      this.caches.set(Kind, cache);
    }
    return cache;
  }

  private countFloor(cost: number, change: 1 | -1): void {
    if (cost < this.cheapest) {
      this.cheapest = cost;
      this.cheapestCount = 0;
    }
    if (cost === this.cheapest) this.cheapestCount += change;
  }

  private setExit(position: number, direction: number, isOpen: boolean): void {
    if (isOpen) this.exits[position] |= only(direction);
    else this.exits[position] &= ~only(direction);
  }
}
