import { type Point, solve } from "@bearings/core";
import { type Notice, refusal } from "../../facts/fact.ts";
import type { Pixels } from "../../raster/pixels.ts";
import { factorFor, reduced } from "../../raster/resample.ts";
import { decodeImage, isImage } from "../../readers/image/decode-image.ts";
import { rasterise } from "../../readers/svg/rasterise.ts";
import { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { rootNameOf } from "../../reading/xml.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { readDrawing } from "./read-drawing.ts";

// For a screen on which a person tries one pair of ends after another: the slow part is done once.

/** Enough for a screen. */
const PREVIEW_PIXELS = 2 ** 22;

export interface OpenedDrawing {
  readonly drawing: Drawing;
  /** The picture, perhaps smaller. */
  readonly preview: Pixels;
}

export function openDrawing(bytes: Uint8Array, { wall, onProgress }: ReadOptions): OpenedDrawing {
  const input = new Input(bytes);
  const isSvg = !isImage(bytes) && rootNameOf(input.head) === "svg";
  const pixels = isSvg ? rasterise(input.text).pixels : decodeImage(bytes);
  onProgress?.(0.6);
  const drawing = drawingOf(pixels, wall);
  if (drawing === undefined) throw refusal("blank-image");
  onProgress?.(0.9);
  return { drawing, preview: reduced(pixels, factorFor(pixels, PREVIEW_PIXELS)) };
}

/** In the picture's pixels. */
export interface TracedRoute {
  readonly start: Point;
  readonly goal: Point;
  /** The turns of the route. Empty if there is none. */
  readonly path: readonly Point[];
  /** Doubts about the route. What was assumed of the ends shows in where they are. */
  readonly notices: readonly Notice[];
}

/** The route that `readMaze` and `solve` would give, found at the drawing's own smaller size. */
export function traceRoute(drawing: Drawing, from: Point | undefined, to: Point | undefined): TracedRoute {
  const { factor, ink } = drawing;
  const shrink = (point: Point | undefined): Point | undefined =>
    point && { x: Math.floor(point.x / factor), y: Math.floor(point.y / factor) };
  const enlarge = ({ x, y }: Point): Point => ({
    x: Math.min(Math.floor((x + 0.5) * factor), drawing.width - 1),
    y: Math.min(Math.floor((y + 0.5) * factor), drawing.height - 1),
  });
  const small = { ...drawing, width: ink.width, height: ink.height, factor: 1 };
  const { maze, notices } = readDrawing(small, { inputFormat: "drawing", from: shrink(from), to: shrink(to) });
  return {
    start: enlarge(maze.start),
    goal: enlarge(maze.goals[0]),
    path: solve(maze, { path: "waypoints" }).path.map(enlarge),
    notices: notices.filter(({ values }) => Object.keys(values).length === 0),
  };
}
