import { isFileRefusal } from "../../facts/fact.ts";
import { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { levelPaths } from "./ldtk.ts";
import { levelReader } from "./level-reader.ts";
import { type WallChoices, wallChoices } from "./offers.ts";
import { loadLevel } from "./read-level.ts";
import { dataOf } from "./source.ts";

/** What a form can offer for a level. It has no walls to offer until one level of a project is chosen. */
export interface LevelSurvey extends WallChoices {
  /** Those of an LDtk project. */
  readonly levels: readonly string[];
  /** Whether it names a tileset or a level file that `open` does not give. */
  readonly lacksFiles: boolean;
}

/** Undefined for a file that is no level. Of one that is damaged, it gives what can be had. */
export function surveyLevel(content: Uint8Array | string, options: ReadOptions = {}): LevelSurvey | undefined {
  const { mapLevel, open, maxPositions } = options;
  let survey: LevelSurvey | undefined;
  try {
    const input = new Input(content, options.encoding);
    if (!levelReader.hasSignature?.(input)) return undefined;
    const data = dataOf(input.text) as object;
    survey = { levels: levelPaths(data), lacksFiles: false, properties: [], layers: [] };
    const level = loadLevel(data, { level: mapLevel, open, maxPositions });
    return { ...survey, ...wallChoices(level, level.layers), lacksFiles: level.missing.length > 0 };
  } catch (error) {
    if (!isFileRefusal(error)) throw error;
    return survey && { ...survey, lacksFiles: error.reason === "missing-file" };
  }
}
