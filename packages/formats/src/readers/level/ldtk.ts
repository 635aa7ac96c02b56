import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { checked } from "../../documents/parse-document.ts";
import { type Notice, notice, refusal } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { checkSize } from "../../reading/sketch.ts";
import { coverer } from "./cover.ts";
import { boxAt, type Geometry, rectangles } from "./geometry.ts";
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
  type OpenFile,
  type PlacedObject,
  type Properties,
} from "./level-data.ts";
import { readNamed } from "./source.ts";

export interface LdtkChoice {
  readonly level?: string;
  readonly open?: OpenFile;
  /** Layers may have grids of different sizes. The finest of these is used, or else the finest IntGrid. */
  readonly gridLayers?: readonly string[];
  readonly maxPositions?: number;
}

const MOST_LISTED = 40;

/** `data` is a project, or one of its separate level files. */
export function loadLdtk(data: object, choice: LdtkChoice): LevelData {
  const project = checked("LDtk", ProjectSchema, data);
  const { layerInstances } =
    "layerInstances" in data ? checked("LDtk", LevelSchema, data) : chosenLevel(project, choice);
  const { __cWid: width, __cHei: height, __gridSize: gridSize } = finestOf(layerInstances, choice.gridLayers ?? []);
  if (width * height === 0) throw refusal("no-grid");
  checkSize(width, height, choice);
  const geometry = rectangles(gridSize, gridSize);
  const blank = layerMaker(width, height);
  const cover = coverer({ width, height, geometry });
  const objects: LevelObject[] = [];

  /** Calls `take` with each tile of the level whose middle is in a square of another layer's grid. */
  const eachUnder = (left: number, top: number, side: number, take: (tile: number) => void): void => {
    const first = (pixel: number): number => Math.max(Math.ceil(pixel / gridSize - 0.5), 0);
    for (let y = first(top); y < Math.min(first(top + side), height); y++) {
      for (let x = first(left); x < Math.min(first(left + side), width); x++) take(y * width + x);
    }
  };

  // LDtk lists the top layer first.
  const layers = layerInstances.toReversed().flatMap((layer): Layer[] => {
    const { __identifier: name, __gridSize: side } = layer;
    const named = { name, groups: [] };
    if (layer.__type === "Entities") {
      const placed = layer.entityInstances.map((entity) => placeEntity(entity, layer, geometry));
      const ids = blank();
      cover(placed, ids);
      for (const { object } of placed) objects.push(object);
      return [{ ...named, kind: "objects", ids, propertiesOf: () => NO_PROPERTIES }];
    }
    if (layer.__type === "IntGrid") {
      const ids = blank();
      eachValue(layer, (at, value) => {
        eachUnder((at % layer.__cWid) * side, Math.floor(at / layer.__cWid) * side, side, (tile) => {
          ids[tile] = value;
        });
      });
      return [{ ...named, kind: "values", ids, ...definedValues(layer, project) }];
    }
    // Tiles may lie on one another, and each goes into the lowest sheet that has room.
    const sheets = [blank()];
    for (const { px, t } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      eachUnder(px[0], px[1], side, (tile) => {
        if (sheets[sheets.length - 1][tile] !== EMPTY) sheets.push(blank());
        (sheets.find((sheet) => sheet[tile] === EMPTY) as Int32Array)[tile] = t;
      });
    }
    const propertiesOf = tagReader(layer, project);
    return sheets.map((ids) => ({ ...named, kind: "tiles", ids, propertiesOf }));
  });
  const { defs } = project;
  return {
    ...{ format: "ldtk", width, height, tiling: "square", geometry, layers, objects, missing: [], notices: [] },
    declares: (property: string): boolean =>
      defs.layers.some(({ intGridValues }) => intGridValues.some(({ identifier }) => identifier === property)) ||
      defs.tilesets.some(({ enumTags }) => enumTags.some(({ enumValueId }) => enumValueId === property)),
  };
}

/** The names by which the levels of a project can be chosen. */
export const levelPaths = (data: object): string[] =>
  listLevels(checked("LDtk", ProjectSchema, data)).map(({ path }) => path);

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
    const details = offered
      .slice(0, MOST_LISTED)
      .map(({ path }): Notice => notice("offer", { advice: [setting("mapLevel", path)] }));
    if (offered.length > MOST_LISTED) details.push(notice("more-offers", { count: offered.length - MOST_LISTED }));
    const fact =
      matches.length > 1
        ? notice("several-levels", { count: matches.length })
        : notice("unknown-level", { typed: show(level) });
    throw new BearingsError("bad-file", fact, details);
  }
  const [{ listed }] = matches;
  const read = (data: unknown): LdtkLevel => checked("LDtk", LevelSchema, data);
  return !listed.layerInstances && listed.externalRelPath
    ? readNamed(listed.externalRelPath, open, read)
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
  const names = new Map(defined?.map(({ value, identifier }, index) => [value ?? index + 1, identifier]));
  return {
    values: defined && [...names.keys()],
    propertiesOf: (value: number): Properties =>
      names.get(value) ? { [names.get(value) as string]: true } : NO_PROPERTIES,
  };
}

/** So does each enum value with which a tile is tagged. */
function tagReader({ __tilesetDefUid }: LdtkLayer, { defs }: LdtkProject): Layer["propertiesOf"] {
  const tags = defs.tilesets.find(({ uid }) => uid === __tilesetDefUid)?.enumTags ?? [];
  return (id: number): Properties =>
    Object.fromEntries(
      tags.filter(({ tileIds }) => tileIds.includes(id)).map(({ enumValueId }) => [enumValueId, true]),
    );
}

function placeEntity(entity: LdtkEntity, layer: LdtkLayer, geometry: Geometry): PlacedObject {
  const { __identifier: name, __grid, __pivot, px, width = layer.__gridSize, height = layer.__gridSize } = entity;
  const left = px[0] + layer.__pxTotalOffsetX - __pivot[0] * width;
  const top = px[1] + layer.__pxTotalOffsetY - __pivot[1] * height;
  const [x, y] = __grid.map((index) => (index + 0.5) * layer.__gridSize);
  return {
    object: {
      ...{ name, type: name, layer: layer.__identifier, x: left + width / 2, y: top + height / 2, width, height },
      tile: geometry.toTile({ x, y }),
      properties: Object.fromEntries(entity.fieldInstances.map((field) => [field.__identifier, field.__value])),
    },
    outline: boxAt(left, top, width, height),
    isClosed: true,
  };
}
