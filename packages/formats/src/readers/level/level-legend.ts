import type { Legend, LegendEntry, Role } from "../../reading/legend.ts";
import { EMPTY, hasName, type LevelData, type LevelObject, propertyNames } from "./level-data.ts";
import type { Stacks } from "./level-world.ts";
import { isCalled, listOf, namesWalls, type Stack, Terrain, type WallRule } from "./walls.ts";

/** What the options call an id. Only an empty place has a negative one. */
const nameOfId = (id: number): string => (id === EMPTY ? "empty" : String(id));

const nameOfObject = ({ name, type }: LevelObject): string => name || type;

/**
 * A level's layers, properties, objects and ids under a rule. An id is a wall if every place that has it is one. The
 * others have a role only where the rule names them.
 */
export function legendOfLevel(
  level: LevelData,
  stacks: Stacks,
  rule: WallRule,
  costs: ReadonlyMap<number, number> = new Map(),
): Required<Legend> {
  const { layers } = level;
  const terrain = new Terrain(level, rule, costs);
  const counts = {
    layer: new Map<string, number>(),
    property: new Map<string, number>(),
    id: new Map<string, number>(),
  };
  const openIds = new Set<string>();
  const filled = (stack: Stack, indexes: Iterable<number>): number[] =>
    [...indexes].filter((index) => stack[index] !== EMPTY);
  const propertiesAt = (index: number, id: number): string[] => [
    ...propertyNames(layers[index].propertiesOf(id)),
    // An object's properties with values, such as the text of a sign, are left out.
    ...(layers[index].objectsOf?.(id) ?? []).flatMap(({ properties }) =>
      propertyNames(properties).filter((name) => !name.includes("=")),
    ),
  ];
  for (const { name } of layers) counts.layer.set(name, 0);
  stacks.all.forEach((stack, number) => {
    const ids = [terrain.idOf(stack), ...filled(stack, terrain.numbered).map((index) => stack[index])].map(nameOfId);
    const names = {
      layer: filled(stack, layers.keys()).flatMap((index) => (layers[index].isAutomatic ? [] : [layers[index].name])),
      property: filled(stack, terrain.looked).flatMap((index) => propertiesAt(index, stack[index])),
      id: ids,
    };
    for (const kind of ["layer", "property", "id"] as const) {
      for (const name of new Set(names[kind]))
        counts[kind].set(name, (counts[kind].get(name) ?? 0) + stacks.counts[number]);
    }
    if (terrain.wallLayerOf(stack) === undefined) for (const id of ids) openIds.add(id);
  });

  const objects = new Map<string, LevelObject[]>();
  for (const object of level.objects) {
    for (const name of new Set([object.name, object.type])) {
      if (name !== "" && objects.get(name)?.push(object) === undefined) objects.set(name, [object]);
    }
  }
  const wallIf = (isWall: boolean | undefined): Role => (isWall ? "wall" : "unknown");
  const entry = (kind: LegendEntry["kind"], name: string, count: number, role: Role): LegendEntry => ({
    kind,
    name,
    count,
    role,
  });
  const byCount = (some: ReadonlyMap<string, number>): [string, number][] => [...some].sort((a, b) => b[1] - a[1]);
  const legend = [
    ...[...counts.layer].map(([name, count]) =>
      entry(
        "layer",
        name,
        count,
        wallIf(layers.some((layer) => layer.name === name && rule.wallLayers?.some((each) => hasName(layer, each)))),
      ),
    ),
    ...byCount(counts.property).map(([name, count]) =>
      entry(
        "property",
        name,
        count,
        listOf(rule.floorProperty).includes(name) ? "floor" : wallIf(listOf(rule.property).includes(name)),
      ),
    ),
    ...[...objects].map(([name, all]) =>
      entry(
        "object",
        name,
        all.length,
        wallIf(all.every((object) => rule.objects?.some((each) => isCalled(object, each)))),
      ),
    ),
    ...byCount(counts.id).map(([name, count]): LegendEntry => {
      const cost = costs.get(Number(name)) ?? 1;
      if (cost !== 1) return { ...entry("id", name, count, "cost"), cost };
      return entry("id", name, count, !namesWalls(rule) ? "unknown" : openIds.has(name) ? "floor" : "wall");
    }),
  ];

  const indexes = new Map(legend.map(({ kind, name }, index) => [`${kind} ${name}`, index]));
  const shown = stacks.all.map((stack) => {
    const index = terrain.wallLayerOf(stack) ?? EMPTY;
    const things = layers[index]?.objectsOf?.(stack[index]);
    if (things === undefined) return indexes.get(`id ${nameOfId(terrain.idOf(stack))}`) ?? -1;
    const keys = [
      `layer ${layers[index].name}`,
      ...things.flatMap((thing) => [`object ${nameOfObject(thing)}`, `object ${thing.type}`]),
      ...propertiesAt(index, stack[index]).map((name) => `property ${name}`),
    ];
    return keys.map((key) => indexes.get(key) ?? -1).find((at) => legend[at]?.role === "wall") ?? -1;
  });
  return { legend, entryAt: (position: number): number => shown[stacks.places[position]] };
}
