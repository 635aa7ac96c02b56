import { type DiagonalRule, type Maze, type PackedMaze, type Point, solve } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { type Notice, noteForSvg, notice, type OutputFormat, writeMaze, writeRecording } from "@bearings/formats";
import { mazeToSvg } from "@bearings/render";
import type { Charset } from "@bearings/render-ascii";
import type { Source } from "../state/current.ts";
import { bytesOf, type Moves, readSource } from "./read.ts";

export interface WriteRequest {
  readonly format: Exclude<OutputFormat, "layout"> | "svg" | "pdf";
  /** Draw a cheapest route under this rule. */
  readonly route?: DiagonalRule;
  /** The rule on screen, for the formats that keep one. */
  readonly diagonals?: DiagonalRule;
  readonly charset?: Charset;
  readonly title?: string;
  readonly paper?: string;
  readonly font?: File;
  /** The file that the maze came from. A PNG is drawn on again. */
  readonly source?: Source;
}

export interface Written {
  readonly blob: Blob;
  readonly notices: readonly Notice[];
}

export async function write(packed: PackedMaze, request: WriteRequest): Promise<Written> {
  const { format, route, diagonals, charset, title, paper, font, source } = request;
  const maze = unpackTrusted(packed);
  const { path, notices } = routeOn(maze, route);

  if (format === "svg") {
    return {
      blob: new Blob([mazeToSvg(maze, { solution: path, title, metadata: noteForSvg(maze, route) })], {
        type: "image/svg+xml",
      }),
      notices,
    };
  }
  if (format === "pdf") {
    const { mazeToPdf } = await import("./print.ts");
    const pdf = await mazeToPdf(maze, { solution: path, title, paper, font: font && (await bytesOf(font)) });
    return { blob: new Blob([pdf.slice()], { type: "application/pdf" }), notices };
  }
  const picture = format === "png" && source ? (await readSource(source)).picture : undefined;
  const writing = writeMaze(maze, format, { charset, diagonals, path, picture });
  return { blob: new Blob([...writing.chunks]), notices: [...notices, ...writing.notices] };
}

/** The notices or the refusal that `write` would give, without the file. */
export function foresee(packed: PackedMaze, { format, route, diagonals }: WriteRequest): Notice[] {
  const maze = unpackTrusted(packed);
  const { path, notices } = routeOn(maze, route);
  if (format === "svg" || format === "pdf") return notices;
  return [...notices, ...writeMaze(maze, format, { diagonals, path }).notices];
}

function routeOn(maze: Maze, diagonals: DiagonalRule | undefined): { path?: Point[]; notices: Notice[] } {
  if (diagonals === undefined) return { notices: [] };
  const { status, path } = solve(maze, { diagonals });
  return status === "found" ? { path, notices: [] } : { notices: [notice("no-route-to-draw")] };
}

export function writeGame(packed: PackedMaze, moves: Moves): Blob {
  return new Blob([writeRecording({ ...moves, maze: unpackTrusted(packed) })], { type: "application/json" });
}
