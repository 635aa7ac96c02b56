import { BearingsError } from "../errors/bearings-error.ts";
import { generating } from "../generate/generate.ts";
import type { Recipe } from "../generate/recipe.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { seededGenerator } from "../random/seed.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import { type Budget, type Run, StepRun, type Steps } from "../run/run.ts";
import { nearestFirst, rankedCandidates, withDrawnSeed } from "./candidates.ts";

/** The search for one more maze gives up after this many draws, or sooner once they hold this many positions. */
const MOST_DRAWS = 2000;
const POSITIONS_TO_DRAW = 2 ** 22;

/** A run for each recipe, to be finished in turn. No two mazes have the same walls, and all come from the first seed. */
export function distinctMazes(recipes: readonly Recipe[], ranks: readonly (number | undefined)[]): Run<Maze>[] {
  const random = seededGenerator(recipes[0].seed);
  const seen = new Set<number>();
  function* firstUnseen(recipe: Recipe, rank: number | undefined, budget: Budget): Steps<Maze> {
    const best = rank === undefined ? [] : nearestFirst(yield* rankedCandidates(recipe, random, budget), rank);
    for (const choice of choicesFor(recipe, best, random)) {
      const maze = yield* generating(choice, budget);
      const walls = hashOfWalls(maze);
      if (seen.has(walls)) continue;
      seen.add(walls);
      return maze;
    }
    throw new BearingsError(
      "bad-argument",
      `found only ${seen.size} different ${seen.size === 1 ? "maze" : "mazes"} of this kind, not ${recipes.length}; use a larger size or a smaller count`,
    );
  }
  return recipes.map((recipe, index) => new StepRun((budget) => firstUnseen(recipe, ranks[index], budget)));
}

/** The best candidates, and then any maze at all. Only tiny sizes get past the first. */
function* choicesFor(recipe: Recipe, best: readonly Recipe[], random: Xoshiro): Generator<Recipe> {
  yield* best;
  const draws = Math.min(MOST_DRAWS, Math.ceil(POSITIONS_TO_DRAW / (recipe.width * recipe.height)));
  for (let draw = 0; draw < draws; draw++) yield withDrawnSeed(recipe, random);
}

/** FNV-1a. Two mazes that collide only cost one more draw. */
function hashOfWalls(maze: Maze): number {
  return boardOf(maze).exits.reduce((hash, exits) => Math.imul(hash ^ exits, 0x01000193), 0x811c9dc5);
}
