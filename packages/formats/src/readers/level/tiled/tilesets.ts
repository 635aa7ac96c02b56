import { BearingsError, type Point } from "@bearings/core";
import { checked } from "../../../documents/parse-document.ts";
import { isFileRefusal } from "../../../facts/fact.ts";
import { type OpenFile, readNamed } from "../../../reading/named-file.ts";
import { NO_PROPERTIES, type Properties } from "../level-data.ts";
import { dataOf } from "../source.ts";
import { type TiledTileset, TilesetSchema } from "./schema.ts";

/** A tile that has shapes in Tiled's collision editor counts as having this property. */
const COLLISION_SHAPE = "collision-shape";

export interface Tile {
  /** Its class in Tiled. */
  readonly type?: string;
  readonly properties: Properties;
  /** The size of its image, in pixels. */
  readonly width?: number;
  readonly height?: number;
  /** Whether a tile layer scales it to the map's grid. */
  readonly fitsGrid?: boolean;
  readonly offset: Point;
  /** Which point of a tile object its position gives, if the tileset says. */
  readonly alignment?: string;
}

const PLAIN_TILE: Tile = { properties: NO_PROPERTIES, offset: { x: 0, y: 0 } };

interface Contents {
  /** The default for a tile that the tileset says nothing about. */
  readonly usual: Tile;
  readonly tiles: ReadonlyMap<number, Tile>;
}

/** A map's tilesets. The tiles of one that cannot be opened have no properties. */
export class Tilesets {
  private readonly sets: readonly { firstGid: number; contents: Contents | BearingsError }[];
  private readonly open: OpenFile | undefined;
  private readonly opened: Map<string, Contents | BearingsError>;

  constructor(listed: readonly TiledTileset[], open: OpenFile | undefined, opened: Tilesets["opened"] = new Map()) {
    [this.open, this.opened] = [open, opened];
    this.sets = listed
      .map((tileset) => {
        const { firstgid: firstGid = 1, source } = tileset;
        if (source !== undefined && !opened.has(source)) opened.set(source, external(source, open));
        return { firstGid, contents: opened.get(source ?? "") ?? contentsOf(tileset) };
      })
      .sort((a, b) => a.firstGid - b.firstGid);
  }

  get missing(): BearingsError[] {
    return [...this.opened.values()].filter((contents) => contents instanceof BearingsError);
  }

  /** The tileset of a template. A file that both name is opened once. */
  other(tileset: TiledTileset): Tilesets {
    return new Tilesets([tileset], this.open, this.opened);
  }

  tileOf(gid: number): Tile {
    const { firstGid, contents } = this.sets.findLast((set) => set.firstGid <= gid) ?? {};
    if (contents === undefined || contents instanceof BearingsError) return PLAIN_TILE;
    return contents.tiles.get(gid - (firstGid as number)) ?? contents.usual;
  }

  /** Whether any tile has a property. It is also true if a tileset cannot be opened, since that one might have it. */
  declares(property: string): boolean {
    return this.sets.some(
      ({ contents }) =>
        contents instanceof BearingsError ||
        [...contents.tiles.values()].some(({ properties }) => Object.hasOwn(properties, property)),
    );
  }
}

function external(source: string, open: OpenFile | undefined): Contents | BearingsError {
  try {
    return readNamed(source, open, (content) => contentsOf(checked("Tiled", TilesetSchema, dataOf(content))));
  } catch (error) {
    if (isFileRefusal(error)) return error;
    throw error;
  }
}

function contentsOf(tileset: TiledTileset): Contents {
  const { tilewidth: width, tileheight: height, tileoffset: offset, objectalignment } = tileset;
  const alignment = objectalignment === "unspecified" ? undefined : objectalignment;
  const usual: Tile = { ...PLAIN_TILE, width, height, offset, alignment, fitsGrid: tileset.tilerendersize === "grid" };
  const tiles = new Map(
    Object.entries(tileset.tileproperties).map(([id, properties = {}]): [number, Tile] => [
      Number(id),
      { ...usual, properties },
    ]),
  );
  for (const [key, tile] of Object.entries(tileset.tiles)) {
    const { id = Number(key), objectgroup, imagewidth = width, imageheight = height } = tile;
    const type = tile.class || tile.type;
    // The class is a property too, so that `class=wall` can name tiles.
    const implied = { ...(objectgroup?.objects.length && { [COLLISION_SHAPE]: true }), ...(type && { class: type }) };
    const properties = { ...implied, ...tiles.get(id)?.properties, ...tile.properties };
    tiles.set(id, { ...usual, type, properties, width: imagewidth, height: imageheight });
  }
  return { usual, tiles };
}
