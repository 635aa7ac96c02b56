import type { Maze, Point } from "@bearings/core";
import {
  type Game,
  isWon,
  movesOf,
  newGame,
  runTo,
  stepTo,
  takeHint,
  waitUntil,
  wayOnward,
  wayTowards,
} from "@bearings/core/internal/game";
import { Observable } from "@bearings/view-models";
import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";

/** After a longer gap between frames, as in a hidden tab, the clock carries on where it was. */
const LONGEST_FRAME = 1000;
/** In each frame the bear covers this share of what is left of a run, and at least one move. */
const CATCH_UP = 1 / 12;

let matchCount = 0;

/** A game in progress, with the clock that core's rules leave to the app. It runs from the first move, while shown. */
export class Match extends Observable {
  readonly id = matchCount++;
  game: Game;
  /** The move that is on screen. It trails the game's during a run, so that the bear is seen to take the bends. */
  shownMove: number;
  time: number;
  private lastFrame: number | undefined;

  constructor(game: Game) {
    super();
    this.game = game;
    this.shownMove = movesOf(game);
    this.time = game.time;
  }

  static begin(maze: Maze, hasFog: boolean): Match {
    return new Match(newGame(maze, hasFog));
  }

  /** The game with its clock up to date, as it is saved. */
  get snapshot(): Game {
    return waitUntil(this.game, this.time);
  }

  get isOver(): boolean {
    return isWon(this.game) && this.shownMove === movesOf(this.game);
  }

  steer(heading: Point, gait: "step" | "run"): void {
    this.play((gait === "run" ? runTo : stepTo)(this.game, wayTowards(this.game, heading), this.time));
  }

  runOnward(): void {
    this.play(runTo(this.game, wayOnward(this.game), this.time));
  }

  hint(): void {
    this.play(takeHint(this.game, this.time));
  }

  pause(): void {
    this.lastFrame = undefined;
    this.shownMove = movesOf(this.game);
    stopFrames(this.tick);
  }

  private play(next: Game): void {
    if (next === this.game) return;
    this.game = next;
    everyFrame("advance", this.tick);
    this.changed();
  }

  private readonly tick: FrameTask = (_deadline, now) => {
    const { game, shownMove } = this;
    const tenths = Math.floor(this.time / 100);
    this.time = isWon(game) ? game.time : this.time + Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME);
    this.lastFrame = now;
    this.shownMove += Math.ceil((movesOf(game) - shownMove) * CATCH_UP);
    if (this.shownMove !== shownMove || Math.floor(this.time / 100) !== tenths) this.changed();
    return !this.isOver;
  };
}
