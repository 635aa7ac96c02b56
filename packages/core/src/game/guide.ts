import { NONE } from "../maze/directions.ts";
import { heldAfter } from "../maze/keys.ts";
import { boardOf } from "../maze/maze.ts";
import { movesToGoal } from "./distances.ts";
import { type Game, isWon, keysHeld, movesOf, playerOf, waitUntil, waysFrom } from "./game.ts";

/** Whether a goal can be reached at all. */
export const canBeWon = (game: Game): boolean => movesToGoal(game.maze, keysHeld(game))[playerOf(game)] !== NONE;

/**
 * Up to `limit` moves of a shortest way to a goal from where the player stood after `move` moves, without that position
 * itself. It fetches the keys that it needs. Where ways tie, `preferred` ones win.
 */
export function wayHome(game: Game, move: number, limit: number, preferred?: ReadonlySet<number>): number[] {
  const { maze } = game;
  const route: number[] = [];
  for (let here = game.path[move], held = keysHeld(game, move); route.length < limit; route.push(here)) {
    const moves = movesToGoal(maze, held);
    if (moves[here] <= 0) break;
    const closer = waysFrom(maze, here, held).filter((way) => moves[way] === moves[here] - 1);
    here = closer.find((way) => preferred?.has(way)) ?? closer[0];
    held = heldAfter(boardOf(maze), held, here);
  }
  return route;
}

/** Counts a hint against the score, unless there is nothing to show or the player has not moved since the last. */
export function takeHint(game: Game, time: number): Game {
  if (isWon(game) || !canBeWon(game) || game.hints.at(-1)?.move === movesOf(game)) return game;
  const now = waitUntil(game, time);
  return { ...now, hints: [...game.hints, { move: movesOf(game), time: now.time }] };
}

/**
 * What is left to walk of the latest hint after `move` moves. It is gone once the player leaves it. It shows only as far as
 * the next key, since the way on from there often turns back over itself.
 */
export function hintShown(game: Game, move: number = movesOf(game)): number[] {
  const hint = game.hints.findLast((taken) => taken.move <= move);
  if (hint === undefined) return [];
  const board = boardOf(game.maze);
  // A cell is two tiles across.
  const route = wayHome(game, hint.move, board.hasWallTiles ? 16 : 8);
  const walked = move - hint.move;
  if (route.slice(0, walked).some((position, index) => position !== game.path[hint.move + 1 + index])) return [];
  const [left, held] = [route.slice(walked), keysHeld(game, move)];
  const nextKey = left.findIndex((position) => heldAfter(board, held, position) !== held);
  return nextKey === -1 ? left : left.slice(0, nextKey + 1);
}
