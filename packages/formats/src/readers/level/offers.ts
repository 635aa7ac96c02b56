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

/** The ways to name walls in these layers, a line each: by property, by layer, and by id. */
export function wallOffers(level: LevelData, layers: readonly Layer[]): Notice[] {
  const properties = level.missing.length > 0 ? [] : [...trueProperties(layers)];
  const byName = new Map<string, { kind: Layer["kind"]; census: Map<number, number> }>();
  for (const layer of layers) {
    const census = censusOf(layer);
    if (census.size > 0 && !byName.has(layer.name)) byName.set(layer.name, { kind: layer.kind, census });
  }
  const filled = [...byName].map(([name, { kind, census }]) => ({ name, kind, census }));
  const hasValues = filled.some(({ kind }) => kind === "values");

  const byProperty = properties.map(([name, count]) =>
    notice("offer-tiles", { advice: [setting("wallProperty", name)], count }),
  );
  const byLayer = filled.map(({ name, census }) => {
    const count = [...census.values()].reduce((sum, each) => sum + each, 0);
    return notice("offer-tiles", { advice: [setting("wallLayer", name)], count });
  });
  const byId = filled
    .filter(({ kind }) => kind === (hasValues ? "values" : "tiles"))
    .map(({ name, census }) => {
      const ids = [...census].slice(0, MOST_IDS).map(([id, count]) => `${id} (${count})`);
      const advice = [setting("layer", name), setting("wall", [...census.keys()][0])];
      return notice("offer-ids", { advice, ids: census.size > MOST_IDS ? [...ids, "..."] : ids });
    });
  return [byProperty, byLayer, byId].flatMap((offers) =>
    offers.length <= MOST_OFFERS
      ? offers
      : [...offers.slice(0, MOST_OFFERS), notice("more-offers", { count: offers.length - MOST_OFFERS })],
  );
}
