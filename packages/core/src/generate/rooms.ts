import type { Board } from "../maze/board.ts";
import { boardOf, type Maze } from "../maze/maze.ts";

/** A rectangle of floor, with x,y at its top left. */
export interface Room {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The rooms that the generator made on each board. Edits do not change this list. */
export const plannedRooms: WeakMap<Board, readonly Room[]> = /* @__PURE__ */ new WeakMap();

/**
 * The rooms of a `dungeon`, in reading order of their top left tiles. On a map that was loaded or unpacked, they are
 * found again: each rectangle of floor, at least 2x2, from which only corridors one tile wide lead. Linear time.
 */
export function roomsOf(map: Maze): Room[] {
  const board = boardOf(map);
  const rooms = plannedRooms.get(board) ?? (board.hasSquareTiles ? findRooms(board) : []);
  return rooms.map((room) => ({ ...room })).sort((a, b) => a.y - b.y || a.x - b.x);
}

function findRooms(board: Board): Room[] {
  const { grid } = board;
  const isFloor = (x: number, y: number): boolean => board.isFloor(grid.positionOf(x, y));
  /** Whether x,y is the top left of a 2x2 square of floor. A room is a rectangle of these, with none around it. */
  const isWide = (x: number, y: number): boolean =>
    isFloor(x, y) && isFloor(x + 1, y) && isFloor(x, y + 1) && isFloor(x + 1, y + 1);
  const fits = ({ x, y, width, height }: Room): boolean => {
    for (let down = -1; down < height; down++) {
      for (let across = -1; across < width; across++) {
        const isIn = across >= 0 && across < width - 1 && down >= 0 && down < height - 1;
        if (isWide(x + across, y + down) !== isIn) return false;
      }
    }
    return true;
  };

  const rooms: Room[] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!isWide(x, y) || isWide(x - 1, y) || isWide(x, y - 1)) continue;
      const room = { x, y, width: 2, height: 2 };
      while (isWide(x + room.width - 1, y)) room.width++;
      while (isWide(x, y + room.height - 1)) room.height++;
      if (fits(room)) rooms.push(room);
    }
  }
  return rooms;
}
