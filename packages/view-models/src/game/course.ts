import type { DifficultyLevel, Maze } from "@bearings/core";
import { type Category, dailyOptions, LEVELS, levelOf } from "@bearings/core/internal/game";
import { type Recipe, recipeFor, recipeOfCode } from "@bearings/core/internal/generate";

/** A maze to play, and the category in which its wins are ranked. */
export interface Course {
  readonly category: Category;
  readonly maze: Maze;
}

/** What makes a course, given a seed. */
export type CourseOptions = Omit<Recipe, "seed"> & { readonly difficulty?: DifficultyLevel };

interface Origin {
  /** Of the file that the maze came from. */
  readonly name?: string;
  readonly difficulty?: DifficultyLevel;
  /** Tells the maze of the day from others of its kind. */
  readonly now?: Date;
}

/** The UTC date, which names the maze of the day. */
export const dateOf = (now: Date): string => now.toISOString().slice(0, 10);

/** A maze whose start or goal was chosen by hand is not like others of its size, so it counts as having no recipe. */
function recipeOf({ code }: Maze): Recipe | undefined {
  const recipe = code === undefined ? undefined : recipeOfCode(code);
  return recipe?.from || recipe?.to ? undefined : recipe;
}

export function courseOf(maze: Maze, origin: Origin = {}): Course {
  return { maze, category: categoryOf(maze, origin) };
}

function categoryOf(maze: Maze, { name, difficulty, now }: Origin): Category {
  const recipe = recipeOf(maze);
  if (recipe === undefined) {
    return name === undefined ? { kind: "unnamed", width: maze.width, height: maze.height } : { kind: "file", name };
  }
  if (now !== undefined && JSON.stringify(recipe) === JSON.stringify(recipeFor(dailyOptions(dateOf(now))))) {
    return { kind: "daily", date: dateOf(now) };
  }
  const { shape, width, height, generator, braid, weave, floors, keys, ends } = recipe;
  return {
    kind: "generated",
    shape,
    width,
    height,
    generator,
    braided: braid > 0,
    ...(weave && { woven: true }),
    ...(floors && { floors }),
    ...(keys && { keys }),
    ends,
    difficulty,
  };
}

/** Of two categories for one maze, the one that says more about it. If they say as much, the first. */
export function fullerOf(one: Category, other: Category): Category {
  const detailOf = (category: Category): number =>
    category.kind === "generated" ? (category.difficulty ? 3 : 2) : { unnamed: 0, file: 1, daily: 4 }[category.kind];
  return detailOf(other) > detailOf(one) ? other : one;
}

/** What makes other courses like this one, if its maze is generated. */
export function optionsLike({ maze, category }: Course): CourseOptions | undefined {
  const recipe = recipeOf(maze);
  if (recipe === undefined) return undefined;
  const { seed: _, ...options } = recipe;
  return { ...options, difficulty: category.kind === "generated" ? category.difficulty : undefined };
}

/** What makes a course of the next level, if there is one. */
export function optionsAbove(course: Course): CourseOptions | undefined {
  const like = optionsLike(course);
  const level = like && levelOf(like);
  return like && level !== undefined && level < LEVELS.length ? { ...like, ...LEVELS[level] } : undefined;
}
