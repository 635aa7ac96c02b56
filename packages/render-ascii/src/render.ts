import { BearingsError, type Maze, type ShapeName } from "@bearings/core";
import { boardOf, type KeySet, NO_KEYS } from "@bearings/core/internal/maze";
import { type Charset, MARKS, WALLS } from "./glyphs.ts";
import { endsOverlay, type MarkStyle, type Overlay } from "./overlay.ts";
import type { Picture } from "./picture.ts";
import type { Row } from "./row-builder.ts";
import { hasSigns, type Sign, signAt } from "./signs.ts";
import { tilePicture } from "./tile-picture.ts";
import type { Viewport } from "./viewport.ts";
import { wallPicture } from "./wall-picture.ts";

export interface Look {
  readonly charset: Charset;
  /** Default: the maze's ends. */
  readonly overlay?: Overlay;
  /** Marks on wall tiles, such as the cells that a generator has yet to carve. */
  readonly wallOverlay?: Overlay;
  /** Two columns make a tile look square in a terminal. Tiles in shifted rows always take two. Default: 1. */
  readonly tileWidth?: 1 | 2;
  /** Draw wall tiles as spaces, for a caller that colours their background: many CJK terminals draw `█` too wide. */
  readonly blankWalls?: boolean;
  /** Fog covers the other positions, but not the overlay's marks on them. Default: there is no fog. */
  readonly isSeen?: (position: number) => boolean;
  /** These keys are no longer drawn, and their doors are open. Default: none. */
  readonly held?: KeySet;
}

/** A sign stays visible on these styles, in their colour, or a route would seem to end at a link. */
const UNDER_SIGNS: readonly MarkStyle[] = ["sign", "stairs", "key", "door", "route", "visited", "abandoned"];

/** Whether a shape can be drawn as text. It can be asked before the maze is made. */
export const hasTextForm = (shape: ShapeName): boolean => shape === "blocks" || shape === "square";

/** Sets up a picture without drawing it, so its time does not grow with the maze. */
export function pictureOf(maze: Maze, look: Look): Picture {
  const board = boardOf(maze);
  if (!board.hasWallTiles && !board.grid.isSquare) {
    throw new BearingsError(
      "unsupported",
      `a ${maze.shape} maze has no text form; use svg, pdf or json, or the playground`,
    );
  }
  const {
    charset,
    overlay = endsOverlay(maze),
    tileWidth = 1,
    blankWalls = false,
    held = NO_KEYS,
    isSeen = (): boolean => true,
  } = look;
  const isSigned = hasSigns(board);
  const sign = (position: number): Sign | undefined =>
    isSigned && board.isFloor(position) && isSeen(position) ? signAt(board, position, held) : undefined;
  const ground = (position: number): MarkStyle =>
    sign(position)?.style ?? (board.costOf(position) > board.leastCost ? "costly" : "floor");
  const marker = (position: number): MarkStyle => overlay(position) ?? (isSeen(position) ? ground(position) : "fog");
  const glyph = (position: number, style: MarkStyle): string =>
    (isSigned && UNDER_SIGNS.includes(style) ? sign(position)?.glyph : undefined) ?? MARKS[style];
  const wallMarker = (tile: number): MarkStyle | undefined => (isSeen(tile) ? look.wallOverlay?.(tile) : "fog");
  const scene = { marker, glyph, wallMarker, isSeen };
  if (!board.hasWallTiles) return wallPicture(maze, scene, WALLS[charset]);
  return tilePicture(board, scene, blankWalls ? " " : WALLS[charset].tile, tileWidth);
}

/** The rows that show through a viewport (by default, all), one at a time so that a huge maze can be streamed. */
export function* renderRows(picture: Picture, viewport?: Viewport): Generator<Row> {
  const { left = 0, top = 0, columns = Infinity, rows = Infinity } = viewport ?? {};
  const right = Math.min(left + columns, picture.columns);
  for (let y = top; y < Math.min(top + rows, picture.rows); y++) yield picture.row(y, left, right);
}

export const plainText = (row: Row): string => row.map(({ text }) => text).join("");

/** The whole maze without colour, each line ended by a newline. */
export function renderText(maze: Maze, look: Look): string {
  return Array.from(renderRows(pictureOf(maze, look)), (row) => `${plainText(row)}\n`).join("");
}
