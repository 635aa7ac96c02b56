import { EditLog } from "../collections/edit-log.ts";
import type { BoardKey } from "../maze/keys.ts";
import type { BoardLink } from "../maze/links.ts";
import type { OneWayRule } from "../maze/one-ways.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import type { Tiling } from "../maze/shapes/tilings.ts";
import type { TileId } from "../maze/tile-ids.ts";

/** What a world holds, and when each part was set. Its views read it. */
export class WorldState {
  readonly tiling: Tiling;
  readonly grid: Grid;
  /** Every id that has been used, once each. */
  readonly palette: TileId[] = [];
  /** For each tile, the index of its id in the palette. */
  readonly tiles: Int32Array;
  readonly oneWays: Map<number, { readonly rule: OneWayRule; readonly setAt: number }> = new Map();
  /** The links, by their `from`. A list is replaced, never changed. */
  readonly links: Map<number, readonly BoardLink[]> = new Map();
  /** The list is replaced, never changed. */
  keys: readonly BoardKey[] = [];
  /** The keys that were put on one unit's map alone. No two keys of a world share a letter. */
  readonly unitKeys: Set<BoardKey> = new Set();
  readonly edits: EditLog;
  /** The log's mark after each tile was last set. Null until one is. */
  private setAt: Uint32Array | null = null;
  private readonly indexes: Map<TileId, number> = new Map();

  constructor(grid: Grid, tiling: Tiling) {
    this.tiling = tiling;
    this.grid = grid;
    this.tiles = new Int32Array(grid.size);
    this.edits = new EditLog(grid.size);
  }

  setId(tile: number, id: TileId): void {
    this.tiles[tile] = this.indexOf(id);
    this.setAt ??= new Uint32Array(this.grid.size);
    this.setAt[tile] = this.record(tile);
  }

  wasSetSince(tile: number, mark: number): boolean {
    // Marks are compared in 32 bits, as they are stored.
    return this.setAt !== null && this.setAt[tile] !== 0 && ((this.setAt[tile] - mark) | 0) > 0;
  }

  setOneWay(position: number, rule: OneWayRule): void {
    this.oneWays.set(position, { rule, setAt: this.record(position) });
  }

  addLink(link: BoardLink): void {
    this.links.set(link.from, [...(this.links.get(link.from) ?? []), link]);
    this.record(link.from);
  }

  removeLink(link: BoardLink): void {
    const others = this.links.get(link.from)?.filter((other) => other !== link);
    if (others?.length) this.links.set(link.from, others);
    else this.links.delete(link.from);
    this.record(link.from);
  }

  /** Returns a test of whether a tile has one of these ids. */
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

  protected indexOf(id: TileId): number {
    if (!this.indexes.has(id)) this.indexes.set(id, this.palette.push(id) - 1);
    return this.indexes.get(id) as number;
  }

  private record(position: number): number {
    this.edits.record(position);
    return this.edits.mark();
  }
}
