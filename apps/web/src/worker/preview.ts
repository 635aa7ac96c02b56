import { type Point, type ShapeName, solve } from "@bearings/core";
import {
  adviceForRoute,
  type Correctable,
  inspectorOf,
  type Notice,
  type Overview,
  overviewOf,
  pixelOfPlace,
  placeOfPixel,
  type Reading,
  type ReadOptions,
  writeMaze,
} from "@bearings/formats";
import { factorFor, hexOf, medianColour, type Pixels, reduced } from "@bearings/pictures";
import { type ProxyMarked, proxy, transfer } from "comlink";
import type { Source } from "../state/current.ts";
import { bytesOf, optionsOf } from "./read.ts";
import { plainRefusal, type SentRefusal } from "./refusals.ts";

/** The largest sizes of a preview, which are enough for a screen. */
const [OVERVIEW_SIDE, PICTURE_PIXELS] = [1024, 2 ** 22];

/** A preview shows the picture that was opened, or the walls that were read. */
export type Face = "picture" | "walls";

/** What is drawn over one face, in that face's own pixels. */
export interface Overlay {
  readonly width: number;
  readonly height: number;
  readonly start?: Point;
  readonly goals: readonly Point[];
  /** The turns of the route. Empty if there is none. */
  readonly route: readonly Point[];
  /** The width of a corridor. */
  readonly corridor: number;
}

export interface Preview extends Correctable, Pick<Reading, "endSources" | "notices" | "levels"> {
  readonly shape: ShapeName;
  readonly width: number;
  readonly height: number;
  readonly doubt?: SentRefusal;
  /** The route's moves, or undefined if there is no route. */
  readonly moves?: number;
  /** For each spot of the `walls` face, its share of wall from 0 to 255, and its entry of the legend or -1. */
  readonly spots?: { readonly walls: Uint8Array; readonly entries: Int32Array };
  readonly overlays: Partial<Record<Face, Overlay>>;
}

/** What lies under a tap. */
export interface Probe {
  readonly place: Point;
  /** An index of the legend, or -1. */
  readonly entry: number;
  /** The colour under the tap, if the file is a picture. */
  readonly colour?: string;
}

/** Keeps a file open while a person tries one reading after another. The other methods are about the last one read. */
export interface Previewer {
  read(options: ReadOptions): Preview;
  picture(): Pixels | undefined;
  probe(face: Face, point: Point): Probe;
  /** The picture at its full size, with the route drawn on it. */
  solvedPicture(): Blob;
}

export async function openPreviewer(source: Source): Promise<Previewer & ProxyMarked> {
  const [bytes, fixed] = [await bytesOf(source.file), await optionsOf({ ...source, options: {} })];
  const inspect = inspectorOf(bytes);
  let reading: Reading;
  let overview: Overview | undefined;
  let path: readonly Point[] = [];
  return proxy({
    read(given: ReadOptions): Preview {
      const options = { ...given, ...fixed };
      reading = inspect(options);
      overview = overviewOf(reading, OVERVIEW_SIDE);
      const { maze, format, legend, assumed, endSources, levels, doubt } = reading;
      const result = doubt === undefined ? solve(maze, { path: "waypoints", diagonals: reading.diagonals }) : undefined;
      const moves = result?.status === "found" ? result.moves : undefined;
      path = result?.path ?? [];
      const advice: Notice | undefined =
        result && moves === undefined ? adviceForRoute(bytes, options, reading) : undefined;
      return {
        ...{
          format,
          legend,
          assumed,
          endSources,
          levels,
          moves,
          shape: maze.shape,
          width: maze.width,
          height: maze.height,
        },
        notices: [...reading.notices, ...(advice ? [advice] : [])],
        doubt: doubt && plainRefusal(doubt),
        spots: overview && { walls: overview.walls.data, entries: entriesOf(reading, overview) },
        overlays: overlaysOf(reading, overview, path),
      };
    },
    picture(): Pixels | undefined {
      const pixels = reading.picture?.pixels;
      const small = pixels && reduced(pixels, factorFor(pixels, PICTURE_PIXELS));
      return small && transfer(small, [small.data.buffer]);
    },
    probe(face: Face, point: Point): Probe {
      const { maze, picture, entryAt } = reading;
      const isPicture = face === "picture" && picture !== undefined;
      const place = isPicture ? placeOfPixel(picture, point) : placeOfSpot(reading, overview as Overview, point);
      const entry = entryAt?.(place.y * maze.width + place.x) ?? -1;
      if (picture === undefined) return { place, entry };
      const { x, y } = isPicture ? point : pixelOfPlace(picture, place);
      const pixel = Math.floor(y) * picture.pixels.width + Math.floor(x);
      return { place, entry, colour: hexOf(medianColour(picture.pixels.data, [pixel])) };
    },
    solvedPicture(): Blob {
      const { chunks } = writeMaze(reading.maze, "png", { picture: reading.picture, path });
      return new Blob([...chunks], { type: "image/png" });
    },
  });
}

function placeOfSpot({ maze }: Reading, { origin, scale }: Overview, { x, y }: Point): Point {
  const along = (at: number, size: number): number => Math.min(Math.max(Math.floor(at / scale), 0), size - 1);
  return { x: along(x - origin.x, maze.width), y: along(y - origin.y, maze.height) };
}

function entriesOf(reading: Reading, overview: Overview): Int32Array {
  const { width, data } = overview.walls;
  const isCells = reading.maze.shape === "square" && overview.scale === 2;
  return Int32Array.from(data, (_, spot) => {
    const point = { x: (spot % width) + 0.5, y: Math.floor(spot / width) + 0.5 };
    // Only every second spot is a cell, and the others are its sides.
    if (isCells && (point.x % 2 < 1 || point.y % 2 < 1)) return -1;
    const { x, y } = placeOfSpot(reading, overview, point);
    return reading.entryAt?.(y * reading.maze.width + x) ?? -1;
  });
}

function overlaysOf(
  { maze, picture, endSources }: Reading,
  overview: Overview | undefined,
  path: readonly Point[],
): Preview["overlays"] {
  const overlay = (width: number, height: number, corridor: number, at: (place: Point) => Point): Overlay => ({
    ...{ width, height, corridor, route: path.map(at) },
    start: endSources.start === "unknown" ? undefined : at(maze.start),
    goals: endSources.goal === "unknown" ? [] : maze.goals.slice(0, 64).map(at),
  });
  const room = picture?.drawing === undefined ? 1 : picture.corridor;
  const onSpots = ({ walls, origin, scale }: Overview): Overlay =>
    overlay(walls.width, walls.height, Math.min(scale, 1) * room, ({ x, y }) => ({
      x: origin.x + scale * (x + 0.5),
      y: origin.y + scale * (y + 0.5),
    }));
  return {
    walls: overview && onSpots(overview),
    picture:
      picture &&
      overlay(picture.pixels.width, picture.pixels.height, picture.corridor, (place) => pixelOfPlace(picture, place)),
  };
}
