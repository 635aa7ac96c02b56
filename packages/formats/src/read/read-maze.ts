import type { Maze } from "@bearings/core";
import { withEnds } from "@bearings/core/internal";
import { fromMazeDocument } from "../json/maze-document.ts";
import { parseJson } from "../json/parse-document.ts";
import { hasMovingAiHeader, sketchMovingAi } from "../movingai/read-moving-ai.ts";
import { splitLines } from "../text/lines.ts";
import { settleEnds } from "./ends.ts";
import type { InputFormat, ReadOptions } from "./options.ts";

export interface Reading {
  readonly maze: Maze;
  readonly format: InputFormat;
  /** What was assumed or skipped, a line each, to be shown to the user. */
  readonly notices: readonly string[];
}

export function readMaze(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const lines = splitLines(text);
  if (hasMovingAiHeader(lines)) return { ...settleEnds(sketchMovingAi(lines, options), options), format: "movingai" };
  return { maze: withEnds(fromMazeDocument(parseJson(text)), options.from, options.to), format: "json", notices: [] };
}
