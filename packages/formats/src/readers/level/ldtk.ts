import { show } from "@bearings/core/internal/errors";
import { checked } from "../../documents/parse-document.ts";
import { notice, refusal, unclear } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { type OpenFile, readNamed } from "../../reading/named-file.ts";
import { checkSize } from "../../reading/sketch.ts";
import { coverer } from "./cover.ts";
import { boxAt, type Geometry, rectangles, shifted } from "./geometry.ts";
import {
  type LdtkEntity,
  type LdtkLayer,
  type LdtkLevel,
  type LdtkProject,
  LevelSchema,
  ProjectSchema,
} from "./ldtk-schema.ts";
import {
  EMPTY,
  type Layer,
  type LevelData,
  type LevelObject,
  layerMaker,
  NO_PROPERTIES,
  type PlacedObject,
  type Properties,
} from "./level-data.ts";
import { dataOf } from "./source.ts";

export interface LdtkChoice {
  readonly level?: string;
  readonly open?: OpenFile;
  /** Layers may have grids of different sizes. The finest of these is used, or else the finest IntGrid. */
  readonly gridLayers?: readonly string[];
  readonly maxPositions?: number;
}

/** `data` is a project, or one of its separate level files. */
export function loadLdtk(data: object, choice: LdtkChoice): LevelData {
  const project = checked("LDtk", ProjectSchema, data);
  const { layerInstances } =
    "layerInstances" in data ? checked("LDtk", LevelSchema, data) : chosenLevel(project, choice);
  const finest = finestOf(layerInstances, choice.gridLayers ?? []);
  const { __gridSize: gridSize, __pxTotalOffsetX: offsetX, __pxTotalOffsetY: offsetY } = finest;
  // The level's grid lines up with this layer's. The whole tiles of the layer's offset move it within that grid.
  const [width, height] = [
    finest.__cWid + Math.trunc(offsetX / gridSize),
    finest.__cHei + Math.trunc(offsetY / gridSize),
  ];
  const origin = { x: offsetX % gridSize, y: offsetY % gridSize };
  if (!(width > 0 && height > 0)) throw refusal("no-grid");
  checkSize(width, height, choice);
  const geometry = shifted(rectangles(gridSize, gridSize), origin);
  const blank = layerMaker(width, height);
  const cover = coverer({ width, height, geometry });
  const objects: LevelObject[] = [];

  /** Calls `take` with each tile of the level whose middle is in a square of another layer's grid. */
  const eachUnder = (layer: LdtkLayer, [pixelX, pixelY]: readonly number[], take: (tile: number) => void): void => {
    const { __gridSize: side } = layer;
    const [left, top] = [pixelX + layer.__pxTotalOffsetX - origin.x, pixelY + layer.__pxTotalOffsetY - origin.y];
    const first = (pixel: number): number => Math.max(Math.ceil(pixel / gridSize - 0.5), 0);
    for (let y = first(top); y < Math.min(first(top + side), height); y++) {
      for (let x = first(left); x < Math.min(first(left + side), width); x++) take(y * width + x);
    }
  };

  const tileProperties = new Map(project.defs.tilesets.map((tileset) => [tileset.uid, propertiesByTile(tileset)]));
  /** Tiles may lie on one another, and each goes into the lowest sheet that has room. */
  const sheetsOf = (layer: LdtkLayer, sheets: Int32Array[]): Omit<Layer, "name" | "groups">[] => {
    for (const { px, t } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      eachUnder(layer, px, (tile) => {
        if (sheets.at(-1)?.[tile] !== EMPTY) sheets.push(blank());
        (sheets.find((sheet) => sheet[tile] === EMPTY) as Int32Array)[tile] = t;
      });
    }
    const properties = tileProperties.get(layer.__tilesetDefUid ?? -1);
    return sheets.map((ids) => ({
      kind: "tiles",
      ids,
      propertiesOf: (id: number) => properties?.get(id) ?? NO_PROPERTIES,
    }));
  };

  // LDtk lists the top layer first.
  const layers = layerInstances.toReversed().flatMap((layer): Layer[] => {
    const { __identifier: name, __gridSize: side, __cWid: columns } = layer;
    const named = { name, groups: [] };
    if (layer.__type === "Entities") {
      const placed = layer.entityInstances.map((entity) => placeEntity(entity, layer, geometry));
      for (const { object } of placed) objects.push(object);
      return [{ ...named, ...cover(placed, blank()) }];
    }
    if (layer.__type !== "IntGrid") return sheetsOf(layer, [blank()]).map((sheet) => ({ ...named, ...sheet }));
    const ids = blank();
    eachValue(layer, (at, value) => {
      eachUnder(layer, [(at % columns) * side, Math.floor(at / columns) * side], (tile) => {
        ids[tile] = value;
      });
    });
    const painted = tileProperties.get(layer.__tilesetDefUid ?? -1)?.size ? sheetsOf(layer, []) : [];
    return [
      { ...named, kind: "values", ids, ...definedValues(layer, project) },
      ...painted.map((sheet) => ({ ...named, ...sheet, isAutomatic: true })),
    ];
  });
  const all = [
    ...[...tileProperties.values()].flatMap((byTile) => [...byTile.values()]),
    ...objects.map(({ properties }) => properties),
  ];
  return {
    ...{ format: "ldtk", width, height, tiling: "square", geometry, layers, objects, missing: [], notices: [] },
    levels: listLevels(project).map(({ path }) => path),
    declares: (property: string): boolean =>
      project.defs.layers.some(({ intGridValues }) =>
        intGridValues.some(({ identifier }) => identifier === property),
      ) ||
      project.defs.tilesets.some(({ enumTags }) => enumTags.some(({ enumValueId }) => enumValueId === property)) ||
      all.some((properties) => Object.hasOwn(properties, property)),
  };
}

function listLevels({ levels, worlds }: LdtkProject): { listed: LdtkProject["levels"][number]; path: string }[] {
  return [
    ...levels.map((listed) => ({ listed, path: listed.identifier })),
    ...worlds.flatMap((world) =>
      world.levels.map((listed) => ({ listed, path: `${world.identifier}/${listed.identifier}` })),
    ),
  ];
}

function chosenLevel(project: LdtkProject, { level, open }: LdtkChoice): LdtkLevel {
  const all = listLevels(project);
  const matches = all.filter(
    ({ listed, path }) => level === undefined || [listed.identifier, listed.iid, path].includes(level),
  );
  if (all.length === 0) throw refusal("no-levels");
  if (matches.length !== 1) {
    const offered = matches.length > 1 ? matches : all;

    const fact =
      matches.length > 1
        ? notice("several-levels", { count: matches.length })
        : notice("unknown-level", { typed: show(level) });
    throw unclear(
      fact,
      offered.map(({ path }) => [setting("mapLevel", path)]),
    );
  }
  const [{ listed }] = matches;
  const read = (data: unknown): LdtkLevel => checked("LDtk", LevelSchema, data);
  return !listed.layerInstances && listed.externalRelPath
    ? readNamed(listed.externalRelPath, open, (content) => read(dataOf(content)))
    : read(listed);
}

function finestOf(layers: readonly LdtkLayer[], names: readonly string[]): LdtkLayer {
  const grids = layers.filter(({ __type }) => __type !== "Entities");
  const choices = [
    grids.filter(({ __identifier }) => names.includes(__identifier)),
    grids.filter(({ __type }) => __type === "IntGrid"),
    grids,
    layers,
  ].find((list) => list.length > 0);
  if (choices === undefined) throw refusal("no-grid");
  return choices.reduce((finest, layer) => (layer.__gridSize < finest.__gridSize ? layer : finest));
}

/** Calls `take` with each place of an IntGrid that is not empty. */
function eachValue(layer: LdtkLayer, take: (at: number, value: number) => void): void {
  const { __identifier, __cWid: width, __cHei: height, intGridCsv, intGrid } = layer;
  if (intGridCsv === null || intGridCsv === undefined) {
    for (const { coordId, v } of intGrid) if (v >= 0) take(coordId, v + 1);
    return;
  }
  const size = { layer: show(__identifier), width, height };
  if (intGridCsv.length > width * height) throw refusal("extra-tiles", size);
  if (intGridCsv.length < width * height) throw refusal("few-tiles", { ...size, count: intGridCsv.length });
  for (const [at, value] of intGridCsv.entries()) if (value !== 0) take(at, value);
}

/** A value's name counts as a true property. */
function definedValues({ layerDefUid }: LdtkLayer, { defs }: LdtkProject): Pick<Layer, "values" | "propertiesOf"> {
  const defined = defs.layers.find(({ uid }) => uid === layerDefUid)?.intGridValues;
  const named = (identifier: string | null | undefined): Properties =>
    identifier ? { [identifier]: true } : NO_PROPERTIES;
  const properties = new Map(defined?.map(({ value, identifier }, index) => [value ?? index + 1, named(identifier)]));
  return {
    values: defined && [...properties.keys()],
    propertiesOf: (value: number) => properties.get(value) ?? NO_PROPERTIES,
  };
}

/** Each enum value that a tile is tagged with counts as a true property. Its custom data gives more properties. */
function propertiesByTile({ enumTags, customData }: LdtkProject["defs"]["tilesets"][number]): Map<number, Properties> {
  const byTile = new Map(customData.map(({ tileId, data }) => [tileId, propertiesOfText(data)]));
  for (const { enumValueId, tileIds } of enumTags) {
    for (const id of tileIds) byTile.set(id, { ...byTile.get(id), [enumValueId]: true });
  }
  return byTile;
}

/** Custom data is free text. People write a JSON object, or a word or a `name=value` on each line. */
function propertiesOfText(text: string): Properties {
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
  } catch {
    // It is then read as lines.
  }
  const lines = text.split(/[\n,;]/).map((line) => line.split(/[=:]/, 2).map((part) => part.trim()));
  return Object.fromEntries(lines.filter(([name]) => name !== "").map(([name, value = true]) => [name, value]));
}

function placeEntity(entity: LdtkEntity, layer: LdtkLayer, geometry: Geometry): PlacedObject {
  const { __identifier: name, __grid, __pivot, px, width = layer.__gridSize, height = layer.__gridSize } = entity;
  const left = px[0] + layer.__pxTotalOffsetX - __pivot[0] * width;
  const top = px[1] + layer.__pxTotalOffsetY - __pivot[1] * height;
  const [x, y] = __grid.map((index) => (index + 0.5) * layer.__gridSize);
  return {
    object: {
      ...{ name, type: name, layer: layer.__identifier, x: left + width / 2, y: top + height / 2, width, height },
      tile: geometry.toTile({ x: x + layer.__pxTotalOffsetX, y: y + layer.__pxTotalOffsetY }),
      properties: Object.fromEntries(entity.fieldInstances.map((field) => [field.__identifier, field.__value])),
    },
    outline: boxAt(left, top, width, height),
    isClosed: true,
  };
}
