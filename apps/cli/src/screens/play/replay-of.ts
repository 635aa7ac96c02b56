import { canBeWon, type Game, isWon, newGame } from "@bearings/core/internal/game";
import { checkDrawable } from "../../terminal/check-drawable.ts";
import { ReplayScreen } from "../replay-screen.ts";
import type { Host, Screen } from "../screen.ts";
import { courseOf } from "./course.ts";
import { PlayScreen } from "./play-screen.ts";

/** A replay from which its viewer can race the ghost. */
export function replayOf(host: Host, ghost: Game, options: { title?: string; speed?: number }): Screen {
  checkDrawable(ghost.maze.shape);
  const title = options.title ?? courseOf(ghost.maze).title;
  const game = newGame(ghost.maze, ghost.hasFog);
  const race =
    isWon(game) || !canBeWon(game) ? undefined : (): void => host.replace(new PlayScreen(host, { title, game, ghost }));
  return new ReplayScreen(host, title, ghost, { speed: options.speed, race });
}
