import * as v from "valibot";
import type { Properties } from "../level-data.ts";

// What Bearings needs of Tiled's JSON map format, in all of its versions.

const Whole = v.pipe(v.number(), v.safeInteger());
const Count = v.pipe(Whole, v.minValue(0));
const Size = v.pipe(v.number(), v.finite(), v.minValue(1));
const Finite = v.pipe(v.number(), v.finite());
const PointSchema = v.object({ x: Finite, y: Finite });

const PropertySchema = v.object({ name: v.string(), type: v.optional(v.unknown()), value: v.optional(v.unknown()) });

/** The items of a list have a type and a value each, as properties do. */
export function plainValue({ type, value }: { type?: unknown; value?: unknown }): unknown {
  return type === "list" && Array.isArray(value) ? value.map((item) => plainValue(item ?? {})) : value;
}

/** A list of names and values, or before Tiled 1.2 an object. */
const PropertiesSchema = v.optional(
  v.pipe(
    v.union([v.array(PropertySchema), v.record(v.string(), v.unknown())]),
    v.transform(
      (given): Properties =>
        Array.isArray(given) ? Object.fromEntries(given.map((each) => [each.name, plainValue(each)])) : given,
    ),
  ),
);

/** The entries are checked later, as they are copied, which is many times faster. */
const Data = v.custom<string | readonly unknown[]>((data) => typeof data === "string" || Array.isArray(data));

const ChunkSchema = v.object({ x: Whole, y: Whole, width: Count, height: Count, data: Data });

export const ObjectSchema = v.partial(
  v.object({
    ...{ name: v.string(), type: v.string(), class: v.string(), template: v.string() },
    ...{ x: Finite, y: Finite, width: Finite, height: Finite, rotation: Finite, gid: Count },
    ellipse: v.boolean(),
    capsule: v.boolean(),
    polygon: v.array(PointSchema),
    polyline: v.array(PointSchema),
    properties: PropertiesSchema,
  }),
);

export const LayerSchema = v.object({
  type: v.string(),
  name: v.optional(v.string(), ""),
  offsetx: v.optional(Finite, 0),
  offsety: v.optional(Finite, 0),
  ...{ x: v.optional(Finite, 0), y: v.optional(Finite, 0), width: v.optional(Count), height: v.optional(Count) },
  encoding: v.optional(v.picklist(["csv", "base64"])),
  compression: v.optional(v.picklist(["", "zlib", "gzip", "zstd"])),
  data: v.optional(Data),
  chunks: v.optional(v.array(ChunkSchema)),
  objects: v.optional(v.array(ObjectSchema), []),
  /** Each nested layer is checked when it is read. */
  layers: v.optional(v.array(v.unknown()), []),
});

const TileSchema = v.object({
  id: v.optional(Count),
  ...{ type: v.optional(v.string()), class: v.optional(v.string()) },
  ...{ imagewidth: v.optional(Finite), imageheight: v.optional(Finite) },
  properties: PropertiesSchema,
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(v.unknown()), []) })),
});

export const TilesetSchema = v.object({
  firstgid: v.optional(Count),
  source: v.optional(v.string()),
  name: v.optional(v.string(), ""),
  ...{ tilewidth: v.optional(Finite), tileheight: v.optional(Finite), tilerendersize: v.optional(v.string()) },
  tileoffset: v.optional(v.object({ x: v.optional(Finite, 0), y: v.optional(Finite, 0) }), {}),
  objectalignment: v.optional(v.string()),
  /** Before Tiled 1.2 these two are keyed by id. */
  tiles: v.optional(v.union([v.array(TileSchema), v.record(v.string(), TileSchema)]), []),
  tileproperties: v.optional(v.record(v.string(), PropertiesSchema), {}),
});

export const MapSchema = v.object({
  orientation: v.optional(v.picklist(["orthogonal", "isometric", "oblique", "staggered", "hexagonal"]), "orthogonal"),
  ...{ skewx: v.optional(Finite, 0), skewy: v.optional(Finite, 0) },
  ...{ width: Count, height: Count, tilewidth: Size, tileheight: Size },
  hexsidelength: v.optional(v.pipe(Finite, v.minValue(0)), 0),
  staggeraxis: v.optional(v.picklist(["x", "y"]), "y"),
  staggerindex: v.optional(v.picklist(["odd", "even"]), "odd"),
  tilesets: v.optional(v.array(TilesetSchema), []),
  layers: v.array(v.unknown()),
});

export const TemplateSchema = v.object({ object: ObjectSchema, tileset: v.optional(TilesetSchema) });

export type TiledMap = v.InferOutput<typeof MapSchema>;
export type TiledLayer = v.InferOutput<typeof LayerSchema>;
export type TiledChunk = v.InferOutput<typeof ChunkSchema>;
export type TiledObject = v.InferOutput<typeof ObjectSchema>;
export type TiledTileset = v.InferOutput<typeof TilesetSchema>;
