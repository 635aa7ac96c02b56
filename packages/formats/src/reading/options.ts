import type { Point } from "@bearings/core";
import type { LayoutOptions } from "../layouts/layout.ts";
import type { OpenFile } from "./named-file.ts";

/**
 * `tiles` and `wide-tiles` take one and two characters a tile. An image is `png`, whatever its type, when its grid is
 * looked for, `pixels` with one pixel a tile, and `drawing` when it has no square grid.
 */
export const INPUT_FORMATS = [
  "tiles",
  "wide-tiles",
  "walls",
  "matrix",
  "wall-bits",
  "micromouse",
  "movingai",
  "layout",
  "level",
  "png",
  "pixels",
  "drawing",
  "svg",
  "json",
] as const;

/** The name of a reader. */
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** A column and row, counted from 0, or the name of a symbol, or of an object in a level. */
export type Place = Point | string;

/** A part of a picture, in pixels. */
export interface Crop extends Point {
  readonly width: number;
  readonly height: number;
}

/** The options of `readMaze`. */
export interface ReadOptions extends LayoutOptions {
  /** Default: chosen from the contents. */
  readonly inputFormat?: InputFormat;
  /** The wall characters, the wall fields of a matrix, a level's wall ids, or an image's wall colours. */
  readonly wall?: string;
  /** The same for the floor. Without `wall`, everything else but the marks of the ends is wall. */
  readonly floor?: string;
  /** A matrix holds the costs of entering, and 0 is a wall. */
  readonly costs?: boolean;
  /** The cost of entering, by character, field or tile id. What has a cost is neither a wall nor a mark. */
  readonly tileCosts?: Readonly<Record<string | number, number>>;
  /** In a level, tiles and objects with this true property, or with `NAME=VALUE`, are walls. */
  readonly wallProperty?: string | readonly string[];
  /** In a level, tiles with this property are floor, and all others are walls. */
  readonly floorProperty?: string | readonly string[];
  /** In a level, objects with these names or classes are walls. */
  readonly wallObject?: readonly string[];
  /** In a level, any tile or object in these layers is a wall. */
  readonly wallLayer?: readonly string[];
  /** In a level, look for ids and properties only in these layers. */
  readonly layer?: readonly string[];
  /** Which level of an LDtk project. */
  readonly mapLevel?: string;
  /** Read only this part of a picture. Pixels are still counted in the whole picture. */
  readonly crop?: Crop;
  /** Gives a file that a level or a robot's map names. */
  readonly open?: OpenFile;
  /** The side of the walker's footprint, in tiles. A position is its top left tile. */
  readonly unitSize?: number;
  readonly from?: Place;
  readonly to?: Place | readonly Place[];
  /** The label of a text's encoding, such as `gbk`. A byte-order mark overrules it. Default: UTF-8. */
  readonly encoding?: string;
  /** A limit below core's own, checked before the maze is allocated. */
  readonly maxPositions?: number;
  /** Told now and then what share of a large file has been read. */
  readonly onProgress?: (share: number) => void;
}

/** The options that say how a file is to be understood. Each reader takes some of them. */
export const MEANING_OPTIONS = [
  "wall",
  "floor",
  "costs",
  "tileCosts",
  "layout",
  "tiles",
  "base",
  "exercise",
  "wallProperty",
  "floorProperty",
  "wallObject",
  "wallLayer",
  "layer",
  "mapLevel",
  "crop",
] as const;

export const READ_OPTIONS: readonly (keyof ReadOptions)[] = [
  ...MEANING_OPTIONS,
  ...(["inputFormat", "from", "to", "encoding", "open", "unitSize", "maxPositions", "onProgress"] as const),
];
