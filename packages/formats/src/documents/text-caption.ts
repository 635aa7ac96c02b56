import type { Maze } from "@bearings/core";
import { boardOf, endsOf, hasArrows, keysOn, LinkSigns, stairsOn } from "@bearings/core/internal/maze";

/*
 * Letters and arrows mean many things in other people's mazes. So a text with floors or keys has a caption under its
 * picture, which tells people and the reader how to take them:
 *
 *   Bearings: 3 floors of 21x11 tiles. Stairs: ^ up, v down. Key a opens door A.
 *
 * It is a part of the format, and so is always in English.
 */
const CAPTION = /^\s*Bearings: (\d{1,2}) floors? of (\d{1,9})x(\d{1,9}) (tiles|cells)\./;

export interface Caption {
  readonly floors: number;
  /** The size of one floor. */
  readonly width: number;
  readonly height: number;
  readonly shape: "blocks" | "square";
}

/** Undefined if the maze has neither floors nor keys, or if its picture cannot show them clearly. */
export function captionFor(maze: Maze): string | undefined {
  const board = boardOf(maze);
  const { count = 1, width = maze.width, stride = width + 1 } = board.floors ?? {};
  if ((count === 1 && !board.hasKeys) || stride !== width + 1 || !isUnambiguous(maze)) return undefined;
  return [
    `Bearings: ${count} ${count === 1 ? "floor" : "floors"} of ${width}x${maze.height} ${board.hasWallTiles ? "tiles" : "cells"}.`,
    ...(count > 1 ? ["Stairs: ^ up, v down."] : []),
    ...keysOn(board)
      .slice(0, 1)
      .map(({ letter }) => `Key ${letter.toLowerCase()} opens door ${letter}.`),
  ].join(" ");
}

export function readCaption(line: string): Caption | undefined {
  const [, floors, width, height, units] = CAPTION.exec(line) ?? [];
  if (floors === undefined) return undefined;
  return {
    floors: Number(floors),
    width: Number(width),
    height: Number(height),
    shape: units === "tiles" ? "blocks" : "square",
  };
}

/** Whether each key, door, flight of stairs and end has an open position to itself, and no other sign looks like one. */
function isUnambiguous(maze: Maze): boolean {
  const board = boardOf(maze);
  if (maze.tiling !== undefined || hasArrows(board) || LinkSigns.of(board).links.length > 0) return false;
  const { start, goals } = endsOf(maze);
  const landings = stairsOn(board).flatMap(({ from, to }) => [from, to]);
  const places = [start, ...goals, ...landings, ...keysOn(board).flatMap(({ at, doors }) => [at, ...doors])];
  return new Set(places).size === places.length && places.every((place) => board.isFloor(place));
}
