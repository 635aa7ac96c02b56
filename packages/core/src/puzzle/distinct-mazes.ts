import { BearingsError } from "../errors/bearings-error.ts";
import { generate } from "../generate/generate.ts";
import type { Recipe } from "../generate/recipe.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { seededGenerator } from "../random/seed.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import { finish } from "../trace/run.ts";
import { nearestFirst, rankedCandidates, withDrawnSeed } from "./candidates.ts";

/** The search for one more maze gives up after this many draws, or sooner once they hold this many positions. */
const MOST_DRAWS = 2000;
const POSITIONS_TO_DRAW = 2 ** 22;

/** A maze for each recipe, no two with the same walls, all drawn from the first recipe's seed. */
export function* distinctMazes(recipes: readonly Recipe[], ranks: readonly (number | undefined)[]): Generator<Maze> {
  const random = seededGenerator(recipes[0].seed);
  const seen = new Set<number>();
  const firstUnseen = (choices: Iterable<Recipe>): Maze => {
    for (const recipe of choices) {
      const maze = generate(recipe);
      const walls = hashOfWalls(maze);
      if (seen.has(walls)) continue;
      seen.add(walls);
      return maze;
    }
    throw new BearingsError(
      "bad-argument",
      `found only ${seen.size} different ${seen.size === 1 ? "maze" : "mazes"} of this kind, not ${recipes.length}; use a larger size or a smaller count`,
    );
  };
  for (const [index, recipe] of recipes.entries()) yield firstUnseen(choicesFor(recipe, ranks[index], random));
}

/** The candidates by how well they fit the rank, and then any maze at all. Only tiny sizes get past the first. */
function* choicesFor(recipe: Recipe, rank: number | undefined, random: Xoshiro): Generator<Recipe> {
  if (rank !== undefined)
    yield* nearestFirst(
      finish((budget) => rankedCandidates(recipe, random, budget)),
      rank,
    );
  const draws = Math.min(MOST_DRAWS, Math.ceil(POSITIONS_TO_DRAW / (recipe.width * recipe.height)));
  for (let draw = 0; draw < draws; draw++) yield withDrawnSeed(recipe, random);
}

/** FNV-1a. Two mazes that collide only cost one more draw. */
function hashOfWalls(maze: Maze): number {
  return boardOf(maze).exits.reduce((hash, exits) => Math.imul(hash ^ exits, 0x01000193), 0x811c9dc5);
}
