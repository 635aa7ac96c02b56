import { type Board, type BoardView, FLOOR, WALL } from "../maze/board.ts";
import { createBoard } from "../maze/create-board.ts";
import { type BoardKey, keysOn, setKeys } from "../maze/keys.ts";
import { linkTiles } from "../maze/link-tiles.ts";
import { type BoardLink, linksOf } from "../maze/links.ts";
import { oneWaysOf } from "../maze/one-ways.ts";
import { type Grid, shifted, squareAt } from "../maze/shapes/grid.ts";
import type { TileId } from "../maze/tile-ids.ts";
import type { WorldState } from "./world-state.ts";

/**
 * Keeps one unit's board up to date with a world. A position costs as much as the costliest tile of its footprint.
 *
 * The view reads the world's edits when its board is next used. So the world knows nothing of its views, and one that
 * the game has dropped is freed.
 */
export class UnitView implements BoardView {
  readonly board: Board;
  private readonly world: WorldState;
  private readonly costOfId: (id: TileId) => number;
  /** The world's mark at the last `catchUp`. */
  private mark: number;
  /** The positions that were edited on this board alone. */
  private readonly ownEdits: Set<number> = new Set();
  /** The world's links that the board has, by their `from`. */
  private readonly links: Map<number, readonly BoardLink[]> = new Map();
  /** The world's keys that the board has. */
  private keys: readonly BoardKey[] = [];

  constructor(world: WorldState, costOfId: (id: TileId) => number, size: number) {
    const { grid, palette, tiles } = world;
    const board = createBoard("blocks", grid.width, grid.height, world.tiling, grid.wrap);
    board.owner = world;
    board.view = this;
    board.unitSize = size;
    this.board = board;
    this.world = world;
    this.costOfId = costOfId;
    this.mark = world.edits.mark();

    let costs: Float64Array = new Float64Array(tiles.length);
    for (let tile = 0; tile < tiles.length; tile++) costs[tile] = costOfId(palette[tiles[tile]]);
    // Two squares that overlap by at least half make a larger one, so each pass can double the side.
    for (let side = 1; side < Math.min(size, grid.width + grid.height); side *= 2) {
      const reach = Math.min(side, size - side);
      costs = widened(widened(costs, grid, reach, 0), grid, 0, reach);
    }
    for (let position = 0; position < costs.length; position++) {
      if (costs[position] < Infinity) continue;
      board.kinds[position] = WALL;
      costs[position] = 1;
    }
    board.adoptCosts(costs);
    linkTiles(board);
    for (const [position, { rule }] of world.oneWays) oneWaysOf(board).set(position, rule);
    for (const position of world.links.keys()) this.followLinks(position);
    this.followKeys();
  }

  catchUp(): void {
    const { world, board, mark } = this;
    if (this.keys !== world.keys) this.followKeys();
    if (mark === world.edits.mark()) return;
    this.mark = world.edits.mark();
    for (const position of world.edits.since(mark) ?? world.tiles.keys()) {
      if (world.wasSetSince(position, mark)) this.followTile(position);
      const oneWay = world.oneWays.get(position);
      if (oneWay !== undefined && oneWay.setAt > mark) oneWaysOf(board).set(position, oneWay.rule);
      this.followLinks(position);
    }
  }

  keepEdit(position: number): void {
    if (this.board.unitSize > 1) this.ownEdits.add(position);
  }

  testFor(ids?: readonly TileId[]): (tile: number) => boolean {
    return ids ? this.world.testFor(ids) : (tile: number): boolean => this.costOfTile(tile) === Infinity;
  }

  /**
   * Updates each position whose footprint covers a tile. A direct edit to a position lasts until its own tile is set,
   * or a wall appears under it.
   */
  private followTile(tile: number): void {
    const { board, ownEdits } = this;
    const { grid, unitSize } = board;
    const isWall = this.costOfTile(tile) === Infinity;
    for (const position of squareAt(grid, tile, -unitSize)) {
      if (position === tile || (isWall && board.isFloor(position))) ownEdits.delete(position);
      if (ownEdits.has(position) || !board.fitsUnit(position)) continue;
      let cost = 0;
      for (const under of squareAt(grid, position, unitSize)) cost = Math.max(cost, this.costOfTile(under));
      if (cost === Infinity) board.setTile(position, WALL);
      board.setCost(position, cost < Infinity ? cost : 1);
      if (cost < Infinity) board.setTile(position, FLOOR);
    }
  }

  private followLinks(from: number): void {
    const [had, has] = [this.links.get(from), this.world.links.get(from)];
    if (had === has) return;
    for (const link of had ?? []) if (!has?.includes(link)) linksOf(this.board).remove(link);
    for (const link of has ?? []) if (!had?.includes(link)) linksOf(this.board).add(link);
    if (has === undefined) this.links.delete(from);
    else this.links.set(from, has);
  }

  private followKeys(): void {
    const own = keysOn(this.board).filter((key) => this.world.unitKeys.has(key));
    this.keys = this.world.keys;
    setKeys(this.board, [...own, ...this.keys]);
  }

  /** A tile's cost for this unit, or Infinity for a wall. */
  private costOfTile(tile: number): number {
    return this.costOfId(this.world.palette[this.world.tiles[tile]]);
  }
}

/** For each tile, the greater of its cost and that of the tile so far to its right or below it. Off the map is a wall. */
const widened = (costs: Float64Array, grid: Grid, across: number, down: number): Float64Array =>
  costs.map((cost, tile) => Math.max(cost, costs[shifted(grid, tile, across, down)] ?? Infinity));
