import type { BearingsError, Point, Tiling } from "@bearings/core";
import { MAX_POSITIONS } from "@bearings/core/internal/maze";
import { type Notice, pastLimit } from "../../facts/fact.ts";
import type { Geometry } from "./geometry.ts";

export type Properties = Readonly<Record<string, unknown>>;

/** A Tiled object or an LDtk entity. */
export interface LevelObject {
  /** For an entity, its identifier. */
  readonly name: string;
  /** Its class in Tiled, or its identifier again in LDtk. */
  readonly type: string;
  readonly layer: string;
  /** Its middle, in the pixels that `toTile` takes. */
  readonly x: number;
  readonly y: number;
  /** As the file gives them. */
  readonly width: number;
  readonly height: number;
  /** Where it stands. It may be off the map. */
  readonly tile: Point;
  readonly properties: Properties;
}

/** An object with the pixels that it covers: a point, an open line, or a polygon. */
export interface PlacedObject {
  readonly object: LevelObject;
  readonly outline: readonly Point[];
  readonly isClosed: boolean;
}

export const EMPTY = -1;

export interface Layer {
  readonly name: string;
  /** The groups that it is in, outermost first. */
  readonly groups: readonly string[];
  /** `values` is an IntGrid. */
  readonly kind: "tiles" | "values" | "objects";
  /** For each place its id, or EMPTY. In a layer of objects, a place that one covers has the id 1. */
  readonly ids: Int32Array;
  /** For an IntGrid, the values that it can hold. */
  readonly values?: readonly number[];
  /** Throws if they are in a tileset that cannot be opened. */
  propertiesOf(id: number): Properties;
}

/** What Tiled maps and LDtk levels have in common. Layers go from the bottom up. */
export interface LevelData {
  readonly format: "tiled" | "ldtk";
  readonly width: number;
  readonly height: number;
  readonly tiling: Tiling;
  readonly geometry: Geometry;
  readonly layers: readonly Layer[];
  readonly objects: readonly LevelObject[];
  /** Whether any tile or value that the level could use has a property, be it true or not. */
  declares(property: string): boolean;
  /** Why some tiles' properties cannot be had. */
  readonly missing: readonly BearingsError[];
  readonly notices: readonly Notice[];
}

/** Gives the contents of a file that a level names, by its path from the level's folder; undefined if there is none. */
export type OpenFile = (path: string) => Uint8Array | string | object | undefined;

export const NO_PROPERTIES: Properties = Object.freeze({});

/** Makes empty layers for one level, until they would together be past the limit. */
export function layerMaker(width: number, height: number): () => Int32Array {
  let count = 0;
  return (): Int32Array => {
    if (++count * width * height > MAX_POSITIONS)
      throw pastLimit("many-layers", { width, height, limit: MAX_POSITIONS });
    return new Int32Array(width * height).fill(EMPTY);
  };
}

/** A layer goes by its own name, by that of a group that it is in, and by its path, as in `Ground/Water`. */
export function hasName({ name, groups }: Layer, wanted: string): boolean {
  return name === wanted || groups.includes(wanted) || [...groups, name].join("/") === wanted;
}

/** Older files give every property as text. */
export const isTrue = (value: unknown): boolean => [true, "true", 1, "1"].includes(value as boolean);
