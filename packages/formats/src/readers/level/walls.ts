import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { type Notice, notice } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { EMPTY, hasName, isTrue, type Layer, type LevelData } from "./level-data.ts";
import { censusOf, trueProperties, wallOffers } from "./offers.ts";

/** What is a wall in a level. A place is one if any part of the rule says so. */
export interface WallRule {
  /** Tile ids without their flip bits, or IntGrid values. 0 is a place that is empty in every layer looked at. */
  readonly ids?: readonly number[];
  /** Tiles with this true property. */
  readonly property?: string;
  /** Look for `ids` and `property` only in these layers or groups. Given alone, it means `wallLayers`. */
  readonly layers?: readonly string[];
  /** Any tile or object in these layers or groups. */
  readonly wallLayers?: readonly string[];
}

/** The ids of one place, a layer each. */
export type Stack = readonly number[];

export const namesWalls = ({ ids, property, wallLayers }: WallRule): boolean =>
  (ids ?? property ?? wallLayers) !== undefined;

/** The rule that a level's own tiles make evident, with a notice of it. Otherwise a refusal lists the choices. */
export function evidentWalls(level: LevelData, names?: readonly string[]): { rule: WallRule; notice: Notice } {
  const layers = lookedAt(level, names);
  const [missing] = level.missing;
  if (missing !== undefined)
    throw new BearingsError(missing.code, notice("walls-unknown"), [missing, ...wallOffers(level, layers)]);

  const properties = [...trueProperties(layers).keys()].filter((name) => /^collid/i.test(name));
  if (properties.length === 1) {
    const [property] = properties;
    return {
      rule: { property, layers: names },
      notice: notice("assumed-walls", { settings: [setting("wallProperty", property)] }),
    };
  }
  const grids = layers.filter(({ kind }) => kind === "values");
  const values = grids.length === 1 ? (grids[0].values ?? [...censusOf(grids[0]).keys()]) : [];
  if (values.length !== 1) throw new BearingsError("bad-file", notice("walls-unknown"), wallOffers(level, layers));
  const settings = [setting("layer", grids[0].name), setting("wall", values[0])];
  return { rule: { ids: values, layers: [grids[0].name] }, notice: notice("assumed-walls", { settings }) };
}

/**
 * The cost of entering a place, or Infinity. The topmost tile that has a cost gives it. An id that has one is no wall,
 * though another tile in its place may be.
 */
export function costRule(
  level: LevelData,
  rule: WallRule,
  costs: ReadonlyMap<number, number>,
): (stack: Stack) => number {
  const { property, ids = [] } = rule;
  const looked = lookedAt(level, rule.layers);
  if (property !== undefined && !level.declares(property)) {
    throw new BearingsError(
      "bad-argument",
      notice("unknown-property", { typed: show(property) }),
      wallOffers(level, looked),
    );
  }
  const indexesOf = (layers: readonly Layer[]): number[] => layers.map((layer) => level.layers.indexOf(layer));
  const tiled = indexesOf(looked.filter(({ kind }) => kind !== "objects"));
  // An IntGrid's values and a tileset's ids are counted apart, so numbers mean the values wherever there are any.
  const grids = tiled.filter((index) => level.layers[index].kind === "values");
  const numbered = grids.length > 0 ? grids : tiled;
  const whole = indexesOf(rule.wallLayers === undefined ? [] : lookedAt(level, rule.wallLayers));

  return (stack: Stack): number => {
    const isFilled = (index: number): boolean => stack[index] !== EMPTY;
    const filled = numbered.filter(isFilled).map((index) => stack[index]);
    const numbers = filled.length === 0 ? [0] : filled.filter((id) => id !== 0);
    const hasProperty = (index: number): boolean =>
      isFilled(index) &&
      !costs.has(stack[index]) &&
      isTrue(level.layers[index].propertiesOf(stack[index])[property as string]);
    const isWall =
      whole.some(isFilled) ||
      numbers.some((id) => ids.includes(id) && !costs.has(id)) ||
      (property !== undefined && tiled.some(hasProperty));
    return isWall ? Infinity : (costs.get(numbers.findLast((id) => costs.has(id)) ?? EMPTY) ?? 1);
  };
}

/** The layers with any of these names, or all. An unknown name is refused. */
export function lookedAt({ layers }: LevelData, names: readonly string[] | undefined): readonly Layer[] {
  const unknown = names?.find((name) => !layers.some((layer) => hasName(layer, name)));
  if (unknown === undefined) return layers.filter((layer) => names?.some((name) => hasName(layer, name)) ?? true);
  const known = [...new Set(layers.flatMap(({ name, groups }) => [...groups, name]))];
  throw new BearingsError(
    "bad-argument",
    notice("unknown-layer", { typed: show(unknown), names: known.slice(0, 40).map(show) }),
  );
}
