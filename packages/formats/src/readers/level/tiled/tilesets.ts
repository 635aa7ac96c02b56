import { BearingsError } from "@bearings/core";
import { checked } from "../../../documents/parse-document.ts";
import { isFileRefusal } from "../../../facts/fact.ts";
import { NO_PROPERTIES, type OpenFile, type Properties } from "../level-data.ts";
import { readNamed } from "../source.ts";
import { type TiledTileset, TilesetSchema } from "./schema.ts";

/** A tile that has shapes in Tiled's collision editor counts as having this property. */
const COLLISION_SHAPE = "collision-shape";

interface Tileset {
  readonly firstGid: number;
  readonly alignment?: string;
  readonly tiles: ReadonlyMap<number, Properties> | BearingsError;
}

/** A map's tilesets. One that cannot be opened matters only to whoever asks for its tiles' properties. */
export class Tilesets {
  readonly missing: readonly BearingsError[];
  private readonly sets: readonly Tileset[];

  constructor(listed: readonly TiledTileset[], open: OpenFile | undefined) {
    const opened = new Map<string, Omit<Tileset, "firstGid">>();
    this.sets = listed
      .map(({ firstgid = 1, source, ...embedded }) => {
        if (source === undefined) return { firstGid: firstgid, ...contentsOf(embedded) };
        if (!opened.has(source)) opened.set(source, external(source, open));
        return { firstGid: firstgid, ...(opened.get(source) as Omit<Tileset, "firstGid">) };
      })
      .sort((a, b) => a.firstGid - b.firstGid);
    this.missing = [...opened.values()].flatMap(({ tiles }) => (tiles instanceof BearingsError ? [tiles] : []));
  }

  propertiesOf(gid: number): Properties {
    const set = this.holding(gid);
    if (set?.tiles instanceof BearingsError) throw set.tiles;
    return set?.tiles.get(gid - set.firstGid) ?? NO_PROPERTIES;
  }

  /** It may be in a tileset that cannot be opened. */
  declares(property: string): boolean {
    return this.sets.some(
      ({ tiles }) =>
        tiles instanceof BearingsError || [...tiles.values()].some((each) => Object.hasOwn(each, property)),
    );
  }

  /** Which point of a tile object its position gives, if the tileset says. */
  alignmentOf(gid: number): string | undefined {
    const alignment = this.holding(gid)?.alignment;
    return alignment === "unspecified" ? undefined : alignment;
  }

  private holding(gid: number): Tileset | undefined {
    return this.sets.findLast(({ firstGid }) => firstGid <= gid);
  }
}

function external(source: string, open: OpenFile | undefined): Omit<Tileset, "firstGid"> {
  try {
    return readNamed(source, open, (data) => contentsOf(checked("Tiled", TilesetSchema, data)));
  } catch (error) {
    if (isFileRefusal(error)) return { tiles: error };
    throw error;
  }
}

function contentsOf({ objectalignment, tiles, tileproperties }: TiledTileset): Omit<Tileset, "firstGid"> {
  const byId = new Map(Object.entries(tileproperties).map(([id, properties]) => [Number(id), properties ?? {}]));
  for (const [key, { id = Number(key), properties, objectgroup }] of Object.entries(tiles)) {
    const shape = objectgroup?.objects.length ? { [COLLISION_SHAPE]: true } : {};
    byId.set(id, { ...shape, ...byId.get(id), ...properties });
  }
  return { alignment: objectalignment, tiles: byId };
}
