import type { GenerateOptions, Recipe } from "../generate/recipe.ts";

/** The size in tiles of each floor of a level. `floors` is absent for one, and `keys` for none. */
export type Level = Pick<Recipe, "width" | "height" | "floors" | "keys">;

/** Level 1 first. Scores are ranked by these, so they never change. */
export const LEVELS: readonly Level[] = [
  { width: 15, height: 15 },
  { width: 25, height: 25 },
  { width: 35, height: 35 },
  { width: 21, height: 21, floors: 2, keys: 2 },
  { width: 21, height: 21, floors: 3, keys: 4 },
];

/** From 1, or undefined for a maze that is none of the levels. */
export function levelOf(maze: Level & Pick<Recipe, "shape">): number | undefined {
  const traits = ["width", "height", "floors", "keys"] as const;
  const index = LEVELS.findIndex((level) => traits.every((trait) => level[trait] === maze[trait]));
  return maze.shape === "blocks" && index !== -1 ? index + 1 : undefined;
}

/** The maze that everyone gets on a day. `date` is the UTC date, as in 2026-03-14. */
export function dailyOptions(date: string): GenerateOptions {
  return { width: 35, height: 19, generator: "wilson", ends: "farthest", seed: date };
}
