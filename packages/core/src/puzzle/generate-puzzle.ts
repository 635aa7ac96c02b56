import { checkChoice, checkOptions } from "../errors/checks.ts";
import { generate } from "../generate/generate.ts";
import { GENERATE_OPTIONS, type GenerateOptions, type Recipe, recipeFor } from "../generate/recipe.ts";
import type { Maze } from "../maze/maze.ts";
import { silhouetteOf } from "../maze/silhouette.ts";
import { seededGenerator } from "../random/seed.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import { nearestFirst, rankedCandidates } from "./candidates.ts";

/** How hard a maze is, compared with others of the same shape, size and generator. */
export type DifficultyLevel = "easy" | "medium" | "hard";

export const DIFFICULTY_LEVELS: readonly DifficultyLevel[] = ["easy", "medium", "hard"];

export const RANK_OF_LEVEL: Readonly<Record<DifficultyLevel, number>> = { easy: 0, medium: 0.5, hard: 1 };

/** The options of `generatePuzzle`. */
export interface PuzzleOptions extends GenerateOptions {
  /** Default: `medium`. */
  readonly difficulty?: DifficultyLevel;
}

/**
 * Generates up to 21 mazes from the seed, and returns the one with the lowest, middle or highest `difficultyOf` score.
 * The same options give the same maze, and its code makes it again without the search.
 */
export function generatePuzzle(options: PuzzleOptions = {}): Maze {
  return generate(finish(picker(options)));
}

/** The search of `generatePuzzle` as a run. It ends in the options that `generate` needs for the chosen maze. */
export function startPuzzlePick(options: PuzzleOptions): Run<Recipe> {
  return new StepRun(picker(options));
}

function picker(options: PuzzleOptions): (budget: Budget) => Steps<Recipe> {
  checkOptions(options, [...GENERATE_OPTIONS, "difficulty"]);
  const { difficulty = "medium", ...rest } = options;
  const rank = RANK_OF_LEVEL[checkChoice("difficulty", difficulty, DIFFICULTY_LEVELS)];
  const recipe = recipeFor({ ...rest, mask: rest.mask && silhouetteOf(rest.mask) });
  return function* (budget: Budget): Steps<Recipe> {
    return nearestFirst(yield* rankedCandidates(recipe, seededGenerator(recipe.seed), budget), rank)[0];
  };
}
