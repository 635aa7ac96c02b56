import {
  BearingsError,
  type DifficultyLevel,
  type GenerateOptions,
  generate,
  generatePuzzle,
  type Maze,
} from "@bearings/core";
import { canBeWon, dailyOptions, type Game, isWon, LEVEL_SIDES, newGame } from "@bearings/core/internal/game";
import { type Recipe, recipeOfCode } from "@bearings/core/internal/generate";
import { randomSeed } from "../../options/generate-flags.ts";
import type { Save } from "../../store/store.ts";
import { checkDrawable } from "../../terminal/check-drawable.ts";

/** A maze to play, and the name under which its wins are ranked. */
export interface Course {
  readonly title: string;
  readonly maze: Maze;
  /** How the maze was picked, which its code does not tell. The mazes that follow it are picked the same way. */
  readonly difficulty?: DifficultyLevel;
}

/** Making a larger maze could take long enough to need progress and Ctrl-C, which only the command line gives. */
export const MOST_POSITIONS_ON_A_KEY: number = 2 ** 20;

const recipeOf = ({ code }: Maze): Recipe | undefined => (code === undefined ? undefined : recipeOfCode(code));

export function levelOptions(level: number): Required<Pick<GenerateOptions, "width" | "height">> {
  return { width: LEVEL_SIDES[level - 1], height: LEVEL_SIDES[level - 1] };
}

/** From 1, or 0 for a maze of any other size. */
function levelOf({ shape, width, height }: Maze): number {
  return shape === "blocks" && width === height ? LEVEL_SIDES.indexOf(width) + 1 : 0;
}

/** Generated mazes are ranked with others of their kind, and the rest under `name`. */
export function courseOf(
  maze: Maze,
  { name, difficulty }: { name?: string; difficulty?: DifficultyLevel } = {},
): Course {
  const recipe = recipeOf(maze);
  if (recipe === undefined) return { title: name ?? `${maze.width}x${maze.height} maze`, maze };
  const { shape, width, height, generator, braid, ends } = recipe;
  const traits = [
    levelOf(maze) > 0 ? `Level ${levelOf(maze)}` : `${width}x${height}`,
    shape !== "blocks" && shape,
    generator !== "backtracker" && generator,
    braid > 0 && "braided",
    ends !== "corners" && ends,
    difficulty,
  ];
  return { title: traits.filter(Boolean).join(" "), maze, difficulty };
}

export function dailyCourse(now: Date = new Date()): Course {
  const date = now.toISOString().slice(0, 10);
  return { title: `Daily ${date}`, maze: generate(dailyOptions(date)) };
}

function deal(options: GenerateOptions, difficulty: DifficultyLevel | undefined): Course {
  const seeded = { ...options, seed: randomSeed() };
  return courseOf(difficulty ? generatePuzzle({ ...seeded, difficulty }) : generate(seeded), { difficulty });
}

/** What makes other courses like this one, if its maze is generated and small enough. */
export function likeThis({ maze, difficulty }: Course): (() => Course) | undefined {
  const recipe = recipeOf(maze);
  if (recipe === undefined || maze.width * maze.height > MOST_POSITIONS_ON_A_KEY) return undefined;
  return () => deal(recipe, difficulty);
}

/** What makes a course of the next level, if there is one. */
export function levelAbove({ maze, difficulty }: Course): (() => Course) | undefined {
  const [recipe, level] = [recipeOf(maze), levelOf(maze)];
  if (recipe === undefined || level === 0 || level === LEVEL_SIDES.length) return undefined;
  return () => deal({ ...recipe, ...levelOptions(level + 1) }, difficulty);
}

export const startOn = ({ maze, ...naming }: Course, hasFog?: boolean): Save => ({
  ...naming,
  game: newGame(maze, hasFog),
});

export const courseIn = ({ title, difficulty, game }: Save): Course => ({ title, difficulty, maze: game.maze });

export function checkPlayable(game: Game): Game {
  checkDrawable(game.maze.shape);
  if (isWon(game))
    throw new BearingsError("unsupported", "there is nothing to play: the player is already on the exit");
  if (!canBeWon(game)) throw new BearingsError("unsupported", "this maze cannot be won: no route leads to an exit");
  return game;
}
