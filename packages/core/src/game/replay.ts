import type { Notice } from "../errors/notice.ts";
import { unitNotice } from "../errors/sentences.ts";
import { heldAfter, NO_KEYS } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { type Game, type Hint, isGoal, newGame, waysFrom } from "./game.ts";

export interface Move extends Point {
  readonly time: number;
}

/** A game as a file tells it. Nothing says yet that its moves are possible. */
export interface Recording {
  readonly maze: Maze;
  readonly hasFog: boolean;
  /** Where each move ended. */
  readonly moves: readonly Move[];
  readonly hints: readonly Hint[];
  readonly time: number;
}

export interface CheckedRecording {
  /** The game as far as its moves were possible. */
  readonly game: Game;
  /** The first move that was not, counted from 1. */
  readonly fault?: Notice & { readonly move: number };
}

export function recordingOf({ maze, hasFog, path, times, hints, time }: Game): Recording {
  const { grid } = boardOf(maze);
  const moves = path.slice(1).map((to, index) => ({ x: grid.xOf(to), y: grid.yOf(to), time: times[index + 1] }));
  return { maze, hasFog, moves, hints, time };
}

/** Plays each move against the maze, in linear time. */
export function checkRecording({ maze, hasFog, moves, hints, time }: Recording): CheckedRecording {
  const board = boardOf(maze);
  const { grid } = board;
  const path = [...newGame(maze).path];
  let held = NO_KEYS;
  const times = [0];
  const objection = (move: Move): Notice | undefined => {
    const here = path[path.length - 1];
    if (isGoal(maze, here)) return unitNotice("move-after-win");
    if (move.time < times[times.length - 1]) {
      return unitNotice("move-before-previous");
    }
    if (waysFrom(maze, here, held).includes(grid.positionOf(move.x, move.y))) return undefined;
    const [from, to] = [`${grid.xOf(here)},${grid.yOf(here)}`, `${move.x},${move.y}`];
    return unitNotice("move-without-way", { from, to });
  };

  let objected: Notice | undefined;
  for (const move of moves) {
    held = heldAfter(board, held, path[path.length - 1]);
    objected = objection(move);
    if (objected !== undefined) break;
    path.push(grid.positionOf(move.x, move.y));
    times.push(move.time);
  }
  const lastTime = times[times.length - 1];
  const game: Game = {
    ...{ maze, hasFog, path, times },
    hints: hints.filter(({ move }) => move < path.length),
    time: isGoal(maze, path[path.length - 1]) ? lastTime : Math.max(time, lastTime),
  };
  return objected === undefined ? { game } : { game, fault: { move: path.length, ...objected } };
}

/** How many moves had been made by a time: the timeline of a replay or a ghost. The player is then at `path[move]`. */
export function moveAt({ times }: Game, time: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}
