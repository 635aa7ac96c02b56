import type { GenerateOptions } from "../generate/recipe.ts";

/** The side in tiles of levels 1, 2 and 3. */
export const LEVEL_SIDES: readonly number[] = [15, 25, 35];

/** The maze that everyone gets on a day. `date` is the UTC date, as in 2026-03-14. */
export function dailyOptions(date: string): GenerateOptions {
  return { width: 35, height: 19, generator: "wilson", ends: "farthest", seed: date };
}
