import type { Point } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { boardOf } from "@bearings/core/internal/maze";
import { badOption, type Notice, notice, refusal } from "../../facts/fact.ts";
import { setting, textOfPoint } from "../../reading/advice.ts";
import { readingOf } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import type { Place, ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { rootNameOf } from "../../reading/xml.ts";
import { createLevel } from "./level.ts";
import type { LevelData, LevelObject } from "./level-data.ts";
import { censusOf } from "./offers.ts";
import { loadLevel } from "./read-level.ts";
import { ID_BITS } from "./tiled/tile-data.ts";
import { evidentWalls, lookedAt, namesWalls, type WallRule } from "./walls.ts";

const MOST_NAMES = 12;

/** Tiled and LDtk, for whatever takes a maze. */
export const levelReader: Reader = {
  formats: ["level"],
  takes: ["wall", "wallProperty", "wallLayer", "layer", "mapLevel", "tileCosts"],
  hasSignature(input: Input): boolean {
    if (!/^\s*((\/\/|```)[^\n]*\n\s*)*\{\s*"/.test(input.head))
      return ["map", "tileset"].includes(rootNameOf(input.head) ?? "");
    if (!/layerInstances|jsonVersion|tilewidth/.test(input.text)) return false;
    const has = (key: string): boolean => input.text.includes(`"${key}"`);
    return (
      has("layerInstances") || has("jsonVersion") || (has("tilewidth") && ["layers", "tilecount", "tiles"].some(has))
    );
  },
  read({ text }: Input, options: ReadOptions): Reading {
    const { mapLevel, open, maxPositions, layer = [], wallLayer = [], tileCosts, unitSize } = options;
    const data = loadLevel(text, { level: mapLevel, open, maxPositions, gridLayers: [...layer, ...wallLayer] });
    const { rule, notices } = wallsOf(data, options);
    const maze = createLevel(data).forUnit({ walls: rule, costs: tileCosts, size: unitSize });

    const from = options.from === undefined ? undefined : startAt(options.from, data);
    const to =
      options.to === undefined ? undefined : [options.to].flat().flatMap((place) => pointsAt(place, "to", data));
    const names = namesOf(data.objects);
    if ((from === undefined || to === undefined) && names.length > 0) notices.push(notice("named-objects", { names }));
    if (mapLevel !== undefined && data.format === "tiled")
      notices.push(notice("ignored-options", { options: ["mapLevel"], format: "Tiled" }));
    const missing = data.missing.map(({ reason, values, message }) => ({ reason, values, message }));
    const sketch = {
      format: "level",
      board: boardOf(maze),
      marks: [],
      notices: [...missing, ...data.notices, ...notices],
    } as const;
    return readingOf(sketch, { from, to });
  },
};

function wallsOf(data: LevelData, options: ReadOptions): { rule: WallRule; notices: Notice[] } {
  const { wall, wallProperty: property, wallLayer: wallLayers, layer: layers, tileCosts = {} } = options;
  if (wall !== undefined && !/^\s*\d+(\s*[, ]\s*\d+)*\s*$/.test(wall))
    throw badOption("bad-wall-ids", { typed: show(wall) });
  const ids = wall?.match(/\d+/g)?.map((id) => Number(id) & ID_BITS);
  const given = { ids, property, wallLayers, layers };
  const evident = namesWalls(given) ? undefined : evidentWalls(data, layers);

  const present = new Set(
    lookedAt(data, layers).flatMap((each) => (each.kind === "objects" ? [] : [...censusOf(each).keys()])),
  );
  const absent = [...(ids ?? []), ...Object.keys(tileCosts).map(Number)].filter((id) => id > 0 && !present.has(id));
  const notices = [
    ...(evident ? [evident.notice] : []),
    ...(absent.length > 0 ? [notice("absent-ids", { ids: absent.map(String) })] : []),
  ];
  return { rule: evident?.rule ?? given, notices };
}

function namesOf(objects: readonly LevelObject[]): string[] {
  const names = [...new Set(objects.map(({ name, type }) => name || type).filter((name) => name !== ""))];
  return names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES).map(show), "..."] : names.map(show);
}

/** The tiles of the objects with a name, or failing that with that class, or either in another case. */
function pointsAt(place: Place, option: "from" | "to", { objects }: LevelData): Point[] {
  if (typeof place !== "string") return [place];
  const matches = [
    objects.filter(({ name }) => name === place),
    objects.filter(({ type }) => type === place),
    objects.filter(({ name, type }) => [name, type].some((each) => each.toLowerCase() === place.toLowerCase())),
  ].find((list) => list.length > 0);
  if (matches !== undefined && place !== "") return matches.map(({ tile }) => tile);
  const names = namesOf(objects);
  throw names.length > 0
    ? badOption("unknown-object", { option, typed: show(place), names })
    : badOption("no-objects", { option, typed: show(place) });
}

function startAt(place: Place, data: LevelData): Point {
  const [first, ...others] = pointsAt(place, "from", data);
  const second = others.find(({ x, y }) => x !== first.x || y !== first.y);
  if (second === undefined) return first;
  const [advice, otherAdvice] = [first, second].map((point) => [setting("from", textOfPoint(point))]);
  throw refusal("several-objects", { typed: show(place), count: others.length + 1, advice, otherAdvice });
}
