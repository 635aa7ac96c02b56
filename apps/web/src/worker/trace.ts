import { type Point, solve } from "@bearings/core";
import { type OpenedDrawing, openDrawing, readMaze, writeMaze } from "@bearings/formats";
import { transfer } from "comlink";
import type { Source } from "../state/current.ts";
import { bytesOf } from "./read.ts";
import type { Listener } from "./slices.ts";

export { traceRoute } from "@bearings/formats";

export async function openForTracing({ file, options }: Source, onProgress: Listener<number>): Promise<OpenedDrawing> {
  const opened = openDrawing(await bytesOf(file), { wall: options.wall, onProgress });
  return transfer(opened, [opened.preview.data.buffer, opened.drawing.ink.data.buffer]);
}

/** The picture at its full size, with the route drawn on it. */
export async function writeTraced({ file, options }: Source, from: Point, to: Point): Promise<Blob> {
  const { maze, picture } = readMaze(await bytesOf(file), { inputFormat: "drawing", wall: options.wall, from, to });
  const { chunks } = writeMaze(maze, "png", { picture, path: solve(maze, { path: "waypoints" }).path });
  return new Blob([...chunks], { type: "image/png" });
}
