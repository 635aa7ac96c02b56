import { type Game, movesOf, type Review, reviewOf, type Score, scoreOf } from "@bearings/core/internal/game";
import type { Recorder } from "../../store/recorder.ts";
import { newId, problemOf } from "../../store/shelf.ts";
import { byRank, type Save, type Win } from "../../store/store.ts";
import type { Host } from "../screen.ts";

export interface Outcome {
  readonly review: Review;
  readonly score: Score;
  /** The earlier wins of the same kind, best first. */
  readonly rivals: readonly Win[];
  /** From 1. */
  readonly place: number;
  readonly problem: string | undefined;
}

/** Keeps what a run of games leaves behind. Nothing that goes wrong with a file is thrown: it comes back as a message. */
export class Keeper {
  private readonly host: Host;
  private readonly recorder: Recorder | undefined;
  /** The save that the game in play came from. */
  private saveId: string | undefined;
  private isFirstGame = true;

  constructor(host: Host, { recorder, saveId }: { recorder?: Recorder; saveId?: string } = {}) {
    this.host = host;
    this.recorder = recorder;
    this.saveId = saveId;
  }

  /** The wins that a game would be ranked among, best first, and the first score file that could not be read. */
  standings(title: string, game: Game): { wins: Win[]; problem: string | undefined } {
    const entries = this.host.store.scores.readAll();
    const wins = entries
      .flatMap(({ item }) => (item?.title === title && item.fog === game.hasFog ? item : []))
      .sort(byRank);
    return { wins, problem: entries.find(({ problem }) => problem !== undefined)?.problem };
  }

  /** Saves an unfinished game. One that was dealt after another and never begun is not worth coming back to. */
  leave(save: Save): string | undefined {
    if (movesOf(save.game) === 0 && !this.isFirstGame) return undefined;
    const id = newId();
    const problem = problemOf(() => this.host.store.saves.add(save, id));
    if (problem === undefined) {
      this.dropSave();
      this.saveId = id;
      this.host.farewell("Game saved. Resume it with: bearings play --continue");
    }
    const recordingProblem = this.record(save.game);
    return problem ?? recordingProblem;
  }

  /** The game in play is set aside for another, and keeps any save that it has. */
  moveOn(): void {
    this.saveId = undefined;
    this.isFirstGame = false;
  }

  win(title: string, game: Game): Outcome {
    const { scores, replays } = this.host.store;
    const review = reviewOf(game);
    const score = scoreOf(game, review);
    const { wins: rivals, problem: readingProblem } = this.standings(title, game);
    const win: Win = {
      title,
      fog: game.hasFog,
      date: new Date().toISOString(),
      points: score.points,
      stars: score.stars,
      moves: review.moves,
      time: game.time,
      hints: game.hints.length,
    };
    const id = newId();
    const writingProblem = problemOf(() => {
      scores.add(win, id);
      replays.add(game, id);
      this.dropSave();
    });
    const recordingProblem = this.record(game);
    this.moveOn();
    const unkept = writingProblem ?? recordingProblem;
    const problem = unkept ? `Not kept: ${unkept}` : readingProblem && `Left out of the ranking: ${readingProblem}`;
    if (problem) this.host.farewell(problem);
    return { review, score, rivals, place: 1 + rivals.filter((rival) => byRank(rival, win) < 0).length, problem };
  }

  private record(game: Game): string | undefined {
    const { recorder } = this;
    if (recorder === undefined) return undefined;
    const problem = problemOf(() => recorder.keep(game));
    if (problem === undefined) this.host.farewell(`Recorded in ${recorder.path}`);
    return problem;
  }

  /** A save that cannot be removed is only clutter. */
  private dropSave(): void {
    const { saveId } = this;
    if (saveId !== undefined) problemOf(() => this.host.store.saves.remove(saveId));
  }
}
