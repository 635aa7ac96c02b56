import { type Game, isWon, moveAt, movesOf } from "@bearings/core/internal/game";
import { Timeline, type Track } from "../time/timeline.ts";

/** A recorded game along its own clock, in milliseconds. */
export class Replay implements Track {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly length: number;
  readonly isComplete = true;
  /**
   * The game with at least a millisecond between moves. In the original, the moves of a run have the same time, and so
   * do the start and move 1.
   */
  private readonly spread: Game;

  /** `speed` is a multiple of the game's own speed. */
  constructor(game: Game, speed: number = 1) {
    const times = [0];
    for (const time of game.times.slice(1)) times.push(Math.max(time, times[times.length - 1] + 1));
    this.game = game;
    this.spread = { ...game, times };
    this.length = Math.max(game.time, times[times.length - 1]);
    this.timeline = new Timeline(this, 1000 * speed);
  }

  /** How many moves have been shown. */
  get move(): number {
    return moveAt(this.spread, this.timeline.time);
  }

  get isWon(): boolean {
    return isWon(this.game) && this.move === movesOf(this.game);
  }

  /** What the game's clock showed at a time of the track. */
  clockAt(time: number): number {
    return Math.min(time, this.game.time);
  }

  seek(): boolean {
    return true;
  }

  stepFrom(time: number, direction: 1 | -1): number {
    const move = moveAt(this.spread, time) + direction;
    return move < 0 ? 0 : (this.spread.times[move] ?? this.length);
  }
}
