import { NONE } from "../maze/directions.ts";
import { Flood } from "../maze/flood.ts";
import { boardOf, endsOf, type Maze } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { finish } from "../run/run.ts";
import { type Game, isWon, movesOf, playerOf, waitUntil, waysFrom } from "./game.ts";

const known = new WeakMap<Maze, { readonly revision: number; readonly moves: Int32Array }>();

/** The fewest moves from each position to a goal, or NONE. The first call for a maze reads all of it. */
export function movesToGoal(maze: Maze): Int32Array {
  const board = boardOf(maze);
  const cached = known.get(maze);
  if (cached?.revision === board.revision) return cached.moves;

  const moves = new Int32Array(board.grid.size).fill(NONE);
  const graph = new MoveGraph(board);
  const flood = new Flood(board.grid, (position) => graph.predecessors(position));
  const note = (position: number, distance: number): void => {
    moves[position] = distance;
  };
  finish((budget) => flood.spread(endsOf(maze).goals, budget, note));
  known.set(maze, { revision: board.revision, moves });
  return moves;
}

/** Whether a goal can be reached at all. */
export const canBeWon = (game: Game): boolean => movesToGoal(game.maze)[playerOf(game)] !== NONE;

/** Up to `limit` moves of a shortest way to a goal, without `from` itself. Where ways tie, `preferred` ones win. */
export function wayHome(maze: Maze, from: number, limit: number, preferred?: ReadonlySet<number>): number[] {
  const moves = movesToGoal(maze);
  const route: number[] = [];
  for (let here = from; moves[here] > 0 && route.length < limit; route.push(here)) {
    const closer = waysFrom(maze, here).filter((way) => moves[way] === moves[here] - 1);
    here = closer.find((way) => preferred?.has(way)) ?? closer[0];
  }
  return route;
}

/** Counts a hint against the score, unless there is nothing to show or the player has not moved since the last. */
export function takeHint(game: Game, time: number): Game {
  if (isWon(game) || !canBeWon(game) || game.hints.at(-1)?.move === movesOf(game)) return game;
  const now = waitUntil(game, time);
  return { ...now, hints: [...game.hints, { move: movesOf(game), time: now.time }] };
}

/** What is left to walk of the latest hint after `move` moves. It is gone once the player leaves it. */
export function hintShown({ maze, path, hints }: Game, move: number = path.length - 1): number[] {
  const hint = hints.findLast((taken) => taken.move <= move);
  if (hint === undefined) return [];
  // A cell is two tiles across.
  const route = wayHome(maze, path[hint.move], boardOf(maze).hasWallTiles ? 16 : 8);
  const walked = move - hint.move;
  const isFollowed = route.slice(0, walked).every((position, index) => position === path[hint.move + 1 + index]);
  return isFollowed ? route.slice(walked) : [];
}
