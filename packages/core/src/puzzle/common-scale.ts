import type { Recipe } from "../generate/recipe.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import type { Budget, Steps } from "../run/run.ts";
import { type Candidate, rankedCandidates } from "./candidates.ts";
import type { PuzzleKind } from "./puzzle-kind.ts";

/** Square roots of scores, which grow about as a maze's side does. */
interface Range {
  readonly low: number;
  readonly high: number;
}

interface Pool {
  /** From the usual score at the kind's smallest size to that at its largest. */
  readonly usual: Range;
  /** Candidates that were drawn and not yet taken. */
  candidates: Candidate[];
}

/** Over a narrower range than this, the last maze would be hardly harder than the first. */
const LEAST_SPREAD = 1.25;
/** The times that more candidates are drawn, each time larger, when none is as hard as the maze before. */
const MOST_DRAWS = 4;
const RANK_STEP = 0.1;
/** A kind that scores low may grow this far past its hardest size, to keep up with the others. */
const HIGHEST_RANK = 1.3;

/**
 * Picks mazes of several kinds so that their scores rise as the kinds take turns. At one size a honeycomb scores far
 * more than tiles do, so each kind is sized for a score, within the range that all of the kinds can reach.
 */
export class CommonScale {
  private readonly pools: ReadonlyMap<PuzzleKind, Pool>;
  private readonly shared: Range;
  private readonly random: Xoshiro;
  private lastScore = 0;

  /** Null if the kinds have too few scores in common. */
  static *measure(kinds: Iterable<PuzzleKind>, random: Xoshiro, budget: Budget): Steps<CommonScale | null> {
    const pools = new Map<PuzzleKind, Pool>();
    let [low, high] = [0, Infinity];
    for (const kind of kinds) {
      const smallest = yield* rankedCandidates(kind(0), random, budget);
      const largest = yield* rankedCandidates(kind(HIGHEST_RANK), random, budget);
      const usual = { low: rootAt(smallest, 0.5), high: rootAt(largest, 0.5) };
      pools.set(kind, { usual, candidates: smallest });
      low = Math.max(low, rootAt(smallest, 0.1));
      high = Math.min(high, usual.high);
    }
    // No kind needs to grow past its hardest size for its own sake.
    const hardest = [...pools.values()].map(({ usual }) => usual.low + (usual.high - usual.low) / HIGHEST_RANK);
    high = Math.min(high, Math.max(...hardest));
    return high > LEAST_SPREAD * low ? new CommonScale(pools, { low, high }, random) : null;
  }

  private constructor(pools: ReadonlyMap<PuzzleKind, Pool>, shared: Range, random: Xoshiro) {
    this.pools = pools;
    this.shared = shared;
    this.random = random;
  }

  /** The next maze: the nearest to the score for `rank`, of those that are no easier than the one before. */
  *pick(kind: PuzzleKind, rank: number, budget: Budget): Steps<Recipe> {
    const pool = this.pools.get(kind) as Pool;
    const { usual } = pool;
    const wanted = this.shared.low + rank * (this.shared.high - this.shared.low);
    const ownRank = (HIGHEST_RANK * (wanted - usual.low)) / Math.max(usual.high - usual.low, 1);
    const isNoEasier = ({ score }: Candidate): boolean => score >= this.lastScore;

    let drawn: Candidate[] = [];
    for (let draw = 0; draw < MOST_DRAWS && !drawn.some(isNoEasier); draw++) {
      const recipe = kind(Math.max(0, Math.min(HIGHEST_RANK, ownRank + draw * RANK_STEP)));
      drawn = yield* rankedCandidates(recipe, this.random, budget);
    }
    const gap = ({ score }: Candidate): number => Math.abs(Math.sqrt(score) - wanted);
    const fitting = [...drawn, ...pool.candidates].filter(isNoEasier).sort((a, b) => gap(a) - gap(b));
    const [best = drawn[drawn.length - 1], ...others] = fitting;
    pool.candidates = others;
    this.lastScore = Math.max(this.lastScore, best.score);
    return best.recipe;
  }
}

const rootAt = (ranked: readonly Candidate[], rank: number): number =>
  Math.sqrt(ranked[Math.round(rank * (ranked.length - 1))].score);
