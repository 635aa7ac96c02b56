import * as v from "valibot";

// What Bearings needs of LDtk's JSON, from version 0.6 on.

const Finite = v.pipe(v.number(), v.finite());
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Pair = v.tuple([Finite, Finite]);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);

const EntitySchema = v.object({
  __identifier: v.string(),
  __grid: Pair,
  __pivot: v.optional(Pair, [0, 0]),
  px: Pair,
  width: v.optional(Finite),
  height: v.optional(Finite),
  fieldInstances: listOf(v.object({ __identifier: v.string(), __value: v.optional(v.unknown()) })),
});

const TileSchema = v.object({ px: Pair, t: v.optional(Count, 0) });

const LayerSchema = v.object({
  ...{ __identifier: v.string(), __type: v.string(), __cWid: Count, __cHei: Count },
  __gridSize: v.pipe(Finite, v.minValue(1)),
  __pxTotalOffsetX: v.optional(Finite, 0),
  __pxTotalOffsetY: v.optional(Finite, 0),
  __tilesetDefUid: v.nullish(Finite),
  layerDefUid: v.nullish(Finite),
  intGridCsv: v.nullish(v.array(Count)),
  /** Before 0.8 only the filled places are listed, with their values counted from 0. */
  intGrid: listOf(v.object({ coordId: Count, v: v.number() })),
  gridTiles: listOf(TileSchema),
  autoLayerTiles: listOf(TileSchema),
  entityInstances: listOf(EntitySchema),
});

export const LevelSchema = v.object({ layerInstances: v.array(LayerSchema) });

/** Only the level that is asked for is checked further. */
const ListedLevel = v.looseObject({ identifier: v.string(), externalRelPath: v.nullish(v.string()) });

export const ProjectSchema = v.object({
  levels: listOf(ListedLevel),
  worlds: listOf(v.object({ identifier: v.string(), levels: listOf(ListedLevel) })),
  defs: v.optional(
    v.object({
      layers: listOf(
        v.object({
          uid: Finite,
          intGridValues: listOf(v.object({ value: v.optional(Count), identifier: v.nullish(v.string()) })),
        }),
      ),
      tilesets: listOf(
        v.object({
          uid: Finite,
          enumTags: listOf(v.object({ enumValueId: v.string(), tileIds: v.array(Count) })),
          customData: listOf(v.object({ tileId: Count, data: v.string() })),
        }),
      ),
    }),
    {},
  ),
});

export type LdtkProject = v.InferOutput<typeof ProjectSchema>;
export type LdtkLevel = v.InferOutput<typeof LevelSchema>;
export type LdtkLayer = v.InferOutput<typeof LayerSchema>;
export type LdtkEntity = v.InferOutput<typeof EntitySchema>;
