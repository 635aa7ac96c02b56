import { BearingsError, generate, generatePuzzle, type Maze } from "@bearings/core";
import { dailyOptions, isWon, newGame, type SavedGame } from "@bearings/core/internal/game";
import { gameCommandText } from "@bearings/messages/game-commands";
import {
  type Course,
  type CourseOptions,
  courseOf,
  dateOf,
  type FoundGame,
  type GameArchive,
  obstacleToPlay,
} from "@bearings/view-models/game";
import { randomSeed } from "../../options/generate-flags.ts";
import { checkDrawable } from "../../terminal/check-drawable.ts";

/** Making a larger maze could take long enough to need progress and Ctrl-C, which only the command line gives. */
export const MOST_POSITIONS_ON_A_KEY: number = 2 ** 20;

export function dailyCourse(now: Date = new Date()): Course {
  return courseOf(generate(dailyOptions(dateOf(now))), { now });
}

/** What makes a course from these options and a new seed, if it is small enough to be made on a key. */
export function courseMaker(options: CourseOptions | undefined): (() => Course) | undefined {
  if (options === undefined || options.width * options.height * (options.floors ?? 1) > MOST_POSITIONS_ON_A_KEY)
    return undefined;
  const { difficulty, ...recipe } = options;
  return () => {
    const seeded = { ...recipe, seed: randomSeed() };
    return courseOf(difficulty ? generatePuzzle({ ...seeded, difficulty }) : generate(seeded), { difficulty });
  };
}

export const startOn = ({ category, maze }: Course, hasFog?: boolean): SavedGame => ({
  category,
  game: newGame(maze, hasFog),
});

/** The game that was played last on a maze, unless it was won, or else a new one. `hasFog` narrows the choice. */
export function resumeOrStartOn(archive: GameArchive, course: Course, hasFog?: boolean): FoundGame {
  for (const found of archive.gamesOn(course)) {
    const { game } = found.save;
    if (game.hasFog !== (hasFog ?? game.hasFog)) continue;
    if (isWon(game)) break;
    return found;
  }
  return { save: startOn(course, hasFog), storedAs: undefined };
}

/** A start inside a wall is refused by `newGame`. */
export function checkPlayable(maze: Maze): void {
  checkDrawable(maze.shape);
  const obstacle = obstacleToPlay(maze);
  if (obstacle === "already-won") throw new BearingsError("unsupported", gameCommandText.alreadyWon());
  if (obstacle === "no-route") throw new BearingsError("unsupported", gameCommandText.noRoute());
}
