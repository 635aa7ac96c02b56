import type { Maze } from "@bearings/core";
import { looksLikeCode, recipeOfCode, startGenerate } from "@bearings/core/internal";
import { fromMazeDocument, parseJson } from "@bearings/formats";
import type { Option } from "commander";
import { readInput } from "../io/files.ts";
import { drain } from "../io/progress.ts";

export const MAZE_HELP = "a file, - for standard input, or a maze code";

export type ReadFlags = object;

/** The flags of every command that takes a MAZE. */
export function readFlags(): Record<keyof ReadFlags, Option> {
  return {};
}

/** Opens a command's MAZE argument. */
export async function openMaze(source: string, _flags: ReadFlags): Promise<Maze> {
  if (looksLikeCode(source)) return drain("Generating", startGenerate(recipeOfCode(source)));
  return readInput(source, (bytes) => fromMazeDocument(parseJson(new TextDecoder().decode(bytes))));
}
