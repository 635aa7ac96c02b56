import { floorOf } from "../maze/floors.ts";
import { type BoardKey, doorAt, holds, keyAt } from "../maze/keys.ts";
import { boardOf, endsOf, type Maze } from "../maze/maze.ts";
import { type Game, keysHeld, movesOf, playerOf, waysFrom } from "./game.ts";

/** The goal to point to from a position: of those on the nearest floor, the nearest in a straight line. */
export function nearestGoal(maze: Maze, position: number): number {
  const board = boardOf(maze);
  const here = board.grid.centre(position);
  const floorsTo = (goal: number): number => Math.abs(floorOf(board, goal) - floorOf(board, position));
  const lineTo = (goal: number): number =>
    Math.hypot(board.grid.centre(goal).x - here.x, board.grid.centre(goal).y - here.y);
  const isNearer = (one: number, other: number): boolean =>
    (floorsTo(one) - floorsTo(other) || lineTo(one) - lineTo(other)) < 0;
  return endsOf(maze).goals.reduce((best, goal) => (isNearer(goal, best) ? goal : best));
}

/** The key that the last move picked up, if it did. */
export function keyJustFound(game: Game): BoardKey | undefined {
  const key = keyAt(boardOf(game.maze), playerOf(game));
  return key && !holds(keysHeld(game, movesOf(game) - 1), key) ? key : undefined;
}

/** The key of a locked door that is one move from the player, if there is one. */
export function keyNeeded(game: Game): BoardKey | undefined {
  const doors = waysFrom(game.maze, playerOf(game)).map((way) => doorAt(boardOf(game.maze), way));
  return doors.find((key) => key && !holds(keysHeld(game), key));
}
