import type { Maze, Point } from "@bearings/core";
import { type Charset, renderText } from "@bearings/render-ascii";
import { toMazeDocument } from "../json/maze-document.ts";

export const OUTPUT_FORMATS = ["text", "json"] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface WriteOptions {
  readonly charset?: Charset;
  readonly path?: readonly Point[];
}

export interface Writing {
  readonly chunks: Iterable<string | Uint8Array<ArrayBuffer>>;
  readonly notices: readonly string[];
}

export function writeMaze(maze: Maze, format: OutputFormat, { charset = "utf8" }: WriteOptions = {}): Writing {
  const text = format === "json" ? `${JSON.stringify(toMazeDocument(maze))}\n` : renderText(maze, { charset });
  return { chunks: [text], notices: [] };
}
