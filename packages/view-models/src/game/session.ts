import type { Maze } from "@bearings/core";
import {
  type Category,
  type CompassPoint,
  canBeWon,
  fingerprintOf,
  type Game,
  isWon,
  moveAt,
  movesOf,
  newGame,
  reviewOf,
  runTo,
  type SavedGame,
  scoreOf,
  stepTo,
  takeHint,
  waitUntil,
  wayByCompass,
  wayByStairs,
  wayOnward,
} from "@bearings/core/internal/game";
import { boardOf, endsOf, NONE } from "@bearings/core/internal/maze";
import { Observable } from "../observable.ts";
import type { FoundGame, GameArchive, SaveSlot } from "./archive.ts";
import type { Course } from "./course.ts";
import { categoryAmong, type Table, winsIn } from "./ranking.ts";
import { type GameResult, raceResultOf } from "./result.ts";

/** One move, or on round the bends to the next junction. */
export type Gait = "step" | "run";

export interface SessionOptions {
  /** Where the game is stored already: as a save or, if it is won, as a score. */
  readonly storedAs?: string;
  /** Save it on leaving even before its first move, as for a maze that came through a pipe. */
  readonly keepsUnbegun?: boolean;
  /** The game that `goBack` returns to. */
  readonly earlier?: FoundGame;
}

/** One try at the maze. */
interface Attempt {
  game: Game;
  readonly ghost: Game | undefined;
  readonly slot: SaveSlot;
  readonly keepsUnbegun: boolean;
  /** Whether it has moves or hints that the archive has not been given. */
  isUnsaved: boolean;
  result?: GameResult;
  winId?: string;
}

/** The clock shows tenths of a second. */
const CLOCK_MS = 100;
const LEAST_SAVE_INTERVAL_MS = 500;
/** A save holds the whole maze and every move. Saving this many for each millisecond of play goes unnoticed. */
const POSITIONS_SAVED_A_MS = 200;

export const isBegun = (game: Game): boolean => movesOf(game) > 0 || game.hints.length > 0;

/** Whether some ways lie between the four arrows. */
export const hasSlants = (maze: Maze): boolean => !boardOf(maze).grid.isSquare;

function attemptOf({ save: { game, ghost }, storedAs }: FoundGame, keepsUnbegun: boolean = false): Attempt {
  const [saveId, winId] = isWon(game) ? [undefined, storedAs] : [storedAs, undefined];
  const slot = { id: saveId, moves: movesOf(game) };
  return { game, ghost, slot, winId, keepsUnbegun, isUnsaved: isBegun(game) && storedAs === undefined };
}

/** Why a maze cannot be played from its start, if it cannot. */
export function obstacleToPlay(maze: Maze): "start-in-wall" | "already-won" | "no-route" | undefined {
  if (!boardOf(maze).isFloor(endsOf(maze).start)) return "start-in-wall";
  const game = newGame(maze);
  if (isWon(game)) return "already-won";
  // A generated maze always has a route, and looking for it would read all of a huge one.
  return maze.code !== undefined || canBeWon(game) ? undefined : "no-route";
}

/**
 * A person playing one maze: the game in play with its clock and ghost, and then its result.
 *
 * The game is saved as it goes. Whatever begins another (a restart, fog, a race) first saves this one, which `goBack`
 * takes up again.
 */
export class GameSession extends Observable implements Course {
  readonly category: Category;
  readonly archive: GameArchive;
  /** The clock waits for the first move, in a resumed game too. */
  isRunning = false;
  /** The points to beat. */
  best: number | undefined = undefined;
  private attempt: Attempt;
  private earlier: Attempt | undefined = undefined;
  /** Finer than the game's whole milliseconds. */
  private clock = 0;
  private savedAt = -Infinity;

  constructor(archive: GameArchive, save: SavedGame, { storedAs, keepsUnbegun, earlier }: SessionOptions = {}) {
    super();
    this.category = categoryAmong(archive.scores(), save.category, fingerprintOf(save.game.maze));
    this.archive = archive;
    this.attempt = attemptOf({ save, storedAs }, keepsUnbegun);
    this.earlier = earlier && attemptOf(earlier);
    this.takeUp(this.attempt);
  }

  get game(): Game {
    return this.attempt.game;
  }

  get maze(): Maze {
    return this.game.maze;
  }

  get ghost(): Game | undefined {
    return this.attempt.ghost;
  }

  /** Once the game is won. */
  get result(): GameResult | undefined {
    return this.attempt.result;
  }

  /** The same for as long as one try lasts, so that a view knows when to start its picture afresh. */
  get attemptKey(): object {
    return this.attempt;
  }

  /** The game in play, and where it is stored. */
  get current(): FoundGame {
    return this.asFound(this.attempt);
  }

  /** The game that `goBack` returns to, and where it is stored. */
  get putAside(): FoundGame | undefined {
    return this.earlier && this.asFound(this.earlier);
  }

  /** Where a win of this game is ranked. */
  get table(): Table {
    return { category: this.category, fingerprint: fingerprintOf(this.maze), fog: this.game.hasFog };
  }

  /** A recording's clock starts with its first move, so the ghost waits for the player's. */
  get ghostPosition(): number | undefined {
    const { game, ghost } = this;
    return ghost?.path[isBegun(game) ? moveAt(ghost, game.time) : 0];
  }

  /** Whether one-way moves have left the player where no way leads to a goal. */
  get isTrapped(): boolean {
    return !boardOf(this.maze).isReversible && !canBeWon(this.game);
  }

  /** Towards a neighbouring position. NONE, or any that cannot be reached, does nothing. */
  move(way: number, gait: Gait): void {
    this.play((gait === "run" ? runTo : stepTo)(this.game, way, this.clock));
  }

  /** As an arrow key or a button of the pad does. */
  steer(point: CompassPoint, gait: Gait): void {
    this.move(wayByCompass(this.game, point), gait);
  }

  /** Takes the stairs under the player, up (1) or down (-1). */
  climb(rise: 1 | -1): void {
    this.move(wayByStairs(this.game, rise), "step");
  }

  /** Runs on, or back out of a dead end. False where there is a choice of ways. */
  runOnward(): boolean {
    const way = wayOnward(this.game);
    this.move(way, "run");
    return way !== NONE;
  }

  hint(): void {
    this.play(takeHint(this.game, this.clock));
  }

  /** Some milliseconds have passed with the game in front of the player. */
  tick(elapsed: number): void {
    if (!this.isRunning) return;
    this.clock += elapsed;
    if (this.isSaveDue) this.save();
    if (Math.floor(this.clock / CLOCK_MS) === Math.floor(this.game.time / CLOCK_MS)) return;
    this.attempt.game = waitUntil(this.game, this.clock);
    this.changed();
  }

  restart(): void {
    this.begin(newGame(this.maze, this.game.hasFog), this.ghost);
  }

  /** Fog holds for a whole game, so changing it begins another. */
  setFog(hasFog: boolean): void {
    if (hasFog !== this.game.hasFog) this.begin(newGame(this.maze, hasFog), this.ghost);
  }

  /** Races a game of this maze, in the fog that it had. */
  race(ghost: Game): void {
    this.begin(newGame(this.maze, ghost.hasFog), ghost);
  }

  /** Plays on from an unfinished recording of this maze. */
  continueFrom(game: Game): void {
    this.replaceWith({
      game,
      ghost: undefined,
      slot: { id: undefined, moves: 0 },
      keepsUnbegun: false,
      isUnsaved: false,
    });
  }

  /** Returns to the game that was last put aside. The one in play is put aside in its turn. */
  goBack(): void {
    const { earlier } = this;
    this.earlier = undefined;
    if (earlier !== undefined) this.replaceWith(this.latestStateOf(earlier));
  }

  /** Takes up the moves that another window has added to this game. */
  catchUp(): void {
    const latest = this.latestStateOf(this.attempt);
    if (latest !== this.attempt) this.takeUp(latest);
  }

  /** Saves what is unsaved. Call it whenever the ticks are about to stop. */
  flush(): void {
    const hasClockRun = this.isRunning && this.clock > this.savedAt;
    if (this.attempt.isUnsaved || hasClockRun) this.save();
  }

  /** The player looks away. The clock waits for the next move. */
  pause(): void {
    this.flush();
    this.isRunning = false;
  }

  /** The player goes elsewhere. Returns whether everything is kept, this game and any before it. */
  leave(): boolean {
    const isWorthKeeping = !isWon(this.game) && (isBegun(this.game) || this.attempt.keepsUnbegun);
    this.isRunning = false;
    // A game that is saved already is saved again, so that it is the one which was saved last.
    if (isWorthKeeping) this.save();
    if (isWorthKeeping) this.archive.record(this.game);
    return this.archive.retry();
  }

  private asFound({ game, ghost, slot, winId }: Attempt): FoundGame {
    return { save: { category: this.category, game, ghost }, storedAs: winId ?? slot.id };
  }

  private latestStateOf(attempt: Attempt): Attempt {
    const sequel = attempt.winId === undefined ? this.archive.sequelOf(this.asFound(attempt)) : undefined;
    return sequel === undefined ? attempt : attemptOf(sequel);
  }

  private get isSaveDue(): boolean {
    const size = boardOf(this.maze).grid.size + 4 * movesOf(this.game);
    const interval = Math.max(LEAST_SAVE_INTERVAL_MS, size / POSITIONS_SAVED_A_MS);
    return this.attempt.isUnsaved && this.clock - this.savedAt >= interval;
  }

  private play(next: Game): void {
    if (next === this.game) return;
    this.attempt.game = next;
    this.attempt.isUnsaved = true;
    this.isRunning = !isWon(next);
    if (isWon(next)) this.win();
    else if (this.isSaveDue) this.save();
    this.changed();
  }

  private save(): void {
    const { attempt, category } = this;
    attempt.game = waitUntil(attempt.game, this.clock);
    attempt.isUnsaved = false;
    this.savedAt = this.clock;
    this.archive.save(attempt.slot, { category, game: attempt.game, ghost: attempt.ghost });
  }

  private win(): void {
    const { attempt, archive, table, game } = this;
    const review = reviewOf(game);
    const score = scoreOf(game, review);
    const figures = { points: score.points, stars: score.stars, moves: review.moves, time: game.time };
    const id = attempt.winId ?? archive.addWin(attempt.slot, game, { ...table, ...figures, hints: game.hints.length });
    attempt.winId = id;
    archive.record(game);

    const scores = archive.scores();
    const wins = winsIn(scores, scores.find((score) => score.id === id)?.item ?? table);
    const standing = {
      place: 1 + wins.findIndex((win) => win.id === id),
      wins: wins.length,
      bestOther: wins.find((win) => win.id !== id)?.item.points,
    };
    const unranked = scores.find(({ problem }) => problem !== undefined)?.problem;
    attempt.isUnsaved = false;
    attempt.result = { review, score, standing, race: raceResultOf(game, attempt.ghost), unranked };
  }

  private begin(game: Game, ghost: Game | undefined): void {
    // Before the first move there is nothing to put aside, so the new game simply takes the old one's place.
    const { slot, keepsUnbegun } = isBegun(this.game)
      ? { slot: { id: undefined, moves: 0 }, keepsUnbegun: false }
      : this.attempt;
    this.replaceWith({ game, ghost, slot, keepsUnbegun, isUnsaved: slot.id !== undefined });
  }

  private replaceWith(next: Attempt): void {
    this.flush();
    if (isBegun(this.game)) this.earlier = this.attempt;
    this.takeUp(next);
  }

  private takeUp(attempt: Attempt): void {
    const { game } = attempt;
    this.attempt = attempt;
    this.clock = game.time;
    this.savedAt = -Infinity;
    this.isRunning = false;
    if (isWon(game) && attempt.result === undefined) this.win();
    this.best = winsIn(this.archive.scores(), this.table)[0]?.item.points;
    this.changed();
  }
}
