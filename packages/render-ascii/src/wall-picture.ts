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
  underpassesFrom,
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

/** Square cells, with thin walls on the lines between them. A passage goes under the double walls of a crossing. */
export function wallPicture(maze: Maze, { marker, glyph, isSeen }: Scene, glyphs: WallGlyphs): Picture {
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

  /** Whether an underpass goes through the NORTH or WEST wall of x,y. */
  const isBridge = (x: number, y: number, side: number): boolean =>
    leadsUnder(cellAt(x, y), side) || leadsUnder(across(x, y, side), opposite(side));
  const leadsUnder = (cell: number, side: number): boolean =>
    cell !== NONE && includes(underpassesFrom(board, cell), side);
  const wallGlyph = (x: number, y: number, side: number): string => {
    if (board.hasLinks && isBridge(x, y, side)) return side === NORTH ? glyphs.bridgeAcross : glyphs.bridgeDown;
    return side === NORTH ? glyphs.across : glyphs.down;
  };

  /**
   * A route is also drawn in the gap between two of its cells, so that it looks like a line. So is a trail's colour.
   */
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
          row.add(wallGlyph(x, y, side), "wall");
        } else {
          const style = side !== NONE ? styleBetween(cell, across(x, y, side)) : cell === NONE ? "floor" : marker(cell);
          const isMarked = offset % MARK_COLUMN === 0 && (side === NONE || style === "route");
          row.add(!isMarked ? " " : side === NONE && cell !== NONE ? glyph(cell, style) : MARKS[style], style);
        }
      }
      return row.finish();
    },
  };
}
