import { checkOptions } from "@bearings/core/internal/errors";
import { refusal } from "../../facts/fact.ts";
import { type LdtkChoice, loadLdtk } from "./ldtk.ts";
import { createLevel, type Level } from "./level.ts";
import type { LevelData, OpenFile } from "./level-data.ts";
import { dataOf } from "./source.ts";
import { loadTiled } from "./tiled/tiled.ts";

export interface LevelOptions {
  /** Which level of an LDtk project, if it has several. */
  readonly level?: string;
  /** Gives an external tileset, template or level file, by its path from the level's folder. */
  readonly open?: OpenFile;
}

/** Reads a Tiled map (TMX or JSON) or an LDtk project, from its bytes, its text or its parsed JSON. */
export function readLevel(content: Uint8Array | ArrayBuffer | string | object, options: LevelOptions = {}): Level {
  checkOptions(options, ["level", "open"]);
  return createLevel(loadLevel(content, options));
}

export function loadLevel(content: Uint8Array | string | object, choice: LdtkChoice): LevelData {
  const data = dataOf(content);
  const has = (key: string): boolean => typeof data === "object" && data !== null && key in data;
  if (["levels", "worlds", "layerInstances"].some(has)) return loadLdtk(data as object, choice);
  if (has("layers") && has("tilewidth")) return loadTiled(data, choice.open, choice.maxPositions);
  throw refusal(has("tilewidth") ? "only-tileset" : "not-a-level");
}
