import type { Maze } from "@bearings/core";
import { BearingsError } from "@bearings/core";
import { checkOptions, show } from "@bearings/core/internal/errors";
import { isFileRefusal, type Notice, refusal } from "../../facts/fact.ts";
import { codeOf } from "../../facts/with-advice.ts";
import { type Advice, optionsOfAdvice } from "../../reading/advice.ts";
import type { OpenFile } from "../../reading/named-file.ts";
import { ruleOfOptions } from "./choose-walls.ts";
import { type LdtkChoice, loadLdtk } from "./ldtk.ts";
import { createLevel, type Level, type LevelUnitOptions } from "./level.ts";
import type { LevelData } from "./level-data.ts";
import { dataOf } from "./source.ts";
import { loadTiled } from "./tiled/tiled.ts";

/** The options of `readLevel`. */
export interface LevelOptions {
  /** Which level of an LDtk project, if it has several. */
  readonly level?: string;
  /** Gives an external tileset, template or level file, by its path from the level's folder. */
  readonly open?: OpenFile;
}

/** Reads a Tiled map (TMX or JSON) or an LDtk project, from its bytes, its text or its parsed JSON. */
export function readLevel(content: Uint8Array | ArrayBuffer | string | object, options: LevelOptions = {}): Level {
  checkOptions(options, ["level", "open"]);
  const level = createLevel(loadLevel(content, options));
  return {
    ...level,
    forUnit(unit?: LevelUnitOptions): Maze {
      try {
        return level.forUnit(unit);
      } catch (error) {
        if (!isFileRefusal(error)) throw error;
        const { code, reason, values, message, details } = error;
        throw new BearingsError(code, { reason, values, message: message.split("\n")[0] }, details.map(asWallRule));
      }
    },
  };
}

/** An offer of walls names the options of `readMaze`, and `forUnit` takes others. */
function asWallRule(offer: Notice): Notice {
  if (offer.values.advice === undefined) return offer;
  const options = optionsOfAdvice(offer.values.advice as Advice);
  const walls = ruleOfOptions(options);
  return { ...offer, message: offer.message.replace(codeOf(options), () => codeOf({ walls })) };
}

export function loadLevel(content: Uint8Array | string | object, choice: LdtkChoice): LevelData {
  const data = dataOf(content);
  const has = (key: string): boolean => typeof data === "object" && data !== null && key in data;
  if (["levels", "worlds", "layerInstances"].some(has)) return loadLdtk(data as object, choice);
  if (has("layers") && has("tilewidth")) return loadTiled(data, choice.open, choice.maxPositions);
  if (has("maps") || has("patterns")) {
    const maps = [(data as { maps?: unknown }).maps].flat().slice(0, 12) as ({ fileName?: unknown } | null)[];
    throw refusal("only-world", { names: maps.flatMap((map) => (map?.fileName ? [show(map.fileName)] : [])) });
  }
  throw refusal(has("tilewidth") ? "only-tileset" : "not-a-level");
}
