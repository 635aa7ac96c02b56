import { type Board, FLOOR, WALL } from "../maze/board.ts";
import { createBoard } from "../maze/create-board.ts";
import { linkTiles } from "../maze/link-tiles.ts";
import type { Size } from "../maze/shapes/grid.ts";
import type { Tiling } from "../maze/shapes/tilings.ts";
import type { TileId } from "../maze/tile-ids.ts";

/** What a view reads of a world: each tile's id is `palette[tiles[tile]]`. */
export interface TileIds extends Size {
  readonly tiling: Tiling;
  readonly palette: readonly TileId[];
  readonly tiles: Int32Array;
  /** Says whether a tile has one of these ids. */
  testFor(ids: readonly TileId[]): (tile: number) => boolean;
}

/** Keeps one unit's board in step with a world's tiles. A position costs what the dearest tile of its footprint does. */
export class UnitView {
  readonly board: Board;
  readonly world: TileIds;
  readonly costOfId: (id: TileId) => number;

  constructor(world: TileIds, costOfId: (id: TileId) => number, size: number) {
    const { width, height, palette, tiles } = world;
    const board = createBoard("blocks", width, height, world.tiling);
    board.owner = world;
    board.unitSize = size;
    this.board = board;
    this.world = world;
    this.costOfId = costOfId;

    const costs = new Float64Array(tiles.length);
    for (let tile = 0; tile < tiles.length; tile++) costs[tile] = costOfId(palette[tiles[tile]]);
    // Two squares that overlap by at least half make a larger one, so each pass can double the side.
    for (let side = 1; side < Math.min(size, width + 1); side *= 2) widen(costs, width, Math.min(side, size - side));
    for (let position = 0; position < costs.length; position++) {
      if (costs[position] < Infinity && board.fitsUnit(position)) continue;
      board.kinds[position] = WALL;
      costs[position] = 1;
    }
    board.adoptCosts(costs);
    linkTiles(board);
  }

  /** Updates each position whose footprint covers a tile. */
  followTile(tile: number): void {
    const { board } = this;
    const { grid, unitSize } = board;
    const [tileX, tileY] = [grid.xOf(tile), grid.yOf(tile)];
    for (let y = Math.max(tileY - unitSize + 1, 0); y <= Math.min(tileY, grid.height - unitSize); y++) {
      for (let x = Math.max(tileX - unitSize + 1, 0); x <= Math.min(tileX, grid.width - unitSize); x++) {
        const position = grid.positionOf(x, y);
        const cost = this.dearestUnder(position);
        board.setCost(position, cost < Infinity ? cost : 1);
        board.setTile(position, cost < Infinity ? FLOOR : WALL);
      }
    }
  }

  /** What one tile costs this unit. Infinity for a wall. */
  costOfTile(tile: number): number {
    return this.costOfId(this.world.palette[this.world.tiles[tile]]);
  }

  private dearestUnder(position: number): number {
    const { grid, unitSize } = this.board;
    let dearest = 0;
    for (let down = 0; down < unitSize && dearest < Infinity; down++) {
      for (let across = 0; across < unitSize; across++) {
        dearest = Math.max(dearest, this.costOfTile(position + down * grid.width + across));
      }
    }
    return dearest;
  }
}

/**
 * Makes each cost the greatest of itself and those `reach` to its right, below it, or both. Values that wrap round the
 * edge spoil only positions at which the footprint is off the map.
 */
function widen(costs: Float64Array, width: number, reach: number): void {
  for (const offset of [reach, reach * width]) {
    for (let tile = 0; tile < costs.length - offset; tile++) costs[tile] = Math.max(costs[tile], costs[tile + offset]);
  }
}

/** Each board's view, which lives as long as the board does. */
export const unitViews: WeakMap<Board, UnitView> = new WeakMap();
