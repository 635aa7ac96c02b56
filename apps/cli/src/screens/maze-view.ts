import type { Maze, Point } from "@bearings/core";
import { boardOf, pointOf } from "@bearings/core/internal/maze";
import {
  type Charset,
  follow,
  type Look,
  pictureOf,
  type Room,
  renderRows,
  type Viewport,
} from "@bearings/render-ascii";
import { hasColour, paint } from "../terminal/paint.ts";
import type { Block } from "./layout.tsx";
import { numbered } from "./rulers.ts";

export interface MazeScene extends Pick<Look, "overlay" | "wallOverlay" | "isSeen"> {
  readonly maze: Maze;
  /** The position to keep in sight. */
  readonly focus: number;
  /** If given, the rows and columns are numbered from this, as long as the whole maze shows with its numbers. */
  readonly base?: number;
}

/** A window on a maze. It remembers where it has scrolled to, and draws only what shows. */
export class MazeView {
  private readonly charset: Charset;
  private viewport: Viewport | undefined = undefined;
  private isShown: (point: Point) => boolean = () => true;

  constructor(charset: Charset) {
    this.charset = charset;
  }

  draw({ maze, focus, base, ...marks }: MazeScene, room: Room): Block {
    const tileWidth = 2 * maze.width <= room.columns ? 2 : 1;
    const picture = pictureOf(maze, { ...marks, charset: this.charset, tileWidth, blankWalls: hasColour() });
    const viewport = follow(picture, room, pointOf(boardOf(maze).grid, focus), this.viewport);
    this.viewport = viewport;
    this.isShown = (point: Point): boolean => {
      const { x, y } = picture.place(point);
      const { left, top, columns, rows } = viewport;
      return x >= left && x < left + columns && y >= top && y < top + rows;
    };
    const block = { columns: viewport.columns, lines: Array.from(renderRows(picture, viewport), paint) };
    return base === undefined ? block : numbered(block, maze, picture, base, room);
  }

  /** Whether the last frame had a position in it. */
  shows(point: Point): boolean {
    return this.isShown(point);
  }
}
