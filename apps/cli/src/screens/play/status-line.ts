import type { Point } from "@bearings/core";
import { formatClock, type Game, isWon, movesOf, playerOf } from "@bearings/core/internal/game";
import { boardOf, pointOf } from "@bearings/core/internal/maze";
import { count, number } from "@bearings/core/internal/run";

export interface Status {
  readonly game: Game;
  readonly ghost: Game | undefined;
  /** The points to beat. */
  readonly best: number | undefined;
  readonly isRunning: boolean;
  readonly showsExit: boolean;
}

/** What a player most needs to know just now. */
export function statusLine({ game, ghost, best, isRunning, showsExit }: Status): string {
  const parts = showsExit ? [] : [bearing(game)];
  if (!isRunning) parts.push(movesOf(game) === 0 ? "Take P to E." : "Move to play on.");
  if (ghost !== undefined && isWon(ghost)) {
    parts.push(`The ghost ${game.time < ghost.time ? "gets" : "got"} out at ${formatClock(ghost.time)}.`);
  } else if (best !== undefined) {
    parts.push(`Best: ${count(best, "point")}.`);
  }
  return parts.join(" ");
}

/** The way to the nearest exit as the crow flies. */
function bearing(game: Game): string {
  const here = pointOf(boardOf(game.maze).grid, playerOf(game));
  const distanceTo = (goal: Point): number => Math.hypot(goal.x - here.x, goal.y - here.y);
  const { x, y } = game.maze.goals.reduce((best, goal) => (distanceTo(goal) < distanceTo(best) ? goal : best));
  const leg = (offset: number, less: string, more: string): string[] =>
    offset === 0 ? [] : [`${number(Math.abs(offset))} ${offset < 0 ? less : more}`];
  return `Exit: ${[...leg(x - here.x, "left", "right"), ...leg(y - here.y, "up", "down")].join(", ")}.`;
}
