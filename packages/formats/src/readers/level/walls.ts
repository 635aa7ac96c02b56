import { show } from "@bearings/core/internal/errors";
import { badOption } from "../../facts/fact.ts";
import { EMPTY, emptyIdIn, hasName, hasProperty, type Layer, type LevelData, type LevelObject } from "./level-data.ts";

/** What is a wall in a level. A place is one if any part of the rule says so. */
export interface WallRule {
  /**
   * Tile ids without their flip bits, or IntGrid values. -1 is a place that is empty in every layer looked at, and so is
   * 0, except among the tiles of LDtk, which count from 0.
   */
  readonly ids?: readonly number[];
  /** Tiles and objects with this true property, or with `NAME=VALUE`. */
  readonly property?: string | readonly string[];
  /** Every place whose topmost tile has none of these ids, and none of the `floorProperty`. */
  readonly floorIds?: readonly number[];
  readonly floorProperty?: string | readonly string[];
  /** Objects with these names or classes. */
  readonly objects?: readonly string[];
  /** Look for ids and properties only in these layers or groups. Given alone, it means `wallLayers`. */
  readonly layers?: readonly string[];
  /** Any tile or object in these layers or groups. */
  readonly wallLayers?: readonly string[];
}

/** The ids at one position, one for each layer. */
export type Stack = readonly number[];

export const namesWalls = ({ layers: _, ...parts }: WallRule): boolean =>
  Object.values(parts).some((part) => part !== undefined);

export const listOf = (names: string | readonly string[] = []): readonly string[] => [names].flat();

export const isCalled = ({ name, type }: LevelObject, wanted: string): boolean =>
  wanted !== "" && [name, type].some((each) => each.toLowerCase() === wanted.toLowerCase());

/**
 * A wall rule, applied to one level. An id that has a cost is not a wall, though another tile at its position may be.
 */
export class Terrain {
  /** The indexes of the layers that the rule's numbers refer to. */
  readonly numbered: readonly number[];
  /** The indexes of all the layers that are looked at. */
  readonly looked: readonly number[];
  /** The number that stands for an empty place. */
  readonly emptyId: number;
  private readonly level: LevelData;
  private readonly rule: WallRule;
  private readonly costs: ReadonlyMap<number, number>;
  private readonly wallLayers: readonly number[];
  private readonly ends: readonly LevelObject[];

  /** The objects in `ends` are where a route begins or ends, so their own properties do not block it. */
  constructor(level: LevelData, rule: WallRule, costs: ReadonlyMap<number, number>, ends: readonly LevelObject[] = []) {
    const { layers } = level;
    const indexesOf = (names: readonly string[] | undefined): number[] =>
      lookedAt(level, names).map((layer) => layers.indexOf(layer));
    [this.level, this.rule, this.costs, this.ends] = [level, rule, costs, ends];
    this.looked = indexesOf(rule.layers);
    this.wallLayers = indexesOf(rule.wallLayers ?? []).filter((index) => !layers[index].isAutomatic);
    // IntGrid values and tile ids are separate numberings, so numbers mean IntGrid values if the level has any.
    const grids = this.looked.filter((index) => layers[index].kind === "values");
    this.numbered = grids.length > 0 ? grids : this.looked.filter((index) => layers[index].kind === "tiles");
    this.emptyId = emptyIdIn(level, layers[this.numbered[0]]);
  }

  /** The topmost number of a place. */
  idOf(stack: Stack): number {
    return stack[this.topOf(stack, this.numbered) ?? -1] ?? this.emptyId;
  }

  /** The cost of entering a place, or Infinity. The topmost tile that has a cost gives it. */
  costOf(stack: Stack): number {
    if (this.wallLayerOf(stack) !== undefined) return Infinity;
    const costly = this.numbered.findLast((index) => stack[index] !== EMPTY && this.costs.has(stack[index]));
    return this.costs.get(costly === undefined ? this.idOf(stack) : stack[costly]) ?? 1;
  }

  /**
   * The index of the topmost layer that makes a position a wall. It is EMPTY if the position is a wall by being empty,
   * and undefined for floor.
   */
  wallLayerOf(stack: Stack): number | undefined {
    const { layers } = this.level;
    const { ids = [], floorIds, floorProperty } = this.rule;
    const blocking = stack.findLastIndex((id, index) => id !== EMPTY && this.blocks(index, id));
    if (blocking !== -1) return blocking;

    const top = this.topOf(stack, this.numbered);
    const isAmong = (some: readonly number[]): boolean =>
      some.includes(this.idOf(stack)) || (top === undefined && some.includes(EMPTY));
    if (this.costs.has(this.idOf(stack))) return undefined;
    if (top === undefined && isAmong(ids)) return EMPTY;
    if ((floorIds ?? floorProperty) === undefined || isAmong(floorIds ?? [])) return undefined;
    const topTile = this.topOf(
      stack,
      this.looked.filter((index) => layers[index].kind === "tiles"),
    );
    const isFloor = (index: number | undefined): boolean =>
      index !== undefined &&
      listOf(floorProperty).some((name) => hasProperty(layers[index].propertiesOf(stack[index]), name));
    return isFloor(top) || isFloor(topTile) ? undefined : (top ?? EMPTY);
  }

  private topOf(stack: Stack, indexes: readonly number[]): number | undefined {
    return indexes.findLast((index) => stack[index] !== EMPTY);
  }

  private blocks(index: number, id: number): boolean {
    const layer = this.level.layers[index];
    const { ids = [], property, objects = [] } = this.rule;
    const isNumbered = this.numbered.includes(index);
    if (isNumbered && this.costs.has(id)) return false;
    if (this.wallLayers.includes(index) || (isNumbered && ids.includes(id))) return true;
    const things = layer.objectsOf?.(id) ?? [];
    if (things.some((thing) => objects.some((name) => isCalled(thing, name)))) return true;
    const wanted = this.looked.includes(index) ? listOf(property) : [];
    const owners = things.filter((thing) => !this.ends.includes(thing));
    return wanted.some((name) =>
      [layer.propertiesOf(id), ...owners.map(({ properties }) => properties)].some((each) => hasProperty(each, name)),
    );
  }
}

/** The layers with any of these names, or all. An unknown name is refused. */
export function lookedAt({ layers }: LevelData, names: readonly string[] | undefined): readonly Layer[] {
  const unknown = names?.find((name) => !layers.some((layer) => hasName(layer, name)));
  if (unknown === undefined) return layers.filter((layer) => names?.some((name) => hasName(layer, name)) ?? true);
  const known = [...new Set(layers.flatMap(({ name, groups }) => [...groups, name]))];
  throw badOption("unknown-layer", { typed: show(unknown), names: known.slice(0, 40).map(show) });
}
