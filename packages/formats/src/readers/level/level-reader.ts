import type { Point } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { boardOf } from "@bearings/core/internal/maze";
import { badOption, type Notice, notice } from "../../facts/fact.ts";
import { textOfPoint } from "../../reading/advice.ts";
import { readingOf } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import type { LegendEntry } from "../../reading/legend.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { rootNameOf } from "../../reading/xml.ts";
import { chooseWalls, ruleOfOptions } from "./choose-walls.ts";
import { costsOf } from "./level.ts";
import type { LevelData, LevelObject } from "./level-data.ts";
import { legendOfLevel } from "./level-legend.ts";
import { LevelWorld } from "./level-world.ts";
import { loadLevel } from "./read-level.ts";
import { dataOf } from "./source.ts";
import { isCalled, Terrain } from "./walls.ts";

const MOST_NAMES = 12;

/** Tiled and LDtk, for whatever takes a maze. */
export const levelReader: Reader = {
  formats: ["level"],
  takes: ["wall", "wallProperty", "floorProperty", "wallObject", "wallLayer", "layer", "mapLevel", "tileCosts"],
  hasSignature(input: Input): boolean {
    if (/^\s*</.test(input.head)) return ["map", "tileset"].includes(rootNameOf(input.text) ?? "");
    if (!/^\s*((\/\/|```)[^\n]*\n\s*)*\{\s*"/.test(input.head)) return false;
    const has = (key: string): boolean => input.text.includes(`"${key}"`);
    const isWorld = /"(fileName|regexp)"\s*:/.test(input.head) && (has("maps") || has("patterns"));
    return (
      isWorld ||
      has("layerInstances") ||
      has("jsonVersion") ||
      (has("tilewidth") && ["layers", "tilecount", "tiles"].some(has))
    );
  },
  read(input: Input, options: ReadOptions): Reading {
    const { mapLevel, open, maxPositions, layer = [], wallLayer = [], unitSize } = options;
    const parsed = input.remember("level", undefined, () => dataOf(input.text)) as object;
    const level = loadLevel(parsed, { level: mapLevel, open, maxPositions, gridLayers: [...layer, ...wallLayer] });
    const world = new LevelWorld(level);
    const { stacks } = world;
    const [start, goal] = (["from", "to"] as const).map((option) => placesOf(options[option], option, level));
    const points = [...start.points, ...goal.points];
    const { rule, assumed, doubt } = chooseWalls(level, stacks, ruleOfOptions(options), points);
    const costs = costsOf(options.tileCosts);
    const terrain = new Terrain(level, rule, costs, [...start.objects, ...goal.objects]);
    const { legend, entryAt } = legendOfLevel(level, stacks, rule, costs);

    const names = namesOf(level.objects);
    const isListed = (id: number): boolean => legend.some(({ kind, name }) => kind === "id" && name === String(id));
    const absent = [...(rule.ids ?? []), ...(rule.floorIds ?? []), ...costs.keys()].filter(
      (id) => id > 0 && !isListed(id),
    );
    const blocked = (end: "start" | "goal", point: Point): Notice[] => {
      const stack =
        point.x >= 0 && point.x < level.width ? stacks.all[stacks.places[point.y * level.width + point.x]] : undefined;
      const index = stack && terrain.wallLayerOf(stack);
      if (index === undefined) return [];
      const values = { end, point: textOfPoint(point) };
      return [
        index in level.layers
          ? notice("end-in-layer", { ...values, layer: show(level.layers[index].name) })
          : notice("end-on-empty", values),
      ];
    };
    const notices = [
      ...level.missing.map(({ reason, values, message }) => ({ reason, values, message })),
      ...level.notices,
      ...(assumed === undefined ? [] : [notice("assumed-walls", { settings: assumed })]),
      ...(absent.length > 0 ? [notice("absent-ids", { ids: absent.map(String) })] : []),
      ...((options.from === undefined || options.to === undefined) && names.length > 0
        ? [notice("named-objects", { names })]
        : []),
      ...(mapLevel !== undefined && level.format === "tiled"
        ? [notice("ignored-options", { options: ["mapLevel"], format: "Tiled" })]
        : []),
      ...start.points.slice(0, 1).flatMap((point) => blocked("start", point)),
      ...goal.points.flatMap((point) => blocked("goal", point)).slice(0, 1),
    ];
    const withEnd = (entry: LegendEntry): LegendEntry => {
      const isNamedBy = (places: ReadOptions["to"]): boolean =>
        [places].flat().some((place) => typeof place === "string" && place.toLowerCase() === entry.name.toLowerCase());
      return entry.kind !== "object"
        ? entry
        : { ...entry, role: isNamedBy(options.from) ? "start" : isNamedBy(options.to) ? "goal" : entry.role };
    };

    const board = boardOf(world.viewOf(terrain, { size: unitSize }));
    const sketch = { format: "level", board, marks: [], notices, legend: legend.map(withEnd), entryAt, doubt } as const;
    const [from, to] = [start, goal].map((end) => (end.points.length > 0 ? end.points : undefined));
    return { ...readingOf(sketch, { from, to }), assumed, levels: level.levels };
  },
};

function namesOf(objects: readonly LevelObject[]): string[] {
  const names = [...new Set(objects.map(({ name, type }) => name || type).filter((name) => name !== ""))];
  return names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES).map(show), "..."] : names.map(show);
}

/**
 * A name means the objects with that name or, if there are none, with that class. If that fails too, letter case is
 * ignored.
 */
function placesOf(
  places: ReadOptions["to"] = [],
  option: "from" | "to",
  level: LevelData,
): { points: Point[]; objects: LevelObject[] } {
  const all = [places].flat();
  const objects = all.flatMap((place) => {
    if (typeof place !== "string") return [];
    const called = level.objects.filter((object) => isCalled(object, place));
    const matches = [
      called.filter(({ name }) => name === place),
      called.filter(({ type }) => type === place),
      called,
    ].find((list) => list.length > 0);
    if (matches !== undefined) return matches;
    const names = namesOf(level.objects);
    throw names.length > 0
      ? badOption("unknown-object", { option, typed: show(place), names })
      : badOption("no-objects", { option, typed: show(place) });
  });
  const points = [...all.filter((place) => typeof place !== "string"), ...objects.map(({ tile }) => tile)];
  return { points: [...new Map(points.map((point) => [textOfPoint(point), point])).values()], objects };
}
