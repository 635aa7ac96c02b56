import type { Game } from "./game.ts";
import type { Review } from "./review.ts";

export const HINT_PENALTY = 50;

const ROUTE_POINTS = 600;
const PACE_POINTS = 400;
/** Taking this long for each move of the shortest route earns half of the points for pace. */
const PAR_MS_PER_MOVE = 500;

export interface Score {
  /** From 0 to 1000: `route + pace - penalty`. */
  readonly points: number;
  readonly route: number;
  readonly pace: number;
  readonly penalty: number;
  /** Three for a route within 5% of perfect without hints, two for an efficiency of 70%, one for getting out. */
  readonly stars: 1 | 2 | 3;
}

/** The score of a won game. Both parts are relative to the shortest route, so mazes of one level can be compared. */
export function scoreOf({ time, hints }: Game, { efficiency, shortest }: Review): Score {
  const par = PAR_MS_PER_MOVE * Math.max(shortest.length - 1, 1);
  const route = Math.round(ROUTE_POINTS * efficiency);
  const pace = Math.round((PACE_POINTS * par) / (par + time));
  const penalty = HINT_PENALTY * hints.length;
  const stars = efficiency >= 0.95 && hints.length === 0 ? 3 : efficiency >= 0.7 ? 2 : 1;
  return { points: Math.max(route + pace - penalty, 0), route, pace, penalty, stars };
}

/** Milliseconds as a game clock shows them, as in 1:07.4. */
export function formatClock(time: number): string {
  const tenths = Math.floor(time / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
