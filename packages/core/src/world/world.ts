import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions, checkWhole } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import { NONE } from "../maze/directions.ts";
import { checkRows, type MapOptions, type Rows } from "../maze/matrix.ts";
import { type Maze, mapOn, positionAt, positionOrNone } from "../maze/maze.ts";
import type { Point, Wrap } from "../maze/shapes/grid.ts";
import { type Tiling, tileGrid } from "../maze/shapes/tilings.ts";
import { costOfId, isTileId, type TileCosts, type TileId } from "../maze/tile-ids.ts";
import { UnitView } from "./unit-view.ts";
import { WorldState } from "./world-state.ts";

/** A game's tile ids, from which each kind of unit gets a map of its own. Every edit reaches all of those maps. */
export interface World<Id extends TileId = TileId> {
  readonly width: number;
  readonly height: number;
  readonly tiling: Tiling;
  readonly wrap?: Wrap;
  /** The id of a tile, or undefined for a point off the map. */
  tileAt(point: Point): Id | undefined;
  /** Changes the id of a tile. It takes time in proportion to the units' footprints, not to the map. */
  setTile(point: Point, id: Id): void;
  /** Makes the map of one kind of unit. It reads the whole world, so call it once for each kind. */
  forUnit(options: UnitOptions): Maze;
}

type WorldOptions = Pick<MapOptions, "tiling" | "wrap">;

/** The options of a world's `forUnit`. */
export interface UnitOptions extends Omit<MapOptions, keyof WorldOptions> {
  /** The cost of entering each tile id. Ids that are not listed are walls. */
  readonly costs: TileCosts;
  /**
   * The side of the unit's footprint, in square tiles. Default: 1. A position is the footprint's top left tile, and
   * costs as much as the costliest tile under it.
   */
  readonly size?: number;
}

/** Makes a world from a game's tile ids, given as `rows[y][x]`. The rows are copied. */
export function createWorld(rows: Rows<number>, options?: WorldOptions): World<number>;
export function createWorld(rows: Rows<string>, options?: WorldOptions): World<string>;
export function createWorld<Id extends TileId>(rows: Rows<Id>, options?: WorldOptions): World<Id>;
export function createWorld(rows: Rows<TileId>, options: WorldOptions = {}): World {
  checkOptions(options, ["tiling", "wrap"]);
  return new TileWorld(rows, options.tiling ?? "square", options.wrap);
}

export class TileWorld extends WorldState implements World {
  readonly width: number;
  readonly height: number;
  readonly wrap: Wrap | undefined;
  /** A table of costs for each list of ids that a unit has been given. A table refuses ids that look mistaken. */
  private readonly costTables: Map<string, (id: TileId) => number> = new Map();

  constructor(rows: Rows<TileId>, tiling: Tiling, wrap?: Wrap) {
    const { width, height } = checkRows(rows);
    super(tileGrid(tiling, width, height, wrap), tiling);
    this.width = width;
    this.height = height;
    this.wrap = wrap;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const id = rows[y][x];
        if (!isTileId(id)) throw badArgument(`rows[${y}][${x}]`, "a tile id", id);
        this.tiles[y * width + x] = this.indexOf(id);
      }
    }
  }

  tileAt(point: Point): TileId | undefined {
    const tile = positionOrNone(this.grid, point, "the tile");
    return tile === NONE ? undefined : this.palette[this.tiles[tile]];
  }

  setTile(point: Point, id: TileId): void {
    const tile = positionAt(this.grid, point, "the tile");
    if (!isTileId(id)) throw badArgument("id", "a tile id", id);
    // Check the id with every unit first, so that an error leaves every map unchanged.
    for (const costOf of this.costTables.values()) costOf(id);
    this.setId(tile, id);
  }

  forUnit(options: UnitOptions): Maze {
    checkOptions(options, ["costs", "size", "start", "goals"]);
    const costOf = costOfId(options.costs);
    const map = this.viewWith(costOf, options);
    this.costTables.set(Object.keys(options.costs).join(), costOf);
    return map;
  }

  /** `forUnit` for ids that no table can list in advance. Infinity is a wall. */
  viewWith(costOf: (id: TileId) => number, options: Omit<UnitOptions, "costs">): Maze {
    const size = checkWhole("size", options.size ?? 1, 1);
    if (size > 1 && !this.grid.isSquare) {
      throw new BearingsError(
        "unsupported",
        unitNotice("size-needs-squares", { option: "size", size, tiling: this.tiling }),
      );
    }
    return mapOn(new UnitView(this, costOf, size).board, options);
  }
}
