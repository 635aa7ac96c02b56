import { type DiagonalRule, type Maze, type PackedMaze, type Point, solve } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import {
  type FileFormat,
  FORMATS,
  type Notice,
  notice,
  planWriting,
  saveMaze,
  writeRecording,
} from "@bearings/formats";
import type { Charset } from "@bearings/render-ascii";
import type { Source } from "../state/current.ts";
import { bytesOf, type Moves, readSource } from "./read.ts";

export interface WriteRequest {
  readonly format: Exclude<FileFormat, "layout">;
  /** Draw a cheapest route under this rule. */
  readonly route?: DiagonalRule;
  /** The rule on screen, for the formats that keep one. */
  readonly diagonals?: DiagonalRule;
  /** The sandbox's doors and unit size, from `writeRules`. */
  readonly sandbox?: string;
  readonly charset?: Charset;
  readonly title?: string;
  readonly paper?: string;
  readonly font?: File;
  readonly wallWidth?: number;
  /** The file that the maze came from. A PNG is drawn on again. */
  readonly source?: Source;
}

export interface Written {
  readonly blob: Blob;
  readonly notices: readonly Notice[];
}

export async function write(packed: PackedMaze, request: WriteRequest): Promise<Written> {
  const { format, route, font, source, ...look } = request;
  const maze = unpackTrusted(packed);
  const { path, notices } = routeOn(maze, route);
  const picture = format === "png" && source ? (await readSource(source)).picture : undefined;
  const options = { ...look, path, picture, font: font && (await bytesOf(font)) };
  const writing = await saveMaze(maze, format, options, () => import("./print.ts"));
  const blob = new Blob([...writing.chunks], { type: FORMATS[format].mediaType });
  return { blob, notices: [...notices, ...writing.notices] };
}

/** The notices or the refusal that `write` would give, without the file. */
export function foresee(packed: PackedMaze, { format, route, diagonals }: WriteRequest): Notice[] {
  const maze = unpackTrusted(packed);
  const { path, notices } = routeOn(maze, route);
  return [...notices, ...planWriting(maze, format, { diagonals, path }).notices];
}

function routeOn(maze: Maze, diagonals: DiagonalRule | undefined): { path?: Point[]; notices: Notice[] } {
  if (diagonals === undefined) return { notices: [] };
  const { status, path } = solve(maze, { diagonals });
  return status === "found" ? { path, notices: [] } : { notices: [notice("no-route-to-draw")] };
}

export function writeGame(packed: PackedMaze, moves: Moves): Blob {
  return new Blob([writeRecording({ ...moves, maze: unpackTrusted(packed) })], { type: "application/json" });
}
