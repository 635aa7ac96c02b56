import { generating } from "../generate/generate.ts";
import { type Recipe, wholeGrid } from "../generate/recipe.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget, Steps } from "../run/run.ts";
import { measuringDifficulty } from "./difficulty.ts";

export interface Candidate {
  readonly recipe: Recipe;
  readonly score: number;
}

/** Six digits keep a code short enough to type. */
const SEEDS = 1_000_000;

/** Large mazes get fewer candidates, so that together they have about this many positions. */
const POSITIONS_TO_TRY = 2 ** 20;
const FEWEST = 3;
const MOST = 21;

/** Mazes that differ from `recipe` only in their seed, easiest first. */
export function* rankedCandidates(recipe: Recipe, random: Xoshiro, budget: Budget): Steps<Candidate[]> {
  const { size } = wholeGrid(recipe.shape, recipe, recipe.floors);
  const count = Math.max(FEWEST, Math.min(MOST, Math.floor(POSITIONS_TO_TRY / size)));
  const candidates: Candidate[] = [];
  while (candidates.length < count) {
    const reseeded = withDrawnSeed(recipe, random);
    const difficulty = yield* measuringDifficulty(yield* generating(reseeded, budget), budget);
    candidates.push({ recipe: reseeded, score: difficulty?.score ?? 0 });
  }
  return candidates.sort((a, b) => a.score - b.score);
}

export function withDrawnSeed(recipe: Recipe, random: Xoshiro): Recipe {
  return { ...recipe, seed: random.below(SEEDS) };
}

/** Orders ranked candidates by how near they are to a rank, which runs from 0, the easiest, to 1, the hardest. */
export function nearestFirst(ranked: readonly Candidate[], rank: number): Recipe[] {
  const gap = (index: number): number => Math.abs(index - rank * (ranked.length - 1));
  return [...ranked.keys()].sort((a, b) => gap(a) - gap(b)).map((index) => ranked[index].recipe);
}
