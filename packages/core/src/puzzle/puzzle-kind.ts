import { checkRange } from "../errors/checks.ts";
import { type GenerateOptions, type Recipe, recipeFor } from "../generate/recipe.ts";
import { MAX_FLOORS } from "../maze/floors.ts";
import { MAX_KEYS } from "../maze/keys.ts";
import type { ShapeName } from "../maze/shapes/registry.ts";
import type { Silhouette } from "../maze/silhouette.ts";
import { sizeLikeSquare, sizeUnderMask } from "./sizes.ts";

/** One shape, generator and mask: its recipe at each rank, from 0, the easiest, to 1, the hardest. */
export type PuzzleKind = (rank: number) => Recipe;

/** The side of a square maze at the easiest and at the hardest. */
const SIDES = { least: 10, most: 28 };
/** Fewer cells lose a mask's outline. */
const LEAST_MASKED_SIDE = 14;
/** Each key needs a side passage of its own, so many keys need a larger maze. */
const SIDE_PER_KEY = 2;
/** The letter on a key must stay large enough to read. The detours make up for the smaller size. */
const MOST_SIDE_WITH_KEYS = 22;
/** However many floors there are, each keeps this side. */
const LEAST_FLOOR_SIDE = 4;
const LEAST_MASKED_FLOOR_SIDE = 9;
/** The room for labels and arrows between two rows of floors, as a share of the width of a row. */
const BETWEEN_ROWS = 0.12;
/** Tiles need twice the room of cells, and would otherwise be too narrow for a pencil. */
const BLOCKS_SHARE = 0.7;

export const hasSize = ({ width, height }: GenerateOptions): boolean => width !== undefined || height !== undefined;

export interface KindOptions extends GenerateOptions {
  readonly shape: ShapeName;
  readonly mask?: Silhouette;
}

/** The size follows the rank and the aspect, unless the options give one. Floors share the cells of one maze. */
export function puzzleKind(options: KindOptions, aspect?: number): PuzzleKind {
  const { shape, mask } = options;
  const floors = checkRange("floors", options.floors ?? 1, 1, MAX_FLOORS);
  const keys = checkRange("keys", options.keys ?? 0, 0, MAX_KEYS);
  const least = Math.max(mask === undefined ? SIDES.least : LEAST_MASKED_SIDE, SIDE_PER_KEY * keys);
  const most = keys > 0 ? MOST_SIDE_WITH_KEYS : SIDES.most;
  const floorAspect = aspect === undefined || mask !== undefined ? 1 : aspectOfFloor(aspect, floors);
  const share = Math.sqrt(oblongness(mask === undefined ? (aspect ?? 1) : 1) / oblongness(floorAspect) / floors);
  const leastOfFloor = mask === undefined ? LEAST_FLOOR_SIDE : LEAST_MASKED_FLOOR_SIDE;
  const recipeBySide = new Map<number, Recipe>();
  return (rank: number): Recipe => {
    const whole = (least + rank * (most - least)) * (shape === "blocks" ? BLOCKS_SHARE : 1);
    const side = Math.round(Math.max(whole * share, leastOfFloor));
    let recipe = recipeBySide.get(side);
    if (recipe === undefined) {
      const size = hasSize(options)
        ? {}
        : mask
          ? sizeUnderMask(shape, mask, side)
          : sizeLikeSquare(shape, side, floorAspect);
      recipe = recipeFor({ ...options, ...size });
      recipeBySide.set(side, recipe);
    }
    return recipe;
  };
}

/** The longer side over the shorter. */
const oblongness = (aspect: number): number => Math.max(aspect, 1 / aspect);

/** The aspect of each floor, when floors fill a room in rows. It prefers squarer floors, and rows without gaps. */
function aspectOfFloor(aspect: number, floors: number): number {
  const layouts = Array.from({ length: floors }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(floors / (index + 1))];
    const each = ((aspect - BETWEEN_ROWS * (rows - 1)) * columns) / rows;
    return { each, penalty: each > 0 ? oblongness(each) * (1 + columns * rows - floors) : Infinity };
  });
  return layouts.reduce((best, layout) => (layout.penalty < best.penalty ? layout : best)).each;
}
