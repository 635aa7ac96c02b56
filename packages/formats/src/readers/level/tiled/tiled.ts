import type { Point, Tiling } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import * as v from "valibot";
import { checked } from "../../../documents/parse-document.ts";
import { isFileRefusal, type Notice, pastLimit, refusal } from "../../../facts/fact.ts";
import { checkSize } from "../../../reading/sketch.ts";
import { coverer } from "../cover.ts";
import { countedFrom, diamonds, type Geometry, rectangles, staggered } from "../geometry.ts";
import {
  type Layer,
  type LevelData,
  type LevelObject,
  layerMaker,
  NO_PROPERTIES,
  type OpenFile,
} from "../level-data.ts";
import { readNamed } from "../source.ts";
import { placeObject } from "./objects.ts";
import {
  LayerSchema,
  MapSchema,
  ObjectSchema,
  type TiledChunk,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
} from "./schema.ts";
import { gidsOf, ID_BITS } from "./tile-data.ts";
import { Tilesets } from "./tilesets.ts";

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
  const withTemplate = templateReader(open, notices);
  const blank = layerMaker(width, height);
  const cover = coverer({ width, height, geometry });
  const objects: LevelObject[] = [];

  const layers = flat.map((layer): Layer => {
    const { name, groups, offset } = layer;
    const ids = blank();
    if (layer.type === "tilelayer") {
      copyTiles(layer, map, bounds, ids);
      return { name, groups, kind: "tiles", ids, propertiesOf: (gid: number) => tilesets.propertiesOf(gid) };
    }
    const placed = layer.objects.map((each) =>
      placeObject(withTemplate(each), { map, geometry, tilesets, layer: name, offset }),
    );
    cover(placed, ids);
    for (const { object } of placed) objects.push(object);
    return { name, groups, kind: "objects", ids, propertiesOf: () => NO_PROPERTIES };
  });
  const tiling = tilingOf(map, bounds);
  return {
    ...{ format: "tiled", width, height, tiling, geometry, layers, objects, notices },
    declares: (property: string): boolean => tilesets.declares(property),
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

function copyTiles(layer: FlatLayer, map: TiledMap, bounds: Bounds, ids: Int32Array): void {
  const { x, y, width = map.width, height = map.height, data } = layer;
  const chunks =
    layer.chunks ?? (data === undefined ? [] : [{ x: Math.round(x), y: Math.round(y), width, height, data }]);
  // Chunks that lie on one another could otherwise unpack to any size.
  if (chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0) > ids.length) {
    throw refusal("extra-tiles", { layer: show(layer.name), width: bounds.width, height: bounds.height });
  }
  for (const chunk of chunks) {
    const gids = gidsOf(chunk, layer);
    for (let at = 0; at < gids.length; at++) {
      const column = chunk.x - bounds.x + (at % chunk.width);
      const row = chunk.y - bounds.y + Math.floor(at / chunk.width);
      const isOnMap = column >= 0 && column < bounds.width && row >= 0 && row < bounds.height;
      if (isOnMap && (gids[at] & ID_BITS) !== 0) ids[row * bounds.width + column] = gids[at] & ID_BITS;
    }
  }
}

function geometryOf(map: TiledMap): Geometry {
  const { orientation, tilewidth, tileheight } = map;
  if (orientation === "orthogonal") return rectangles(tilewidth, tileheight);
  if (orientation === "isometric") return diamonds(tilewidth, tileheight, (map.height * tilewidth) / 2);
  // Tiled rounds the size of a staggered tile down to an even number.
  const [tileWidth, tileHeight] = [tilewidth, tileheight].map((size) => Math.max(size - (size % 2), 2));
  const side = orientation === "hexagonal" ? map.hexsidelength : 0;
  return staggered({ tileWidth, tileHeight, side, axis: map.staggeraxis, index: map.staggerindex });
}

/** An isometric map is a square one, turned. Where a map begins at an odd row, the other rows are the pushed ones. */
function tilingOf({ orientation, staggeraxis, staggerindex }: TiledMap, origin: Point): Tiling {
  if (orientation === "orthogonal" || orientation === "isometric") return "square";
  const isOdd = (staggerindex === "odd") === (origin[staggeraxis] % 2 === 0);
  return `${orientation === "hexagonal" ? "hex" : "staggered"}-${isOdd ? "odd" : "even"}-${staggeraxis === "y" ? "r" : "q"}`;
}

/** An object takes from its template whatever it does not say itself. A template that is missing gets a notice. */
function templateReader(open: OpenFile | undefined, notices: Notice[]): (object: TiledObject) => TiledObject {
  const templates = new Map<string, TiledObject>();
  const read = (path: string): TiledObject => {
    try {
      return readNamed(path, open, (data) => checked("Tiled", v.object({ object: ObjectSchema }), data).object);
    } catch (error) {
      if (!isFileRefusal(error)) throw error;
      notices.push({ reason: error.reason, values: error.values, message: error.message });
      return {};
    }
  };
  return (object: TiledObject): TiledObject => {
    if (object.template === undefined) return object;
    const template = templates.get(object.template) ?? read(object.template);
    templates.set(object.template, template);
    return { ...template, ...object, properties: { ...template.properties, ...object.properties } };
  };
}
