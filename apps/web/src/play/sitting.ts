import type { Maze } from "@bearings/core";
import type { Game } from "@bearings/core/internal";
import { Store } from "../state/store.ts";
import { Match } from "./match.ts";

/** What is going on at one maze: a game, perhaps against a ghost, and perhaps a replay in front of it. */
export interface Sitting {
  readonly match: Match;
  readonly ghost?: Game;
  readonly replay?: Game;
}

export const isFoggy = new Store(false);

/** Kept with the maze, so that a look at another mode does not lose the game. */
const sittings = new WeakMap<Maze, Store<Sitting>>();

export function sittingAt(maze: Maze, recording?: Game): Store<Sitting> {
  const sitting =
    sittings.get(maze) ?? new Store<Sitting>({ match: Match.begin(maze, isFoggy.value), replay: recording });
  sittings.set(maze, sitting);
  return sitting;
}

/** Fog holds for a whole game, so changing it starts the game again. */
export function setFog(maze: Maze, hasFog: boolean): void {
  isFoggy.set(hasFog);
  sittings.get(maze)?.set({ match: Match.begin(maze, hasFog) });
}
