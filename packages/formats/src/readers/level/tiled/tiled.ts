import type { Point, Tiling } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import * as v from "valibot";
import { checked } from "../../../documents/parse-document.ts";
import { isFileRefusal, type Notice, notice, pastLimit, refusal } from "../../../facts/fact.ts";
import { textOfPoint } from "../../../reading/advice.ts";
import { type OpenFile, readNamed } from "../../../reading/named-file.ts";
import { checkSize } from "../../../reading/sketch.ts";
import { coverer } from "../cover.ts";
import { countedFrom, diamonds, type Geometry, parallelograms, rectangles, staggered } from "../geometry.ts";
import { EMPTY, type Layer, type LevelData, type LevelObject, layerMaker } from "../level-data.ts";
import { dataOf } from "../source.ts";
import { placeObject } from "./objects.ts";
import {
  LayerSchema,
  MapSchema,
  TemplateSchema,
  type TiledChunk,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
} from "./schema.ts";
import { gidsOf, ID_BITS } from "./tile-data.ts";
import { type Tile, Tilesets } from "./tilesets.ts";

/** A layer taken out of its groups. */
interface FlatLayer extends TiledLayer {
  readonly groups: readonly string[];
  readonly offset: Point;
}

interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
}

const MOST_GROUPS = 64;
const MOST_SPARE_TILES = 2 ** 18;

/** `data` is a map in Tiled's JSON form. */
export function loadTiled(data: unknown, open: OpenFile | undefined, maxPositions?: number): LevelData {
  const map = checked("Tiled", MapSchema, data);
  const flat = flatten(map.layers, [], { x: 0, y: 0 });
  const bounds = boundsOf(map, flat);
  const { width, height } = bounds;
  if (width * height === 0) throw refusal("no-grid");
  checkSize(width, height, { maxPositions });
  const geometry = countedFrom(bounds, geometryOf(map));
  const tilesets = new Tilesets(map.tilesets, open);
  const notices: Notice[] = [];
  if (bounds.x !== 0 || bounds.y !== 0) notices.push(notice("renumbered", { point: textOfPoint(bounds) }));
  const resolve = objectResolver(tilesets, open, notices);
  const blank = layerMaker(width, height);
  const cover = coverer({ width, height, geometry });
  const objects: LevelObject[] = [];

  const layers = flat.map((layer): Layer => {
    const { name, groups, offset } = layer;
    const ids = blank();
    if (layer.type === "tilelayer") {
      const lost = copyTiles(layer, map, bounds, geometry, ids);
      if (lost > 0) notices.push(notice("tiles-off-map", { layer: show(name), count: lost }));
      return { name, groups, kind: "tiles", ids, propertiesOf: (gid: number) => tilesets.tileOf(gid).properties };
    }
    const placed = layer.objects.map((each) => placeObject(...resolve(each), { map, geometry, layer: name, offset }));
    for (const { object } of placed) objects.push(object);
    return { name, groups, ...cover(placed, ids) };
  });
  const large = largeTileIn(layers, tilesets, map);
  if (large !== undefined) {
    notices.push(
      notice("large-tiles", { size: `${large.width}x${large.height}`, grid: `${map.tilewidth}x${map.tileheight}` }),
    );
  }
  const tiling = tilingOf(map, bounds);
  return {
    ...{ format: "tiled", width, height, tiling, geometry, layers, objects, notices },
    declares: (property: string): boolean =>
      tilesets.declares(property) || objects.some(({ properties }) => Object.hasOwn(properties, property)),
    missing: tilesets.missing,
  };
}

function flatten(listed: readonly unknown[], groups: readonly string[], outer: Point): FlatLayer[] {
  if (groups.length > MOST_GROUPS) throw pastLimit("deep-json", { limit: MOST_GROUPS });
  return checked("Tiled", v.object({ layers: v.array(LayerSchema) }), { layers: listed }).layers.flatMap((layer) => {
    const offset = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety };
    if (layer.type === "group") return flatten(layer.layers, [...groups, layer.name], offset);
    return layer.type === "tilelayer" || layer.type === "objectgroup" ? [{ ...layer, groups, offset }] : [];
  });
}

/** An infinite map is as large as its chunks together. */
function boundsOf({ width, height }: TiledMap, layers: readonly FlatLayer[]): Bounds {
  const chunks = layers.flatMap((layer) => layer.chunks ?? []);
  if (chunks.length === 0) return { x: 0, y: 0, width, height };
  const least = (of: (chunk: TiledChunk) => number): number =>
    chunks.reduce((found, chunk) => Math.min(found, of(chunk)), Infinity);
  const [x, y] = [least((chunk) => chunk.x), least((chunk) => chunk.y)];
  return {
    x,
    y,
    width: -least((chunk) => -chunk.x - chunk.width) - x,
    height: -least((chunk) => -chunk.y - chunk.height) - y,
  };
}

/** Puts each tile where Tiled draws it. Returns how many lie off the map. */
function copyTiles(layer: FlatLayer, map: TiledMap, bounds: Bounds, geometry: Geometry, ids: Int32Array): number {
  const { x, y, width = map.width, height = map.height, data, offset } = layer;
  const chunks =
    layer.chunks ?? (data === undefined ? [] : [{ x: Math.round(x), y: Math.round(y), width, height, data }]);
  // Overlapping chunks could otherwise unpack to any size. There is some slack, since a layer may be larger than its
  // map.
  if (chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0) > ids.length + MOST_SPARE_TILES) {
    throw refusal("extra-tiles", { layer: show(layer.name), width: bounds.width, height: bounds.height });
  }
  const moved = (tile: Point): Point => {
    if (offset.x === 0 && offset.y === 0) return tile;
    const pixel = geometry.toPixel(tile);
    // A tile that is shifted exactly half way between two positions stays in its own.
    return geometry.toTile({ x: pixel.x + 0.9999 * offset.x, y: pixel.y + 0.9999 * offset.y });
  };
  let lost = 0;
  for (const chunk of chunks) {
    const gids = gidsOf(chunk, layer);
    for (let at = 0; at < gids.length; at++) {
      if ((gids[at] & ID_BITS) === 0) continue;
      const tile = moved({
        x: chunk.x - bounds.x + (at % chunk.width),
        y: chunk.y - bounds.y + Math.floor(at / chunk.width),
      });
      if (tile.x >= 0 && tile.x < bounds.width && tile.y >= 0 && tile.y < bounds.height)
        ids[tile.y * bounds.width + tile.x] = gids[at] & ID_BITS;
      else lost++;
    }
  }
  return lost;
}

/** Finds a tile that is drawn over more than its own position. Only on orthogonal maps is a tall tile unusual. */
function largeTileIn(layers: readonly Layer[], tilesets: Tilesets, map: TiledMap): Tile | undefined {
  const used = new Set<number>();
  for (const { kind, ids } of layers) if (kind === "tiles") for (const id of ids) if (id !== EMPTY) used.add(id);
  const isLarge = ({ width = 0, height = 0, fitsGrid }: Tile): boolean =>
    !fitsGrid && (width > map.tilewidth || (height > map.tileheight && map.orientation === "orthogonal"));
  return [...used].map((gid) => tilesets.tileOf(gid)).find(isLarge);
}

function geometryOf(map: TiledMap): Geometry {
  const { orientation, tilewidth, tileheight, staggeraxis: axis } = map;
  if (orientation === "orthogonal") return rectangles(tilewidth, tileheight);
  if (orientation === "oblique") return parallelograms(tilewidth, tileheight, { x: map.skewx, y: map.skewy });
  if (orientation === "isometric") return diamonds(tilewidth, tileheight, (map.height * tilewidth) / 2);
  const side = orientation === "hexagonal" ? map.hexsidelength : 0;
  // Tiled rounds the two slopes of a tile down to whole pixels.
  const rounded = (size: number, flat: number): number => Math.max(size - (Math.abs(size - flat) % 2), 2);
  const [tileWidth, tileHeight] = [
    rounded(tilewidth, axis === "x" ? side : 0),
    rounded(tileheight, axis === "y" ? side : 0),
  ];
  return staggered({ tileWidth, tileHeight, side, axis, index: map.staggerindex });
}

/** An isometric map is a rotated square one. If a map begins at an odd row, the shifted rows are swapped. */
function tilingOf({ orientation, staggeraxis, staggerindex }: TiledMap, origin: Point): Tiling {
  if (orientation !== "staggered" && orientation !== "hexagonal") return "square";
  const isOdd = (staggerindex === "odd") === (origin[staggeraxis] % 2 === 0);
  return `${orientation === "hexagonal" ? "hex" : "staggered"}-${isOdd ? "odd" : "even"}-${staggeraxis === "y" ? "r" : "q"}`;
}

type Resolved = [object: TiledObject, tile: Tile | undefined];

/**
 * Returns a function that finds an object's tile, and fills in its missing fields from its template. A missing template
 * gets a notice.
 */
function objectResolver(
  tilesets: Tilesets,
  open: OpenFile | undefined,
  notices: Notice[],
): (object: TiledObject) => Resolved {
  const templates = new Map<string, Resolved>();
  const read = (path: string): Resolved => {
    try {
      const { object, tileset } = readNamed(path, open, (content) => checked("Tiled", TemplateSchema, dataOf(content)));
      // A template counts its gid in its own tileset, which it names from its own folder.
      const own =
        tileset === undefined
          ? tilesets
          : tilesets.other({ ...tileset, source: tileset.source && beside(path, tileset.source) });
      return [object, object.gid === undefined ? undefined : own.tileOf(object.gid & ID_BITS)];
    } catch (error) {
      if (!isFileRefusal(error)) throw error;
      notices.push({ reason: error.reason, values: error.values, message: error.message });
      return [{}, undefined];
    }
  };
  return (object: TiledObject): Resolved => {
    const { template: path, gid } = object;
    if (path !== undefined && !templates.has(path)) templates.set(path, read(path));
    const [template, tile] = templates.get(path ?? "") ?? [];
    const properties = { ...template?.properties, ...object.properties };
    return [{ ...template, ...object, properties }, gid === undefined ? tile : tilesets.tileOf(gid & ID_BITS)];
  };
}

/** The path of a file that another file names. */
function beside(path: string, relative: string): string {
  const parts = path.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}
