import { type Game, isWon, type Review, type Score } from "@bearings/core/internal/game";

/** Where a win stands among those of its table. */
export interface Standing {
  /** From 1. */
  readonly place: number;
  /** This win included. */
  readonly wins: number;
  /** The most points of any other. */
  readonly bestOther: number | undefined;
}

export interface RaceResult {
  readonly winner: "player" | "ghost" | "neither";
  /** In milliseconds. */
  readonly margin: number;
}

export interface GameResult {
  readonly review: Review;
  readonly score: Score;
  readonly standing: Standing;
  /** Against a ghost that got out. */
  readonly race: RaceResult | undefined;
  /** Why a stored score was left out of the standing. */
  readonly unranked: string | undefined;
}

/** The clock shows tenths of a second, so a smaller margin is a tie. */
const LEAST_MARGIN = 50;

export function raceResultOf(game: Game, ghost: Game | undefined): RaceResult | undefined {
  if (ghost === undefined || !isWon(ghost)) return undefined;
  const margin = Math.abs(ghost.time - game.time);
  return { winner: margin < LEAST_MARGIN ? "neither" : game.time < ghost.time ? "player" : "ghost", margin };
}
