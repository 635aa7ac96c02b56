import type { Maze, Point } from "@bearings/core";
import { boardOf, createGrid, isWoven, MAX_POSITIONS, type Size } from "@bearings/core/internal/maze";
import {
  type Axis,
  type Colour,
  GREY_SPREAD,
  hexOf,
  isOpaque,
  isPhotograph,
  lineAt,
  spreadOf,
  withoutAlpha,
} from "@bearings/pictures";
import { FULL, IndexedRaster, mix, PAPER, type Plot, pictureOf, Raster, type Rgb, widthsOf } from "@bearings/render";
import { encode } from "fast-png";
import { type StampedPlace, stampFor } from "../documents/stamp.ts";
import { pastLimit } from "../facts/fact.ts";
import type { SourcePicture } from "../reading/source-picture.ts";
import type { Dimensions } from "./formats.ts";
import type { Markup } from "./markup.ts";

/** Small mazes are scaled up to about this many pixels a side. */
const USUAL_SIDE = 1200;
/** The least and the most pixels to a position. The least leave room for the walls to be read back. */
const SCALES = { tiles: [1, 16], cells: [3, 32], woven: [10, 32], slanting: [8, 96] };
/** A slanting wall of this many pixels is dark wherever the reader looks at it. */
const THINNEST_SLANTING_WALL = 2;
/** The reader takes a colour for a wall's if no channel differs from it by this much. */
const LIKE_WALL = 140;

const channelsOf = (colour: Rgb): Colour => [colour >> 16, (colour >> 8) & 255, colour & 255];

const isLike = (wall: Colour, colour: Rgb): boolean =>
  channelsOf(colour).every((value, channel) => Math.abs(value - wall[channel]) < LIKE_WALL);

/** Mixes two colours so that the walls read back: nothing covers a wall, and no two other colours make one. */
function keepingWalls(wall: Colour): typeof mix {
  return (under: Rgb, over: Rgb, share: number): Rgb => {
    const mixed = mix(under, over, share);
    if (isLike(wall, over)) return mixed;
    return isLike(wall, under) ? under : isLike(wall, mixed) ? over : mixed;
  };
}

const scaleFor = ({ width, height }: Size, [least, most]: number[]): number =>
  Math.min(Math.max(Math.floor(USUAL_SIDE / Math.max(width, height)), least), most);

function checkPixels(width: number, height: number): Size {
  if (width * height > MAX_POSITIONS) throw pastLimit("many-pixels", { width, height, limit: MAX_POSITIONS });
  return { width, height };
}

/** Throws if even the plainest image of such a maze is past the limit. */
export function checkImageSize({ shape, width, height }: Dimensions): void {
  const { extent, isSquare } = createGrid(shape, width, height);
  const scale = scaleFor(extent, shape === "blocks" ? SCALES.tiles : isSquare ? SCALES.cells : SCALES.slanting);
  const wall = Number(shape !== "blocks");
  checkPixels(Math.ceil(extent.width * scale) + wall, Math.ceil(extent.height * scale) + wall);
}

/** A maze on white. A large one gets a pixel a tile, or three a square cell. */
export function drawPng(maze: Maze, { path, searched, diagonals, wallWidth: wanted }: Markup): Uint8Array {
  const board = boardOf(maze);
  const { extent, isSquare } = board.grid;
  const scales = !isSquare ? "slanting" : board.hasWallTiles ? "tiles" : isWoven(board) ? "woven" : "cells";
  const scale = scaleFor(extent, SCALES[scales]);
  const usual = widthsOf({ maze, palette: PAPER, wallWidth: wanted }).wall ?? 0;
  const thickness = usual && Math.max(Math.round(usual * scale), isSquare ? 1 : THINNEST_SLANTING_WALL);
  const wallWidth = isSquare ? wanted : Math.max(usual, THINNEST_SLANTING_WALL / scale);
  // The room for arrows would make a huge image larger still.
  const isBare = Math.max(extent.width, extent.height) * SCALES.slanting[0] > USUAL_SIDE;
  const picture = pictureOf(maze, { solution: path, searched, wallWidth, pixel: 1 / scale, isBare });

  const { left, top, right, bottom } = picture.bounds;
  const [x, y] = [left, top].map((edge) => Math.ceil(Math.max(-edge, 0) * scale) + thickness / 2);
  const sideOf = (start: number, end: number): number => Math.ceil(start + end * scale + thickness / 2);
  const size = checkPixels(sideOf(x, Math.max(right, extent.width)), sideOf(y, Math.max(bottom, extent.height)));
  const raster = new IndexedRaster(size, PAPER.backdrop, keepingWalls([0, 0, 0]));
  // In a huge weave the tint between passages is a pixel wide, and would take as long as all the rest.
  const isPlain = isBare && scales === "woven" && searched === undefined;
  const layers = picture.layers.filter(({ name }) => !isPlain || name !== "Terrain");
  raster.paintPicture({ ...picture, layers }, { origin: { x, y }, scale });

  const axis = (origin: number, count: number): Axis => ({ origin, pitch: scale, count, thickness });
  const place: StampedPlace = isSquare
    ? {
        layout: {
          shape: board.hasWallTiles ? "blocks" : "square",
          columns: axis(x, maze.width),
          rows: axis(y, maze.height),
        },
      }
    : { drawing: { shape: maze.shape, width: maze.width, height: maze.height, origin: { x, y }, scale } };
  const text = stampFor(maze, place, size, "black", diagonals);
  return encode({ ...size, data: raster.data, channels: 1, palette: raster.palette, text });
}

/** Deflating a larger photograph takes longer than reading and solving it, and does not even halve it. */
const MOST_PACKED_PIXELS = 2 ** 22;

/** The pixels of a picture that was read, on which its walls are never painted over. */
class Overlay extends Raster {
  readonly channels: number;
  readonly data: Uint8Array;
  private readonly picture: SourcePicture;

  constructor(picture: SourcePicture) {
    super(picture.pixels);
    this.picture = picture;
    this.channels = isOpaque(picture.pixels) ? 3 : 4;
    this.data = this.channels === 3 ? withoutAlpha(picture.pixels) : picture.pixels.data.slice();
  }

  protected plotterFor(colour: Rgb): Plot {
    const { data, channels } = this;
    const { layout, levels, canBeStamped } = this.picture;
    const threshold = (layout.shape === "blocks" && canBeStamped ? levels?.floor : levels?.edge) ?? 0;
    const blend = levels?.colour ? keepingWalls(levels.colour) : mix;
    // Where walls are told by being grey, the pale edge of a line could pass for one.
    const isSharp = canBeStamped && levels?.colour === undefined;
    return (pixel: number, level: number): void => {
      const at = channels * pixel;
      const isClear = channels === 4 && data[at + 3] < 255;
      const share = isSharp || isClear ? Math.round(level / FULL) : level / FULL;
      if (share === 0 || (levels !== undefined && levels.data[pixel] < threshold)) return;
      const under = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      data.set(channelsOf(share === 1 ? colour : blend(under, colour, share)), at);
      if (isClear) data[at + 3] = 255;
    };
  }
}

/** The picture that a maze was read from, with the markup on its floor. */
export function drawOnPicture(maze: Maze, source: SourcePicture, { path, searched, diagonals }: Markup): Uint8Array {
  const { pixels, layout, toSource = (point: Point): Point => point, levels, wallColour } = source;
  const { columns, rows } = layout;
  const warp = ({ x, y }: Point): Point => toSource({ x: lineAt(columns, x), y: lineAt(rows, y) });
  const [middle, next] = [0, 1].map((step) => warp({ x: maze.width / 2 + step, y: maze.height / 2 + step }));
  const scale = Math.hypot(next.x - middle.x, next.y - middle.y) / Math.SQRT2;
  // In a drawing a corridor is many tiles wide.
  const isDrawing = source.corridor > columns.pitch;
  const room = isDrawing ? Math.min(0.7 * source.corridor, Math.max(maze.width, maze.height) / 40) : source.corridor;

  // On a red maze the route takes another strong colour.
  const wall = levels?.colour ?? (wallColour && spreadOf(...wallColour) > GREY_SPREAD ? wallColour : undefined);
  const [route, start, goal] = [PAPER.route, PAPER.start, PAPER.goal].map(
    (colour) =>
      [colour, ...PAPER.keys.slice(1), PAPER.frontier].find((each) => !(wall && isLike(wall, each))) ?? colour,
  );
  const { scene, bounds, layers } = pictureOf(maze, {
    ...{ palette: { ...PAPER, wall: PAPER.backdrop, route, start, goal }, solution: path, isBare: true },
    ...{ corridor: Math.max(room / columns.pitch, isDrawing ? 1 : 0), pixel: 1 / scale },
    floorColour: (position) => (searched?.[position] ? PAPER.visited : PAPER.backdrop),
  });
  const overlay = new Overlay(source);
  overlay.paintPicture(
    { scene, bounds, layers: layers.filter(({ name }) => name !== "Walls" && name !== "Floors") },
    { origin: { x: 0, y: 0 }, scale, warp: ({ x, y }) => warp({ x: x / scale, y: y / scale }) },
  );

  const { width, height, data, channels } = overlay;
  const named = levels?.colour && hexOf(levels.colour);
  const text = source.canBeStamped ? stampFor(maze, { layout }, pixels, named, diagonals) : undefined;
  const isPacked = width * height <= MOST_PACKED_PIXELS || !isPhotograph(pixels);
  return encode({ width, height, data, channels, text }, { zlib: { level: isPacked ? 3 : 0 } });
}
