import { type Game, isWon, type Review, type Score } from "@bearings/core/internal/game";

/** Where a win stands among those of its table. */
export interface Standing {
  /** Its rank, counted from 1. */
  readonly place: number;
  /** The number of wins in the table, including this one. */
  readonly wins: number;
  /** The highest score of any other win. */
  readonly bestOther: number | undefined;
}

export interface RaceResult {
  readonly winner: "player" | "ghost" | "neither";
  /** The difference in time, in milliseconds. */
  readonly margin: number;
}

export interface GameResult {
  readonly review: Review;
  readonly score: Score;
  readonly standing: Standing;
  /** The result against the ghost, if the ghost reached the exit. */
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
