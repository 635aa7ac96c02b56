import { type Category, type Game, newGame } from "@bearings/core/internal/game";
import { wordCategory } from "@bearings/messages/facts/game";
import { courseOf } from "@bearings/view-models/game";
import { checkDrawable } from "../../terminal/check-drawable.ts";
import type { Host, Screen } from "../screen.ts";
import { playScreen } from "./play-screen.ts";
import { ReplayScreen } from "./replay-screen.ts";

/** The replay of a stored game, from which its viewer can race the ghost or play on. */
export function replayOf(host: Host, recorded: Game, options: { category?: Category; speed?: number }): Screen {
  const { maze, hasFog } = recorded;
  checkDrawable(maze.shape);
  const { category = courseOf(maze, { now: new Date() }).category, speed } = options;
  return new ReplayScreen(host, recorded, {
    title: wordCategory(category),
    speed,
    race: () => host.replace(playScreen(host, { category, game: newGame(maze, hasFog), ghost: recorded })),
    playOn: () => host.replace(playScreen(host, { category, game: recorded })),
  });
}
