import type { Maze } from "@bearings/core";
import { checkRecording, type Game, movesOf, recordingOf } from "@bearings/core/internal/game";
import { compressed } from "../state/address.ts";
import { withStorage } from "../state/storage.ts";

/** It ends in the version of what is stored. */
const STORAGE_KEY = "bearings-game-1";

export interface KeptGame {
  readonly game: Game;
  readonly ghost?: Game;
}

/** What the address calls a maze. One without a name does not come back after a reload. */
const nameOf = (maze: Maze): string | undefined => maze.code ?? compressed.get(maze);

/** Keeps a game for this tab, in place of the one before. */
export function keepGame({ game, ghost }: KeptGame): void {
  const name = nameOf(game.maze);
  const withoutMaze = (played: Game): object => ({ ...recordingOf(played), maze: undefined });
  withStorage("sessionStorage", (storage) => {
    storage.removeItem(STORAGE_KEY);
    if (name === undefined || (movesOf(game) === 0 && game.hints.length === 0 && !game.hasFog && !ghost)) return;
    storage.setItem(STORAGE_KEY, JSON.stringify({ name, game: withoutMaze(game), ghost: ghost && withoutMaze(ghost) }));
  });
}

/** The kept game, if it was played on this maze and can still be read. */
export function keptGame(maze: Maze): KeptGame | undefined {
  return withStorage("sessionStorage", (storage) => {
    const kept = JSON.parse(storage.getItem(STORAGE_KEY) ?? "null");
    if (kept === null || kept.name !== nameOf(maze)) return undefined;
    const [game, ghost] = [kept.game, kept.ghost].map((moves) => moves && checkRecording({ ...moves, maze }).game);
    return game && { game, ghost };
  });
}
