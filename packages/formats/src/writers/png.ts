import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  directionUnder,
  EAST,
  includes,
  isWoven,
  MASKED,
  MAX_POSITIONS,
  NONE,
  NORTH,
  openings,
  passageWalls,
  type Size,
  SOUTH,
  WALL,
  WEST,
  waysOf,
} from "@bearings/core/internal/maze";
import type { Warp } from "@bearings/pictures";
import {
  type Axis,
  GREY_SPREAD,
  hexOf,
  isOpaque,
  isPhotograph,
  lineAt,
  type Placement,
  spreadOf,
  withoutAlpha,
} from "@bearings/pictures";
import { encode } from "fast-png";
import { stampFor } from "../documents/stamp.ts";
import { pastLimit } from "../facts/fact.ts";
import type { SourcePicture } from "../reading/source-picture.ts";
import type { Dimensions } from "./formats.ts";
import { alongPath, type Markup } from "./markup.ts";

/** All but the wall are white or plainly coloured, so the reader takes them for floor. */
const PALETTE = {
  // fast-png writes a palette's transparency properly only for its first colours.
  outside: [255, 255, 255, 0],
  floor: [255, 255, 255, 255],
  wall: [0, 0, 0, 255],
  searched: [176, 216, 255, 255],
  route: [230, 30, 40, 255],
  start: [0, 170, 70, 255],
  goal: [20, 110, 255, 255],
  link: [200, 90, 255, 255],
  oneWay: [255, 170, 0, 255],
} as const;

type Ink = keyof typeof PALETTE;

const INKS = Object.keys(PALETTE) as Ink[];

/** Fills the pixels from left,top up to but not including right,bottom. */
type Fill = (ink: Ink, left: number, top: number, right: number, bottom: number) => void;

/** Small mazes are scaled up to about this many pixels a side. */
const USUAL_SIDE = 1200;
/** With fewer pixels a cell, the walls of two passages would run together. */
const LEAST_WOVEN_PITCH = 10;

/** A `blocks` or `square` maze in black on white. A large one gets a pixel a tile, or three a cell. */
export function drawPng(maze: Maze, markup: Markup): Uint8Array {
  const woven = isWoven(boardOf(maze));
  const layout = layoutFor(maze, woven);
  const { width, height } = imageSizeOf(maze, woven);
  const data = new Uint8Array(width * height);
  const wall = INKS.indexOf("wall");
  const fill = filler(width, height, (ink) => {
    const index = INKS.indexOf(ink);
    return (pixel: number): void => {
      if (data[pixel] !== wall) data[pixel] = index;
    };
  });
  (woven ? drawWeave : drawMaze)(maze, layout, fill);
  drawMarkup(maze, layout, layout.columns.pitch - layout.columns.thickness, markup, fill);
  const text = stampFor(maze, layout, { width, height, data }, "black", markup.diagonals);
  return encode({
    width,
    height,
    data,
    channels: 1,
    palette: Object.values(PALETTE).map((colour) => [...colour]),
    text,
  });
}

/** The size of the image that `drawPng` makes. Throws if that is past the limit. */
export function imageSizeOf(maze: Dimensions, woven: boolean = false): Size {
  const { columns, rows } = layoutFor(maze, woven);
  const [width, height] = [columns, rows].map((axis) => axis.count * axis.pitch + axis.thickness);
  if (width * height > MAX_POSITIONS) throw pastLimit("many-pixels", { width, height, limit: MAX_POSITIONS });
  return { width, height };
}

/** Deflating a larger photograph takes longer than reading and solving it, and does not even halve it. */
const MOST_PACKED_PIXELS = 2 ** 22;

/** The picture that a maze was read from, with the markup on its floor. */
export function drawOnPicture(maze: Maze, picture: SourcePicture, markup: Markup): Uint8Array {
  const { pixels, layout, toSource, levels, wallColour } = picture;
  const { width, height } = pixels;
  const channels = isOpaque(pixels) ? 3 : 4;
  const data = channels === 3 ? withoutAlpha(pixels) : pixels.data.slice();
  const threshold = (layout.shape === "blocks" && picture.canBeStamped ? levels?.floor : levels?.edge) ?? 0;
  const isLikeWall = (ink: Ink): boolean =>
    wallColour !== undefined &&
    spreadOf(...wallColour) > GREY_SPREAD &&
    wallColour.every((value, channel) => Math.abs(value - PALETTE[ink][channel]) < 110);
  const fill = filler(width, height, (ink) => {
    // On a red maze the route takes another of the strong colours.
    const colour = PALETTE[([ink, "route", "start", "goal"] as const).find((each) => !isLikeWall(each)) ?? ink];
    return (pixel: number): void => {
      if (levels !== undefined && levels.data[pixel] < threshold) return;
      for (let channel = 0; channel < channels; channel++) data[channels * pixel + channel] = colour[channel];
    };
  });
  drawMarkup(maze, layout, picture.corridor, markup, toSource ? warpedFill(fill, toSource) : fill);
  const wall = levels?.colour && hexOf(levels.colour);
  const text = picture.canBeStamped ? stampFor(maze, layout, pixels, wall, markup.diagonals) : undefined;
  const isPacked = width * height <= MOST_PACKED_PIXELS || !isPhotograph(pixels);
  return encode({ width, height, data, channels, text }, { zlib: { level: isPacked ? 3 : 0 } });
}

/** A box stays upright, and takes the place and the size that the warp gives it. */
function warpedFill(fill: Fill, toSource: Warp): Fill {
  return (ink: Ink, left: number, top: number, right: number, bottom: number): void => {
    const [first, last] = [toSource({ x: left, y: top }), toSource({ x: right, y: bottom })];
    const [x, y] = [(first.x + last.x) / 2, (first.y + last.y) / 2];
    const half = Math.hypot(last.x - first.x, last.y - first.y) / Math.sqrt(8);
    fill(ink, x - half, y - half, x + half, y + half);
  };
}

function filler(width: number, height: number, penFor: (ink: Ink) => (pixel: number) => void): Fill {
  const pens = Object.fromEntries(INKS.map((ink) => [ink, penFor(ink)]));
  return (ink: Ink, left: number, top: number, right: number, bottom: number): void => {
    const plot = pens[ink];
    for (let y = Math.max(Math.round(top), 0); y < Math.min(Math.round(bottom), height); y++) {
      for (let x = Math.max(Math.round(left), 0); x < Math.min(Math.round(right), width); x++) plot(y * width + x);
    }
  };
}

function layoutFor({ shape, width, height }: Dimensions, woven: boolean): Placement {
  const fitting = Math.floor(USUAL_SIDE / Math.max(width, height));
  const [least, most] = shape === "blocks" ? [1, 16] : [woven ? LEAST_WOVEN_PITCH : 3, 32];
  const pitch = Math.min(Math.max(fitting, least), most);
  const thickness = shape === "blocks" ? 0 : Math.ceil(pitch / 10);
  const axis = (count: number): Axis => ({ origin: thickness / 2, pitch, count, thickness });
  return { shape: shape === "blocks" ? "blocks" : "square", columns: axis(width), rows: axis(height) };
}

function drawMaze(maze: Maze, { columns: { pitch, thickness } }: Placement, fill: Fill): void {
  const { grid, kinds, exits } = boardOf(maze);
  const gaps = openings(maze);
  for (let position = 0; position < grid.size; position++) {
    if (kinds[position] === MASKED) continue;
    const left = grid.xOf(position) * pitch;
    const top = grid.yOf(position) * pitch;
    const right = left + pitch + thickness;
    const bottom = top + pitch + thickness;
    fill(kinds[position] === WALL ? "wall" : "floor", left, top, right, bottom);
    if (thickness === 0) continue;
    const isShut = (side: number): boolean => !includes(exits[position], side) && gaps.get(position) !== side;
    if (isShut(NORTH)) fill("wall", left, top, right, top + thickness);
    if (isShut(EAST)) fill("wall", right - thickness, top, right, bottom);
    if (isShut(SOUTH)) fill("wall", left, bottom - thickness, right, bottom);
    if (isShut(WEST)) fill("wall", left, top, left + thickness, bottom);
  }
}

/** Each wall lies near enough to its grid line for the reader to find it there. */
function drawWeave(maze: Maze, { columns, rows }: Placement, fill: Fill): void {
  const board = boardOf(maze);
  const { grid } = board;
  const gaps = openings(maze);
  const box = (ink: Ink, from: Point, to: Point, margin: number): void => {
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)].map((x) => lineAt(columns, x));
    const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)].map((y) => lineAt(rows, y));
    fill(ink, left - margin, top - margin, right + margin, bottom + margin);
  };
  const wallWidth = Math.ceil(columns.thickness / 2);
  for (let cell = 0; cell < grid.size; cell++) {
    if (!board.isFloor(cell)) continue;
    const [x, y] = [grid.xOf(cell), grid.yOf(cell)];
    box("floor", { x, y }, { x: x + 1, y: y + 1 }, columns.thickness / 2);
    for (const { from, to } of passageWalls(board, cell, gaps.get(cell))) box("wall", from, to, wallWidth / 2);
  }
}

/** `corridor` is the room between two walls. In a drawing it is many tiles, and a route turns at every few of them. */
function drawMarkup(
  maze: Maze,
  { columns, rows }: Placement,
  corridor: number,
  { path = [], searched }: Markup,
  fill: Fill,
): void {
  const isDrawing = corridor > columns.pitch;
  const room = isDrawing ? Math.min(0.7 * corridor, Math.max(maze.width, maze.height) / 40) : corridor;
  /** A square around a point of the maze, as a share of the room between walls. */
  const dab = (ink: Ink, x: number, y: number, share: number): void => {
    const half = Math.max(Math.round(share * room), 1) / 2;
    const [middleX, middleY] = [lineAt(columns, x + 0.5), lineAt(rows, y + 0.5)];
    fill(ink, middleX - half, middleY - half, middleX + half, middleY + half);
  };
  searched?.forEach((mark, position) => {
    const [x, y] = [position % maze.width, Math.floor(position / maze.width)];
    if (mark !== 0) fill("searched", lineAt(columns, x), lineAt(rows, y), lineAt(columns, x + 1), lineAt(rows, y + 1));
  });
  const board = boardOf(maze);
  for (const { at } of waysOf(board).oneWays) dab("oneWay", at.x, at.y, 0.6);
  for (const link of board.links?.all ?? []) {
    if (directionUnder(board, link) !== NONE) continue;
    for (const end of [link.from, link.to]) dab("link", board.grid.xOf(end), board.grid.yOf(end), 0.6);
  }
  // A drawing's route is many pixels wide, so it needs no dab at every one of them.
  const every = isDrawing ? Math.ceil(room / 20) : 1;
  let count = 0;
  alongPath(board, path, Math.max(columns.pitch, rows.pitch), (x, y) => {
    if (count++ % every === 0) dab("route", x, y, 0.35);
  });
  for (const { x, y } of maze.goals) dab("goal", x, y, 0.7);
  dab("start", maze.start.x, maze.start.y, 0.7);
}
