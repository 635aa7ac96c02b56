import type { GenerateOptions, Recipe } from "../generate/recipe.ts";

/** The side in tiles of levels 1, 2 and 3. */
export const LEVEL_SIDES: readonly number[] = [15, 25, 35];

/** From 1, or undefined for a maze of any other shape or size. */
export function levelOf({ shape, width, height }: Pick<Recipe, "shape" | "width" | "height">): number | undefined {
  return shape === "blocks" && width === height && LEVEL_SIDES.includes(width)
    ? LEVEL_SIDES.indexOf(width) + 1
    : undefined;
}

export function levelSize(level: number): Pick<Recipe, "width" | "height"> {
  return { width: LEVEL_SIDES[level - 1], height: LEVEL_SIDES[level - 1] };
}

/** The maze that everyone gets on a day. `date` is the UTC date, as in 2026-03-14. */
export function dailyOptions(date: string): GenerateOptions {
  return { width: 35, height: 19, generator: "wilson", ends: "farthest", seed: date };
}
