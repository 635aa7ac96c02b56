import { checkChoice, checkOptions, checkRange, checkWhole } from "../errors/checks.ts";
import { GENERATE_OPTIONS, type GenerateOptions, type Recipe, recipeFor } from "../generate/recipe.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { createGrid, SHAPE_NAMES } from "../maze/shapes/registry.ts";
import { silhouetteOf } from "../maze/silhouette.ts";
import type { Run } from "../run/run.ts";
import { difficultyOf } from "./difficulty.ts";
import { distinctMazes } from "./distinct-mazes.ts";
import { DIFFICULTY_LEVELS, type DifficultyLevel, RANK_OF_LEVEL } from "./generate-puzzle.ts";
import { sizeLikeSquare, sizeUnderMask } from "./sizes.ts";

export type SetDifficulty = DifficultyLevel | "rising";

export const SET_DIFFICULTIES: readonly SetDifficulty[] = [...DIFFICULTY_LEVELS, "rising"];
export const MAX_PUZZLES = 1000;
export const DEFAULT_PUZZLE_COUNT = 12;

/** As for `generate`, but the default shape is `square`. */
export interface PuzzleSetOptions extends GenerateOptions {
  readonly count?: number;
  /** It also sets the size, unless one is given. Default: `medium` without a size, and no choosing with one. */
  readonly difficulty?: SetDifficulty;
}

export interface Puzzle {
  readonly maze: Maze;
  readonly level?: DifficultyLevel;
}

/** Mazes that are made one at a time, so that a caller can show progress or stop. */
export interface PuzzleSet {
  readonly count: number;
  /** Of all the mazes together, known before any is made. */
  readonly positions: number;
  /** A run for each maze, to be finished in turn. The mazes all differ, and the same options give the same ones. */
  runs(): Pick<Run<Maze>, "advance">[];
  /** Puts those mazes in their order, and names their levels. */
  arrange(mazes: readonly Maze[]): Puzzle[];
}

/** The side of a square maze at the easiest and at the hardest. */
const SIDES = { least: 10, most: 28 };
/** Fewer cells lose a mask's outline. */
const LEAST_MASKED_SIDE = 14;
/** Tiles need twice the room of cells, and would otherwise be too narrow for a pencil. */
const BLOCKS_SHARE = 0.7;

/** Checks the options and settles every size. */
export function planPuzzles(options: PuzzleSetOptions): PuzzleSet {
  checkOptions(options, [...GENERATE_OPTIONS, "count", "difficulty"]);
  const isSized = options.width !== undefined || options.height !== undefined;
  const {
    count = DEFAULT_PUZZLE_COUNT,
    difficulty = isSized ? undefined : "medium",
    shape = "square",
    ...rest
  } = options;
  checkRange("count", checkWhole("count", count, 1), 1, MAX_PUZZLES);
  checkChoice("shape", shape, SHAPE_NAMES);
  if (difficulty !== undefined) checkChoice("difficulty", difficulty, SET_DIFFICULTIES);
  const mask = rest.mask && silhouetteOf(rest.mask);

  const recipeBySide = new Map<number, Recipe>();
  const recipeAt = (rank: number): Recipe => {
    const least = mask === undefined ? SIDES.least : LEAST_MASKED_SIDE;
    const side = Math.round((least + rank * (SIDES.most - least)) * (shape === "blocks" ? BLOCKS_SHARE : 1));
    let recipe = recipeBySide.get(side);
    if (recipe === undefined) {
      const size = isSized ? {} : mask ? sizeUnderMask(shape, mask, side) : sizeLikeSquare(shape, side);
      recipe = recipeFor({ ...rest, shape, mask, ...size });
      recipeBySide.set(side, recipe);
    }
    return recipe;
  };
  const ranks = Array.from({ length: count }, (_, index) =>
    difficulty === "rising" ? index / Math.max(count - 1, 1) : difficulty && RANK_OF_LEVEL[difficulty],
  );
  const recipes = ranks.map((rank) => recipeAt(rank ?? 0));

  return {
    count,
    positions: recipes.reduce((sum, { width, height }) => sum + createGrid(shape, width, height).size, 0),
    runs: () => distinctMazes(recipes, ranks),
    arrange: (mazes) =>
      difficulty === "rising" ? inRisingOrder(mazes) : mazes.map((maze) => ({ maze, level: difficulty })),
  };
}

/** Mazes that exist already, in the order given or from the easiest up. */
export function givenPuzzles(mazes: readonly Maze[], isRising: boolean): PuzzleSet {
  return {
    count: checkRange("the number of mazes", mazes.length, 1, MAX_PUZZLES),
    positions: mazes.reduce((sum, maze) => sum + boardOf(maze).grid.size, 0),
    runs: () => mazes.map((maze) => ({ advance: (): Maze => maze })),
    arrange: (made) => (isRising ? byScore(made) : made).map((maze) => ({ maze })),
  };
}

function byScore(mazes: readonly Maze[]): Maze[] {
  const scored = mazes.map((maze) => ({ maze, score: difficultyOf(maze)?.score ?? Number.MAX_VALUE }));
  return scored.sort((a, b) => a.score - b.score).map(({ maze }) => maze);
}

/** A third of the mazes bears the name of each level. */
function inRisingOrder(mazes: readonly Maze[]): Puzzle[] {
  return byScore(mazes).map((maze, index) => ({
    maze,
    level: DIFFICULTY_LEVELS[Math.floor((3 * (index + 0.5)) / mazes.length)],
  }));
}
