import { type Notice, notice } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { EMPTY, isTrue, type Layer, type LevelData } from "./level-data.ts";

const MOST_OFFERS = 24;
const MOST_IDS = 16;

/** How many places have each id, the commonest first. */
export function censusOf({ ids }: Layer): Map<number, number> {
  const counts = new Map<number, number>();
  for (let at = 0, end = 0; at < ids.length; at = end) {
    while (ids[end] === ids[at]) end++;
    if (ids[at] !== EMPTY) counts.set(ids[at], (counts.get(ids[at]) ?? 0) + end - at);
  }
  return new Map([...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]));
}

/** How many tiles have each property that is true for any. */
export function trueProperties(layers: readonly Layer[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const layer of layers) {
    for (const [id, count] of censusOf(layer)) {
      const names = Object.entries(layer.propertiesOf(id)).flatMap(([name, value]) => (isTrue(value) ? [name] : []));
      for (const name of names) counts.set(name, (counts.get(name) ?? 0) + count);
    }
  }
  return counts;
}

/** What could name the walls in some layers. Each count is of the places that have it. */
export interface WallChoices {
  readonly properties: readonly (readonly [name: string, count: number])[];
  readonly layers: readonly LayerChoice[];
}

export interface LayerChoice {
  readonly name: string;
  readonly count: number;
  /** The commonest first. Empty where numbers do not mean this layer's: for objects, and for tiles beside an IntGrid. */
  readonly ids: readonly (readonly [id: number, count: number])[];
}

export function wallChoices(level: LevelData, layers: readonly Layer[]): WallChoices {
  const byName = new Map<string, { kind: Layer["kind"]; ids: [number, number][] }>();
  for (const layer of layers) {
    const ids = byName.has(layer.name) ? [] : [...censusOf(layer)];
    if (ids.length > 0) byName.set(layer.name, { kind: layer.kind, ids });
  }
  const numbered = [...byName.values()].some(({ kind }) => kind === "values") ? "values" : "tiles";
  return {
    properties: level.missing.length > 0 ? [] : [...trueProperties(layers)],
    layers: [...byName].map(([name, { kind, ids }]) => ({
      name,
      count: ids.reduce((sum, [, count]) => sum + count, 0),
      ids: kind === numbered ? ids : [],
    })),
  };
}

/** The ways to name walls in these layers, a line each: by property, by layer, and by id. */
export function wallOffers(level: LevelData, among: readonly Layer[]): Notice[] {
  const { properties, layers } = wallChoices(level, among);
  const byProperty = properties.map(([name, count]) =>
    notice("offer-tiles", { advice: [setting("wallProperty", name)], count }),
  );
  const byLayer = layers.map(({ name, count }) =>
    notice("offer-tiles", { advice: [setting("wallLayer", name)], count }),
  );
  const byId = layers
    .filter(({ ids }) => ids.length > 0)
    .map(({ name, ids }) => {
      const listed = ids.slice(0, MOST_IDS).map(([id, count]) => `${id} (${count})`);
      const advice = [setting("layer", name), setting("wall", ids[0][0])];
      return notice("offer-ids", { advice, ids: ids.length > MOST_IDS ? [...listed, "..."] : listed });
    });
  return [byProperty, byLayer, byId].flatMap((offers) =>
    offers.length <= MOST_OFFERS
      ? offers
      : [...offers.slice(0, MOST_OFFERS), notice("more-offers", { count: offers.length - MOST_OFFERS })],
  );
}
