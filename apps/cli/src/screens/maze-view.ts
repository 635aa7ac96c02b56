import type { Maze, Point } from "@bearings/core";
import { boardOf, floorAreas, floorOf, pointOf } from "@bearings/core/internal/maze";
import {
  type Charset,
  follow,
  type Look,
  pictureOf,
  pictureOfFloor,
  type Room,
  renderRows,
  type Viewport,
  withExitPointer,
} from "@bearings/render-ascii";
import { hasColour, paint } from "../terminal/paint.ts";
import type { Block } from "./layout.tsx";
import { numbered } from "./rulers.ts";

export interface MazeScene extends Pick<Look, "overlay" | "wallOverlay" | "isSeen" | "held"> {
  readonly maze: Maze;
  /** The position to keep in sight. */
  readonly focus: number;
  /** Whether to leave out the floors that the focus is not on. */
  readonly showsOneFloor?: boolean;
  /** A position that a label at the edge points to, while it is on the focus's floor and no goal is in sight. */
  readonly exit?: number;
  /** If given, rows and columns are numbered starting from this, provided that the whole maze fits with its numbers. */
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

  draw({ maze, focus, showsOneFloor, exit, base, ...marks }: MazeScene, room: Room): Block {
    const board = boardOf(maze);
    const floor = floorOf(board, focus);
    const { width } = showsOneFloor ? floorAreas(board)[floor] : maze;
    const tileWidth = 2 * width <= room.columns ? 2 : 1;
    const whole = pictureOf(maze, { ...marks, charset: this.charset, tileWidth, blankWalls: hasColour() });
    const picture = showsOneFloor ? pictureOfFloor(whole, maze, floor) : whole;
    const viewport = follow(picture, room, pointOf(board.grid, focus), this.viewport);
    this.viewport = viewport;
    this.isShown = (point: Point): boolean => {
      const { x, y } = picture.place(point);
      const { left, top, columns, rows } = viewport;
      return x >= left && x < left + columns && y >= top && y < top + rows;
    };
    const needsPointer = exit !== undefined && floorOf(board, exit) === floor && !maze.goals.some(this.isShown);
    const drawn = needsPointer ? withExitPointer(picture, viewport, pointOf(board.grid, exit)) : picture;
    const block = { columns: viewport.columns, lines: Array.from(renderRows(drawn, viewport), paint) };
    return base === undefined ? block : numbered(block, maze, picture, base, room);
  }

  /** Whether a position was visible in the last frame. */
  shows(point: Point): boolean {
    return this.isShown(point);
  }
}
