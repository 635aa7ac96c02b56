import type { Maze, Point } from "@bearings/core";
import {
  boardOf,
  EAST,
  includes,
  NONE,
  NORTH,
  only,
  openings,
  opposite,
  SOUTH,
  WEST,
} from "@bearings/core/internal/maze";
import { MARKS, type WallGlyphs } from "./glyphs.ts";
import type { MarkStyle } from "./overlay.ts";
import type { Picture, Scene } from "./picture.ts";
import { type Row, RowBuilder } from "./row-builder.ts";

const CELL_COLUMNS = 4;
const CELL_ROWS = 2;
const MARK_COLUMN = 2;

const ROUTE_ENDS: readonly MarkStyle[] = ["route", "start", "exit", "player"];
const TRAIL_ENDS: readonly MarkStyle[] = ["visited", "route", "start", "player", "ghost", "current"];

/** A `square` maze, with thin walls on the lines between its cells. */
export function wallPicture(maze: Maze, { marker, isSeen }: Scene, glyphs: WallGlyphs): Picture {
  const board = boardOf(maze);
  const { grid, exits } = board;
  const gaps = openings(maze);

  const cellAt = (x: number, y: number): number => {
    const cell = grid.positionOf(x, y);
    return cell !== NONE && board.isFloor(cell) ? cell : NONE;
  };
  const shows = (cell: number): boolean => cell !== NONE && isSeen(cell);
  const isShut = (cell: number, side: number): boolean =>
    shows(cell) && !includes(exits[cell], side) && gaps.get(cell) !== side;

  /** The cell across the NORTH or WEST side of x,y. */
  const across = (x: number, y: number, side: number): number => (side === NORTH ? cellAt(x, y - 1) : cellAt(x - 1, y));
  const hasWall = (x: number, y: number, side: number): boolean =>
    isShut(cellAt(x, y), side) || isShut(across(x, y, side), opposite(side));

  /** A route runs on through the gap between two of its cells, so that it reads as a line. So does a trail's colour. */
  const styleBetween = (a: number, b: number): MarkStyle => {
    if (!shows(a) || !shows(b)) return "floor";
    const styles = [marker(a), marker(b)];
    if (styles.includes("route") && styles.every((style) => ROUTE_ENDS.includes(style))) return "route";
    return styles.includes("visited") && styles.every((style) => TRAIL_ENDS.includes(style)) ? "visited" : "floor";
  };

  const addPost = (row: RowBuilder, x: number, y: number): void => {
    const arms =
      (hasWall(x, y - 1, WEST) ? only(NORTH) : 0) |
      (hasWall(x, y, NORTH) ? only(EAST) : 0) |
      (hasWall(x, y, WEST) ? only(SOUTH) : 0) |
      (hasWall(x - 1, y, NORTH) ? only(WEST) : 0);
    if (arms === 0 && !shows(cellAt(x, y)) && !shows(cellAt(x - 1, y - 1))) row.add(" ", "floor");
    else row.add(glyphs.posts[arms], "wall");
  };

  return {
    columns: grid.width * CELL_COLUMNS + 1,
    rows: grid.height * CELL_ROWS + 1,
    place: ({ x, y }: Point): Point => ({ x: x * CELL_COLUMNS + MARK_COLUMN, y: y * CELL_ROWS + 1 }),
    row(line: number, left: number, right: number): Row {
      const row = new RowBuilder();
      const y = Math.floor(line / CELL_ROWS);
      const isWallLine = line % CELL_ROWS === 0;
      for (let column = left; column < right; column++) {
        const x = Math.floor(column / CELL_COLUMNS);
        const offset = column % CELL_COLUMNS;
        const cell = cellAt(x, y);
        const side = isWallLine ? NORTH : offset === 0 ? WEST : NONE;
        if (isWallLine && offset === 0) {
          addPost(row, x, y);
        } else if (side !== NONE && hasWall(x, y, side)) {
          row.add(isWallLine ? glyphs.across : glyphs.down, "wall");
        } else {
          const style = side !== NONE ? styleBetween(cell, across(x, y, side)) : cell === NONE ? "floor" : marker(cell);
          const isMarked = offset % MARK_COLUMN === 0 && (side === NONE || style === "route");
          row.add(isMarked ? MARKS[style] : " ", style);
        }
      }
      return row.finish();
    },
  };
}
