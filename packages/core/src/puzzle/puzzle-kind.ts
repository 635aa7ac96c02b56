import { type GenerateOptions, type Recipe, recipeFor } from "../generate/recipe.ts";
import type { ShapeName } from "../maze/shapes/registry.ts";
import type { Silhouette } from "../maze/silhouette.ts";
import { sizeLikeSquare, sizeUnderMask } from "./sizes.ts";

/** One shape, generator and mask: its recipe at each rank, from 0, the easiest, to 1, the hardest. */
export type PuzzleKind = (rank: number) => Recipe;

/** The side of a square maze at the easiest and at the hardest. */
const SIDES = { least: 10, most: 28 };
/** Fewer cells lose a mask's outline. */
const LEAST_MASKED_SIDE = 14;
/** Tiles need twice the room of cells, and would otherwise be too narrow for a pencil. */
const BLOCKS_SHARE = 0.7;

export const hasSize = ({ width, height }: GenerateOptions): boolean => width !== undefined || height !== undefined;

export interface KindOptions extends GenerateOptions {
  readonly shape: ShapeName;
  readonly mask?: Silhouette;
}

/** The size follows the rank and the aspect, unless the options give one. */
export function puzzleKind(options: KindOptions, aspect?: number): PuzzleKind {
  const { shape, mask } = options;
  const least = mask === undefined ? SIDES.least : LEAST_MASKED_SIDE;
  const recipeBySide = new Map<number, Recipe>();
  return (rank: number): Recipe => {
    const side = Math.round((least + rank * (SIDES.most - least)) * (shape === "blocks" ? BLOCKS_SHARE : 1));
    let recipe = recipeBySide.get(side);
    if (recipe === undefined) {
      const size = hasSize(options)
        ? {}
        : mask
          ? sizeUnderMask(shape, mask, side)
          : sizeLikeSquare(shape, side, aspect);
      recipe = recipeFor({ ...options, ...size });
      recipeBySide.set(side, recipe);
    }
    return recipe;
  };
}
