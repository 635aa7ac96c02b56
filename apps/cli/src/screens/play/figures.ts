import type { Maze } from "@bearings/core";
import { type Game, keysHeld } from "@bearings/core/internal/game";
import { boardOf, floorOf, holds, keysOn } from "@bearings/core/internal/maze";
import { playScreenText } from "@bearings/messages/play-screens";

/** On the maze a key is a small letter, and its doors are the capital. */
export const keyMark = (letter: string): string => letter.toLowerCase();

export function floorFigure(maze: Maze, position: number): string | undefined {
  const board = boardOf(maze);
  return board.floors
    ? playScreenText.floor({ floor: floorOf(board, position) + 1, floors: board.floors.count })
    : undefined;
}

/** The figures of a title line after some move: the floor and the keys, if the maze has any, and then the others. */
export function figuresAt(game: Game, move: number, ...others: string[]): string {
  const held = keysHeld(game, move);
  const marks = keysOn(boardOf(game.maze)).map((key) => (holds(held, key) ? keyMark(key.letter) : "-"));
  const keys = marks.length > 0 && playScreenText.keys({ keys: marks.join("") });
  return [floorFigure(game.maze, game.path[move]), keys, ...others].filter(Boolean).join("  ");
}
