import type { Maze } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import { Store } from "../state/store.ts";
import { keepGame, keptGame } from "./kept-game.ts";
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
  const sitting = sittings.get(maze) ?? new Store(firstSitting(maze, recording));
  sittings.set(maze, sitting);
  return sitting;
}

/** Only the first sitting after a load takes up the kept game: asking for the same maze again later starts afresh. */
let isFreshlyLoaded = true;

function firstSitting(maze: Maze, recording?: Game): Sitting {
  const kept = isFreshlyLoaded ? keptGame(maze) : undefined;
  isFreshlyLoaded = false;
  const match = kept === undefined ? Match.begin(maze, isFoggy.value) : new Match(kept.game);
  return { match, ghost: kept?.ghost, replay: recording };
}

/** Keeps a sitting's game whenever the page is hidden, as by a reload, and once more when the returned function is called. */
export function keepWhileShown(sitting: Store<Sitting>): () => void {
  const keep = (): void => keepGame({ game: sitting.value.match.snapshot, ghost: sitting.value.ghost });
  isFoggy.set(sitting.value.match.game.hasFog);
  document.addEventListener("visibilitychange", keep);
  return () => {
    document.removeEventListener("visibilitychange", keep);
    keep();
  };
}

/** Fog holds for a whole game, so changing it starts the game again. */
export function setFog(maze: Maze, hasFog: boolean): void {
  isFoggy.set(hasFog);
  sittings.get(maze)?.set({ match: Match.begin(maze, hasFog) });
}
