import { BearingsError } from "../errors/bearings-error.ts";
import { unitNotice } from "../errors/sentences.ts";
import { directionUnder, linkTaken } from "../maze/crossings.ts";
import { NONE } from "../maze/directions.ts";
import { heldAfter, type KeySet, keysOn, mayEnter, NO_KEYS } from "../maze/keys.ts";
import { boardOf, endsOf, type Maze } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";

/** A game stops taking moves here, so that any game can be stored and opened again. */
export const MAX_MOVES = 1_000_000;

export interface Hint {
  /** How many moves had been made when it was asked for. */
  readonly move: number;
  readonly time: number;
}

/**
 * A game and its whole history, on any shape. It is never changed: each rule returns the next game, or the same object
 * when nothing happens. Times are whole milliseconds of play, which the caller supplies.
 */
export interface Game {
  readonly maze: Maze;
  readonly hasFog: boolean;
  /** Every position stood on, the start first. */
  readonly path: readonly number[];
  /** When each position of `path` was reached. Never falls. */
  readonly times: readonly number[];
  readonly hints: readonly Hint[];
  /** The clock when it was last read. It stops at the win. */
  readonly time: number;
}

export function newGame(maze: Maze, hasFog: boolean = false): Game {
  const { start } = endsOf(maze);
  if (!boardOf(maze).isFloor(start)) {
    const point = `${maze.start.x},${maze.start.y}`;
    throw new BearingsError("bad-argument", unitNotice("start-in-wall", { point }));
  }
  return { maze, hasFog, path: [start], times: [0], hints: [], time: 0 };
}

export const playerOf = ({ path }: Game): number => path[path.length - 1];

export const movesOf = ({ path }: Game): number => path.length - 1;

const goalSets = new WeakMap<Maze, ReadonlySet<number>>();

export function isGoal(maze: Maze, position: number): boolean {
  const goals = goalSets.get(maze) ?? new Set(endsOf(maze).goals);
  goalSets.set(maze, goals);
  return goals.has(position);
}

export const isWon = (game: Game): boolean => isGoal(game.maze, playerOf(game));

/** Whether a game is `earlier`, or was played on from it. Both must be on one maze. */
export function carriesOn(game: Game, earlier: Game): boolean {
  return (
    game.hasFog === earlier.hasFog &&
    earlier.path.every((position, move) => game.path[move] === position && game.times[move] === earlier.times[move]) &&
    earlier.hints.every(({ move }, index) => game.hints[index]?.move === move)
  );
}

/** The keys that the player had picked up after `move` moves (by default, all). The path tells, so no game stores them. */
export function keysHeld({ maze, path }: Game, move: number = path.length - 1): KeySet {
  const board = boardOf(maze);
  const found = keysOn(board).filter(({ at }) => path.includes(at) && path.indexOf(at) <= move);
  return found.reduce((held, { at }) => heldAfter(board, held, at), NO_KEYS);
}

/**
 * The positions one move away, over links too. Without `held`, every door counts as open. A player never moves
 * diagonally, and costs do not slow one down.
 */
export function waysFrom(maze: Maze, position: number, held?: KeySet): number[] {
  const board = boardOf(maze);
  const ways = new MoveGraph(board).successors(position).list();
  return held === undefined ? ways : ways.filter((way) => mayEnter(board, held, way));
}

/** The positions that the player can move to now. */
export const openWays = (game: Game): number[] => waysFrom(game.maze, playerOf(game), keysHeld(game));

/** Whether a move goes over a link to somewhere else, and neither to a neighbour nor under a crossing. */
export function isJump(maze: Maze, from: number, to: number): boolean {
  const board = boardOf(maze);
  const link = linkTaken(board, from, to);
  return link !== undefined && directionUnder(board, link, from) === NONE;
}

/** The only way on that is not straight back (in a dead end, the way back), or NONE where there is a choice. */
export function wayOnward(game: Game): number {
  const ways = openWays(game);
  const onward = ways.length === 1 ? ways : ways.filter((way) => way !== game.path.at(-2));
  return onward.length === 1 ? onward[0] : NONE;
}

/** Lets time pass. The clock never runs backwards. */
export function waitUntil(game: Game, time: number): Game {
  return isWon(game) || Math.round(time) <= game.time ? game : { ...game, time: Math.round(time) };
}

/** One move to the position `next`, if the player can make it. */
export function stepTo(game: Game, next: number, time: number): Game {
  return canStepTo(game, next) ? walk(game, [next], time) : game;
}

/** Moves to `next`, then follows the corridor round its bends to a junction, a dead end, a new key, a locked door or a goal. */
export function runTo(game: Game, next: number, time: number): Game {
  if (!canStepTo(game, next)) return game;
  const { maze } = game;
  const origin = playerOf(game);
  const [board, held] = [boardOf(maze), keysHeld(game)];
  const run = [next];
  // A corridor can be a closed ring, which ends where the run began.
  for (let here = next; here !== origin && !isGoal(maze, here); here = run[run.length - 1]) {
    const ways = waysFrom(maze, here);
    const onward = ways.filter((way) => way !== (run.at(-2) ?? origin));
    // A one-way step may be beyond recall, and a jump is easily missed, so both are left for the player to take.
    if (onward.length !== 1 || ways.length !== 2 || !waysFrom(maze, onward[0]).includes(here)) break;
    if (isJump(maze, here, onward[0])) break;
    if (heldAfter(board, held, here) !== held || !mayEnter(board, held, onward[0])) break;
    run.push(onward[0]);
  }
  return walk(game, run, time);
}

function canStepTo(game: Game, next: number): boolean {
  return !isWon(game) && movesOf(game) < MAX_MOVES && openWays(game).includes(next);
}

function walk(game: Game, positions: readonly number[], time: number): Game {
  const now = waitUntil(game, time);
  const taken = positions.slice(0, MAX_MOVES - movesOf(game));
  return { ...now, path: game.path.concat(taken), times: game.times.concat(taken.map(() => now.time)) };
}
