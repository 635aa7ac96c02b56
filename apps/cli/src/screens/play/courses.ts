import { BearingsError, generate, generatePuzzle, type Maze } from "@bearings/core";
import { dailyOptions, newGame, type SavedGame } from "@bearings/core/internal/game";
import { gameCommandText } from "@bearings/messages/game-commands";
import { type Course, type CourseOptions, courseOf, dateOf, obstacleToPlay } from "@bearings/view-models/game";
import { randomSeed } from "../../options/generate-flags.ts";
import { checkDrawable } from "../../terminal/check-drawable.ts";

/** Making a larger maze could take long enough to need progress and Ctrl-C, which only the command line gives. */
export const MOST_POSITIONS_ON_A_KEY: number = 2 ** 20;

export function dailyCourse(now: Date = new Date()): Course {
  return courseOf(generate(dailyOptions(dateOf(now))), { now });
}

/** What makes a course from these options and a new seed, if it is small enough to be made on a key. */
export function courseMaker(options: CourseOptions | undefined): (() => Course) | undefined {
  if (options === undefined || options.width * options.height > MOST_POSITIONS_ON_A_KEY) return undefined;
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

/** A start inside a wall is refused by `newGame`. */
export function checkPlayable(maze: Maze): void {
  checkDrawable(maze.shape);
  const obstacle = obstacleToPlay(maze);
  if (obstacle === "already-won") throw new BearingsError("unsupported", gameCommandText.alreadyWon());
  if (obstacle === "no-route") throw new BearingsError("unsupported", gameCommandText.noRoute());
}
