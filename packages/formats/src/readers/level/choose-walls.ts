import { BearingsError, type Point } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { badOption, type Notice, notice, unclear } from "../../facts/fact.ts";
import { type Advice, itemsOfText, optionsOfAdvice, setting } from "../../reading/advice.ts";
import type { LegendEntry } from "../../reading/legend.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { EMPTY, type LevelData } from "./level-data.ts";
import { legendOfLevel } from "./level-legend.ts";
import type { Stacks } from "./level-world.ts";
import { ID_BITS } from "./tiled/tile-data.ts";
import { isCalled, listOf, lookedAt, namesWalls, Terrain, type WallRule } from "./walls.ts";

export interface ChosenWalls {
  readonly rule: WallRule;
  /** The options that say what was assumed, if the given rule named no walls. */
  readonly assumed?: Advice;
  /** Set if the walls are unknown. The rule then names none. */
  readonly doubt?: BearingsError;
}

/** Words in a name that mean blocking, that only suggest a wall, and that mean walkable. */
const BLOCKING = /colli[ds]|solid|block|obstacle|barrier|impass|(un|non?.?|not.?)(walk|pass)/i;
const WALL_LIKE = /wall|fence/i;
const OPEN = /walk|passable|traversable|navigable|^(is.?)?floor$/i;

/** The rule that some options of reading stand for. */
export function ruleOfOptions(options: ReadOptions): WallRule {
  const { wallProperty: property, floorProperty, wallObject: objects, wallLayer: wallLayers, layer: layers } = options;
  const [ids, floorIds] = (["wall", "floor"] as const).map((option) => {
    const text = options[option];
    const items = text === undefined ? undefined : itemsOfText(text);
    if (items?.some((item) => !/^(\d+|empty)$/.test(item)))
      throw badOption("bad-wall-ids", { option, typed: show(text) });
    return items?.map((item) => (item === "empty" ? EMPTY : Number(item) & ID_BITS));
  });
  return { ids, floorIds, property, floorProperty, objects, wallLayers, layers };
}

/**
 * The given rule if it names walls, or else the rule that is obvious from the level's own tiles. Otherwise the result
 * has a doubt, which offers the rules that the level's names suggest and that leave `ends` on floor.
 */
export function chooseWalls(
  level: LevelData,
  stacks: Stacks,
  given: WallRule,
  ends: readonly Point[] = [],
): ChosenWalls {
  const none = { layers: given.layers };
  const properties = [...listOf(given.property), ...listOf(given.floorProperty)];
  const [missing] = level.missing;
  const unknownProperty = properties.find((name) => !level.declares(name.split(/[.=]/)[0]) && !level.declares(name));
  const unknownObject = given.objects?.find((name) => !level.objects.some((object) => isCalled(object, name)));
  if (missing !== undefined && properties.length > 0) return { rule: none, doubt: missing };
  if (namesWalls(given) && (unknownProperty ?? unknownObject) === undefined) return { rule: given };

  const { legend } = legendOfLevel(level, stacks, none);
  const assumed = namesWalls(given) || missing !== undefined ? undefined : evidentWalls(level, legend, given.layers);
  if (assumed !== undefined) return { rule: { ...ruleOfOptions(optionsOfAdvice(assumed)), ...none }, assumed };

  const isSound = (advice: Advice): boolean => {
    const terrain = new Terrain(
      level,
      { ...none, ...ruleOfOptions({ layer: given.layers, ...optionsOfAdvice(advice) }) },
      new Map(),
    );
    const isFloor = stacks.all.map((stack) => terrain.wallLayerOf(stack) === undefined);
    return (
      isFloor.includes(true) &&
      isFloor.includes(false) &&
      ends.every(({ x, y }) => isFloor[stacks.places[y * level.width + x]] !== false)
    );
  };
  const fact: Notice =
    unknownProperty !== undefined
      ? notice("unknown-property", { typed: show(unknownProperty) })
      : unknownObject !== undefined
        ? notice("unknown-wall-object", { typed: show(unknownObject) })
        : notice("walls-unknown");
  const { details } = unclear(fact, suggestedBy(level, legend).filter(isSound));
  return {
    rule: none,
    doubt: new BearingsError(namesWalls(given) ? "bad-argument" : "bad-file", fact, [...level.missing, ...details]),
  };
}

/** The one property whose name starts with `collid`, or the one value of the one IntGrid. */
function evidentWalls(
  level: LevelData,
  legend: readonly LegendEntry[],
  names: readonly string[] | undefined,
): Advice | undefined {
  const properties = legend.filter(({ kind, name }) => kind === "property" && /^collid[^=]*$/i.test(name));
  if (properties.length === 1) return [setting("wallProperty", properties[0].name)];
  const isUnused = properties.length === 0 && level.declares("collides") && suggestedBy(level, legend).length === 0;
  if (isUnused) return [setting("wallProperty", "collides")];
  const grids = lookedAt(level, names).filter(({ kind }) => kind === "values");
  const used = legend.filter(({ kind, name }) => kind === "id" && name !== "0").map(({ name }) => name);
  const values = grids.length === 1 ? (grids[0].values ?? used) : [];
  return values.length === 1 ? [setting("wall", values[0])] : undefined;
}

/**
 * The rules that a level's names suggest. Each includes everything of one kind, since a level's walls are often in
 * several parts.
 */
function suggestedBy({ layers }: LevelData, legend: readonly LegendEntry[]): Advice[] {
  const options = { property: "wallProperty", layer: "wallLayer", object: "wallObject" } as const;
  const meaningOf = (name: string): string =>
    name.replace(/^(.*)=(false|0)$/, (_, key) => (OPEN.test(key) && !BLOCKING.test(key) ? "solid" : ""));
  const walls = (words: readonly RegExp[]): Advice =>
    legend
      .filter(
        ({ kind, name, count }) => kind in options && count > 0 && words.some((word) => word.test(meaningOf(name))),
      )
      .map(({ kind, name }) => setting(options[kind as keyof typeof options], name));
  const floors = legend
    .filter(({ kind, name }) => kind === "property" && OPEN.test(meaningOf(name)) && !BLOCKING.test(name))
    .map(({ name }) => setting("floorProperty", name));
  const grids = layers.filter(({ kind }) => kind === "values");
  const all = [
    floors,
    walls([BLOCKING]),
    walls([BLOCKING, WALL_LIKE]),
    ...(grids.length === 1 ? [[setting("wallLayer", grids[0].name)]] : []),
  ];
  return [
    ...new Map(
      all.filter((advice) => advice.length > 0 && advice.length <= 8).map((advice) => [`${advice}`, advice]),
    ).values(),
  ];
}
