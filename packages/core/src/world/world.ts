import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions, checkWhole } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import { NONE } from "../maze/directions.ts";
import { type BoardLink, linksOf } from "../maze/links.ts";
import { checkRows, type MapOptions, type Rows } from "../maze/matrix.ts";
import { createMaze, type Maze, positionAt, positionOrNone, withEnds } from "../maze/maze.ts";
import { type OneWayRule, oneWaysOf } from "../maze/one-ways.ts";
import type { Grid, Point } from "../maze/shapes/grid.ts";
import { type Tiling, tileGrid } from "../maze/shapes/tilings.ts";
import { costOfId, isTileId, type TileCosts, type TileId } from "../maze/tile-ids.ts";
import { UnitView, unitViews } from "./unit-view.ts";

/** A game's tile ids, from which each kind of unit gets a map of its own. Every edit reaches all of those maps. */
export interface World<Id extends TileId = TileId> {
  readonly width: number;
  readonly height: number;
  readonly tiling: Tiling;
  /** Undefined for a point off the map. */
  tileAt(point: Point): Id | undefined;
  /** Takes time in proportion to the units' footprints, not to the map. */
  setTile(point: Point, id: Id): void;
  /** Reads the whole world, so call it once for each kind of unit. */
  forUnit(options: UnitOptions): Maze;
}

export interface UnitOptions extends Omit<MapOptions, "tiling"> {
  /** The cost of entering each tile id. Ids that are not listed are walls. */
  readonly costs: TileCosts;
  /**
   * The side of the unit's footprint, in square tiles. Default: 1. A position is the footprint's top left tile, and
   * costs as much as the dearest tile under it.
   */
  readonly size?: number;
}

/** `rows[y][x]` are copied. */
export function createWorld(rows: Rows<number>, options?: Pick<MapOptions, "tiling">): World<number>;
export function createWorld(rows: Rows<string>, options?: Pick<MapOptions, "tiling">): World<string>;
export function createWorld<Id extends TileId>(rows: Rows<Id>, options?: Pick<MapOptions, "tiling">): World<Id>;
export function createWorld(rows: Rows<TileId>, options: Pick<MapOptions, "tiling"> = {}): World {
  checkOptions(options, ["tiling"]);
  return new TileWorld(rows, options.tiling ?? "square");
}

export class TileWorld implements World {
  readonly width: number;
  readonly height: number;
  readonly tiling: Tiling;
  readonly grid: Grid;
  /** Each id that there has been, once. */
  readonly palette: TileId[] = [];
  /** For each tile, the index of its id in the palette. */
  readonly tiles: Int32Array;
  private readonly indexes: Map<TileId, number> = new Map();
  private readonly oneWays: Map<number, OneWayRule> = new Map();
  private readonly links: Set<BoardLink> = new Set();
  /** Weak, so that a map which the game has dropped is freed, and slows no edit down. */
  private views: WeakRef<UnitView>[] = [];

  constructor(rows: Rows<TileId>, tiling: Tiling) {
    const { width, height } = checkRows(rows);
    this.width = width;
    this.height = height;
    this.tiling = tiling;
    this.grid = tileGrid(tiling, width, height);
    this.tiles = new Int32Array(this.grid.size);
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
    const views = this.liveViews();
    // An id that one unit refuses must leave every map as it was.
    for (const view of views) view.costOfId(id);
    this.tiles[tile] = this.indexOf(id);
    for (const view of views) view.followTile(tile);
  }

  forUnit(options: UnitOptions): Maze {
    checkOptions(options, ["costs", "size", "start", "goals"]);
    return this.viewWith(costOfId(options.costs), options);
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
    const view = new UnitView(this, costOf, size);
    const { board } = view;
    for (const [position, rule] of this.oneWays) oneWaysOf(board).set(position, rule);
    for (const link of this.links) linksOf(board).add(link);
    unitViews.set(board, view);
    this.views.push(new WeakRef(view));
    return withEnds(createMaze(board), options.start, options.goals);
  }

  testFor(ids: readonly TileId[]): (tile: number) => boolean {
    const { palette, tiles } = this;
    const isListed = this.matcherFor(ids);
    const known: boolean[] = [];
    return (tile: number): boolean => (known[tiles[tile]] ??= isListed(palette[tiles[tile]]));
  }

  protected matcherFor(ids: readonly TileId[]): (id: TileId) => boolean {
    const listed = new Set(ids.map(String));
    return (id: TileId): boolean => listed.has(String(id));
  }

  setOneWay(position: number, rule: OneWayRule): void {
    this.oneWays.set(position, rule);
    for (const { board } of this.liveViews()) oneWaysOf(board).set(position, rule);
  }

  addLink(link: BoardLink): void {
    this.links.add(link);
    for (const { board } of this.liveViews()) linksOf(board).add(link);
  }

  removeLink(link: BoardLink): void {
    this.links.delete(link);
    for (const { board } of this.liveViews()) board.links?.remove(link);
  }

  private indexOf(id: TileId): number {
    let index = this.indexes.get(id);
    if (index === undefined) {
      index = this.palette.push(id) - 1;
      this.indexes.set(id, index);
    }
    return index;
  }

  private liveViews(): UnitView[] {
    const live = this.views.flatMap((reference) => reference.deref() ?? []);
    if (live.length < this.views.length) this.views = live.map((view) => new WeakRef(view));
    return live;
  }
}
