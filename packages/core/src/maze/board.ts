import { EditLog } from "../collections/edit-log.ts";
import { CostRange } from "./cost-range.ts";
import { firstDirection, NONE, only, withoutFirst } from "./directions.ts";
import type { Floors } from "./floors.ts";
import type { Keys } from "./keys.ts";
import type { Links } from "./links.ts";
import type { OneWays } from "./one-ways.ts";
import { type Grid, shifted } from "./shapes/grid.ts";
import type { ShapeName } from "./shapes/registry.ts";
import type { Tiling } from "./shapes/tilings.ts";
import type { TileId } from "./tile-ids.ts";

/** The kinds of position. Only tiles can be WALL. MASKED positions lie outside the maze's outline. */
export const FLOOR = 0;
export const WALL = 1;
export const MASKED = 2;

/**
 * Data derived from a board, which is built on first use and told of every edit. Data that can update later reads
 * `board.edits` instead.
 */
export interface BoardCache {
  /** Called after a tile turns from wall to floor or back. */
  tileChanged?(position: number): void;
  /** Called after a passage or a link between two positions is added or removed. */
  joinChanged?(a: number, b: number, isJoined: boolean): void;
  /** Called after any edit to a position. */
  positionChanged?(position: number): void;
}

/** Keeps one unit's board up to date with a world. */
export interface BoardView {
  /** Applies the world's new edits. */
  catchUp(): void;
  /** Notes a wall or a cost that was set on this board alone. */
  keepEdit(position: number): void;
  /** Returns a test of whether a tile has one of these ids or, without ids, whether it is a wall to this unit. */
  testFor(ids?: readonly TileId[]): (tile: number) => boolean;
}

/** The terrain behind a Maze, as flat arrays indexed by position. A new board is all floor, with every exit closed. */
export class Board {
  /**
   * The public names of the shape and tiling. Code should test `hasWallTiles`, `hasCorners` or `grid.isSquare` instead.
   */
  readonly shape: ShapeName;
  readonly tiling: Tiling;
  readonly grid: Grid;
  /** Whether a wall is a position, as in games, and not a thin line between two cells, as on paper. */
  readonly hasWallTiles: boolean;
  /** Whether tiles also touch at corners, so that there can be diagonal steps. */
  readonly hasCorners: boolean;
  readonly kinds: Uint8Array;
  /** The open directions of each position. A floor tile has one for each floor tile that it touches. */
  readonly exits: Uint8Array;
  /** The cost of entering each position, or null while no cost has been set. */
  costs: Float64Array | null = null;
  /** `oneWays` and `links` are null until the first one is added. */
  oneWays: OneWays | null = null;
  links: Links | null = null;
  /** Null while there is no key. */
  keys: Keys | null = null;
  /** Null for a maze of one floor. */
  floors: Floors | null = null;
  /** The side of the square of tiles that a walker covers. A position is its top left tile. */
  unitSize = 1;
  /** The world of which this is one unit's view, or else the board itself. Obstacles are shared within it. */
  owner: object = this;
  view: BoardView | null = null;
  /** Whether drawings show a gap in a thin outer wall at each end. */
  hasOpenings = false;
  /** Rises with every edit, so that whatever was derived from the board can tell that it is stale. */
  revision = 0;
  /** The log of edited positions. Every move that an edit changes starts at a logged position or next to one. */
  readonly edits: EditLog;
  /** The log of only those edits that may have opened a way or made one cheaper. */
  readonly easings: EditLog;
  private costlyCount = 0;
  private readonly caches: Map<unknown, BoardCache> = new Map();

  /** `tiling` applies only to `blocks` maps. */
  constructor(shape: ShapeName, grid: Grid, tiling: Tiling = "square") {
    this.shape = shape;
    this.tiling = tiling;
    this.grid = grid;
    this.hasWallTiles = shape === "blocks";
    this.hasCorners = this.hasWallTiles && this.grid.hasCorners;
    this.kinds = new Uint8Array(this.grid.size);
    this.exits = new Uint8Array(this.grid.size);
    this.edits = new EditLog(this.grid.size);
    this.easings = new EditLog(this.grid.size);
  }

  get hasSquareTiles(): boolean {
    return this.hasWallTiles && this.grid.isSquare;
  }

  /** Whether any position costs other than 1. */
  get hasCosts(): boolean {
    return this.costlyCount > 0;
  }

  /** The lowest cost of any floor. A heuristic that is scaled by it stays admissible. */
  get leastCost(): number {
    return this.hasCosts ? this.cache(CostRange).least : 1;
  }

  /** Whether all floor costs 1. The cost that is stored under a wall is ignored. */
  get isUniform(): boolean {
    return !this.hasCosts || (this.leastCost >= 1 && this.cache(CostRange).greatest <= 1);
  }

  get hasOneWayTiles(): boolean {
    return this.oneWays !== null && this.oneWays.rules.size > 0;
  }

  get hasLinks(): boolean {
    return this.links !== null && this.links.all.size > 0;
  }

  get hasKeys(): boolean {
    return this.keys !== null;
  }

  /** Whether every move can also be made backwards, though perhaps at another cost. */
  get isReversible(): boolean {
    return !this.hasOneWayTiles && (this.links === null || this.links.oneWayCount === 0);
  }

  isFloor(position: number): boolean {
    return this.kinds[position] === FLOOR;
  }

  /** Whether the walker's whole footprint is on the map at a position. */
  fitsUnit(position: number): boolean {
    const { grid, unitSize } = this;
    return unitSize === 1 || shifted(grid, position, unitSize - 1, unitSize - 1) !== NONE;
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
    return this.hasCorners ? this.grid.around(position) : this.grid.neighbours(position);
  }

  /** The direction from a position to one that touches it, or NONE. */
  directionTo(position: number, neighbour: number): number {
    for (let rest = this.adjacent(position); rest !== 0; rest = withoutFirst(rest)) {
      if (this.grid.step(position, firstDirection(rest)) === neighbour) return firstDirection(rest);
    }
    return NONE;
  }

  /** Opens or closes the thin wall on one side of a cell, for both cells that share it. */
  setPassage(cell: number, direction: number, isOpen: boolean): void {
    this.setExits(cell, direction, isOpen);
    this.noteJoin(cell, this.grid.step(cell, direction), isOpen);
  }

  /** Makes one tile FLOOR or WALL, and patches the exits around it. */
  setTile(tile: number, kind: number): void {
    if (this.kinds[tile] === kind) return;
    this.kinds[tile] = kind;
    for (let rest = this.adjacent(tile); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      this.setExits(tile, direction, kind === FLOOR && this.isFloor(this.grid.step(tile, direction)));
    }
    for (const cache of this.caches.values()) cache.tileChanged?.(tile);
    this.noteEdit(tile, kind === FLOOR);
  }

  /** `cost` must be positive and finite. */
  setCost(position: number, cost: number): void {
    const before = this.costOf(position);
    if (cost === before) return;
    this.costs ??= new Float64Array(this.grid.size).fill(1);
    this.costs[position] = cost;
    this.costlyCount += Number(cost !== 1) - Number(before !== 1);
    this.noteEdit(position, cost < before);
  }

  /**
   * Sets all the costs of a new board. They must be positive and finite. The board keeps the array, without copying it.
   */
  adoptCosts(costs: Float64Array): void {
    let count = 0;
    for (let position = 0; position < costs.length; position++) if (costs[position] !== 1) count++;
    this.costlyCount = count;
    this.costs = this.hasCosts ? costs : null;
  }

  noteJoin(a: number, b: number, isJoined: boolean): void {
    if (this.caches.size > 0) for (const cache of this.caches.values()) cache.joinChanged?.(a, b, isJoined);
    this.noteEdit(a, isJoined);
    this.noteEdit(b, isJoined);
  }

  noteEdit(position: number, isEasing: boolean = true): void {
    this.revision++;
    this.edits.record(position);
    if (isEasing) this.easings.record(position);
    if (this.caches.size > 0) for (const cache of this.caches.values()) cache.positionChanged?.(position);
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

  private setExits(position: number, direction: number, isOpen: boolean): void {
    const { grid, exits } = this;
    const neighbour = grid.step(position, direction);
    const back = only(grid.back(position, direction));
    exits[position] = isOpen ? exits[position] | only(direction) : exits[position] & ~only(direction);
    exits[neighbour] = isOpen ? exits[neighbour] | back : exits[neighbour] & ~back;
  }
}
