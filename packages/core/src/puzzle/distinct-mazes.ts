import { BearingsError } from "../errors/bearings-error.ts";
import { makingNotice } from "../errors/sentences.ts";
import { generating } from "../generate/generate.ts";
import type { Recipe } from "../generate/recipe.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget, Steps } from "../run/run.ts";
import { withDrawnSeed } from "./candidates.ts";

/** The search for one more maze gives up after this many draws, or sooner once they hold this many positions. */
const MOST_DRAWS = 2000;
const POSITIONS_TO_DRAW = 2 ** 22;

/** Makes `count` mazes, one at a time, of which no two have the same walls. */
export class DistinctMazes {
  private readonly count: number;
  private readonly random: Xoshiro;
  private readonly seen: Set<number> = new Set();

  constructor(count: number, random: Xoshiro) {
    this.count = count;
    this.random = random;
  }

  /** The first of `preferred` that is new, or else any new maze that differs from `recipe` only in its seed. */
  *next(recipe: Recipe, preferred: readonly Recipe[], budget: Budget): Steps<Maze> {
    for (const choice of choicesFor(recipe, preferred, this.random)) {
      const maze = yield* generating(choice, budget);
      const walls = hashOfWalls(maze);
      if (this.seen.has(walls)) continue;
      this.seen.add(walls);
      return maze;
    }
    const [found, count] = [this.seen.size, this.count];
    throw new BearingsError("bad-argument", makingNotice("too-few-different-mazes", { found, count }));
  }
}

/** Only tiny sizes get past the first. */
function* choicesFor(recipe: Recipe, preferred: readonly Recipe[], random: Xoshiro): Generator<Recipe> {
  yield* preferred;
  const draws = Math.min(MOST_DRAWS, Math.ceil(POSITIONS_TO_DRAW / (recipe.width * recipe.height)));
  for (let draw = 0; draw < draws; draw++) yield withDrawnSeed(recipe, random);
}

/** FNV-1a. Two mazes that collide only cost one more draw. */
function hashOfWalls(maze: Maze): number {
  return boardOf(maze).exits.reduce((hash, exits) => Math.imul(hash ^ exits, 0x01000193), 0x811c9dc5);
}
