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
  /** Its centre, in the pixels that `toTile` takes. */
  readonly x: number;
  readonly y: number;
  /** Its size, as the file gives it. */
  readonly width: number;
  readonly height: number;
  /** The tile that it is on, which may be off the map. */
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
  /** For each place its id, or EMPTY. In a layer of objects, an id stands for the objects that cover a place. */
  readonly ids: Int32Array;
  /** For an IntGrid, the values that it can hold. */
  readonly values?: readonly number[];
  /** Set for the tiles that LDtk paints over an IntGrid. They add their properties to it, and nothing else. */
  readonly isAutomatic?: boolean;
  objectsOf?(id: number): readonly LevelObject[];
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
  /** The names of all the levels of an LDtk project. */
  readonly levels?: readonly string[];
  /** Whether any tile, value or object that the level could use has a property, whether true or false. */
  declares(property: string): boolean;
  /** The errors that explain why some tiles' properties are not available. */
  readonly missing: readonly BearingsError[];
  readonly notices: readonly Notice[];
}

/** The id by which users name an empty place of a layer. LDtk counts its tiles from 0, so there it cannot be 0. */
export const emptyIdIn = ({ format }: LevelData, layer: Layer | undefined): number =>
  format === "ldtk" && layer?.kind === "tiles" ? EMPTY : 0;

export const NO_PROPERTIES: Properties = Object.freeze({});

/** Returns a function that makes empty layers for one level. It throws once they would together pass the size limit. */
export function layerMaker(width: number, height: number): () => Int32Array {
  let count = 0;
  return (): Int32Array => {
    if (++count * width * height > MAX_POSITIONS)
      throw pastLimit("many-layers", { width, height, limit: MAX_POSITIONS });
    return new Int32Array(width * height).fill(EMPTY);
  };
}

/** A layer matches its own name, the name of a group that it is in, and its path, as in `Ground/Water`. */
export function hasName({ name, groups }: Layer, wanted: string): boolean {
  return name === wanted || groups.includes(wanted) || [...groups, name].join("/") === wanted;
}

const MOST_NESTING = 8;

const knownNames = new WeakMap<Properties, string[]>();

/**
 * Each way in which an option can name these properties: `NAME` for a true one, and `NAME=VALUE` for any other. The
 * member of a class is `NAME.MEMBER`, and a list has each of its items for a value.
 */
export function propertyNames(properties: Properties): string[] {
  const namesOf = (name: string, value: unknown, depth: number): string[] => {
    if (value === true || value === "true") return [name];
    if (value === null || value === undefined || value === "" || depth > MOST_NESTING) return [];
    if (Array.isArray(value)) return value.flatMap((item) => namesOf(name, item, depth + 1));
    if (typeof value === "object")
      return Object.entries(value).flatMap(([key, member]) => namesOf(`${name}.${key}`, member, depth + 1));
    // Older files have no type for true and false.
    return value === 1 || value === "1" ? [name, `${name}=1`] : [`${name}=${value}`];
  };
  if (!knownNames.has(properties))
    knownNames.set(
      properties,
      Object.entries(properties).flatMap(([name, value]) => namesOf(name, value, 0)),
    );
  return knownNames.get(properties) as string[];
}

export const hasProperty = (properties: Properties, wanted: string): boolean =>
  propertyNames(properties).includes(wanted.replace(/=true$/, ""));
