import { BearingsError } from "@bearings/core";
import { carriesOn, type Game, isWon, movesOf, type SavedGame, type Win } from "@bearings/core/internal/game";
import { Observable } from "../observable.ts";
import { type Course, fullerOf } from "./course.ts";

/** What is stored under an id, or in the app's words why it cannot be read. */
export type Stored<Item> =
  | { readonly id: string; readonly item: Item; readonly problem?: undefined }
  | { readonly id: string; readonly item?: undefined; readonly problem: string };

/** A game from storage, with the id of its save or, if it is won, of its score. */
export interface FoundGame {
  readonly save: SavedGame;
  readonly storedAs: string | undefined;
}

/** Where an app keeps games: files, or a browser's storage. A write that fails throws a BearingsError in the app's words. */
export interface GameStorage {
  addSave(id: string, save: SavedGame): void;
  removeSave(id: string): void;
  /** A second call with the same id, after a failure, must do no harm. */
  addWin(id: string, win: Win, game: Game): void;
  scores(): Stored<Win>[];
  /** Whether a save or a score has this id. */
  has(id: string): boolean;
  /** The saved and the won games on a maze, newest first. One that cannot be read is passed over. */
  gamesOn(course: Course): Iterable<FoundGame>;
}

/** A further place for each game that is won or left, such as a file that the player named. It fails as storage does. */
export interface GameRecorder {
  keep(game: Game): void;
}

/** Stands for one game in storage, whose id changes with every save. */
export interface SaveSlot {
  id: string | undefined;
  /** How many moves the game had when it was stored under that id. */
  moves: number;
}

let lastIdTime = 0;

/** Sorts by time, and is unique across processes. */
export function newId(now: Date): string {
  lastIdTime = Math.max(now.getTime(), lastIdTime + 1);
  const random = Math.floor(Math.random() * 2 ** 32).toString(16);
  return `${new Date(lastIdTime).toISOString().replace(/[:.]/g, "-")}-${random.padStart(8, "0")}`;
}

/**
 * Writes games to storage, and holds on to whatever could not be written until it can be.
 *
 * Nothing stored is ever changed: a game is saved under a new id, and only then is its earlier state removed. So
 * several windows need no lock, even on one game, and a failure half-way loses nothing. A window whose save has
 * gone knows that another window has saved the same game, and does not put an older state in front of a newer one.
 */
export class GameArchive extends Observable {
  /** Why something is still unwritten. */
  problem: string | undefined = undefined;
  private readonly storage: GameStorage;
  private readonly now: () => Date;
  private readonly recorder: GameRecorder | undefined;
  /** In order. A later write for the same subject takes the earlier one's place. */
  private readonly unwritten = new Map<unknown, () => void>();
  private readonly unwrittenWins = new Map<string, Win>();
  private readonly savedSlots = new Set<SaveSlot>();

  constructor(storage: GameStorage, now: () => Date, recorder?: GameRecorder) {
    super();
    this.storage = storage;
    this.now = now;
    this.recorder = recorder;
  }

  /** Whether it has saved a game that is still to be finished. */
  get holdsUnfinished(): boolean {
    return this.savedSlots.size > 0;
  }

  /** Wins that are still unwritten count too. */
  scores(): Stored<Win>[] {
    const stored = this.storage.scores().filter(({ id }) => !this.unwrittenWins.has(id));
    return [...Array.from(this.unwrittenWins, ([id, item]) => ({ id, item })), ...stored];
  }

  /** The saved and the won games on a maze, newest first. Each is read only when it is reached. */
  *gamesOn(course: Course): Generator<FoundGame> {
    const onCourse = (game: Game): Game => ({ ...game, maze: course.maze });
    for (const { save, storedAs } of this.storage.gamesOn(course)) {
      const category = fullerOf(course.category, save.category);
      yield { save: { category, game: onCourse(save.game), ghost: save.ghost && onCourse(save.ghost) }, storedAs };
    }
  }

  /** What another window has made of a game since it was stored, if one has saved or won it. */
  sequelOf({ save, storedAs }: FoundGame): FoundGame | undefined {
    if (!this.isGone(storedAs)) return undefined;
    for (const found of this.gamesBeside(save)) if (carriesOn(found.save.game, save.game)) return found;
    return undefined;
  }

  /** A game as it now stands. If storage no longer has it in any state, it loses its id, so that it is stored anew. */
  upToDate(found: FoundGame): FoundGame {
    return this.isGone(found.storedAs) ? (this.sequelOf(found) ?? { ...found, storedAs: undefined }) : found;
  }

  save(slot: SaveSlot, save: SavedGame): void {
    const id = newId(this.now());
    this.write(slot, () => {
      if (this.sequelOf({ save, storedAs: slot.id }) !== undefined) return;
      const earlier = this.earlierStateOf(slot, save);
      this.storage.addSave(id, save);
      this.moveSlot(slot, id, earlier);
      slot.moves = movesOf(save.game);
    });
  }

  /** Keeps a won game in place of its save, and returns the id of its score and replay. */
  addWin(slot: SaveSlot, game: Game, undated: Omit<Win, "date">): string {
    const id = newId(this.now());
    const win = { ...undated, date: this.now().toISOString() };
    this.unwrittenWins.set(id, win);
    this.write(slot, () => {
      const earlier = this.earlierStateOf(slot, { category: win.category, game });
      this.storage.addWin(id, win, game);
      this.unwrittenWins.delete(id);
      this.moveSlot(slot, undefined, earlier);
    });
    return id;
  }

  record(game: Game): void {
    const { recorder } = this;
    if (recorder !== undefined) this.write(isWon(game) ? "recorded win" : "recorded game", () => recorder.keep(game));
  }

  /** Tries whatever is unwritten again, and returns whether all is now kept. */
  retry(): boolean {
    let problem: string | undefined;
    for (const [subject, write] of this.unwritten) {
      const failure = failureOf(write);
      if (failure === undefined) this.unwritten.delete(subject);
      problem ??= failure;
    }
    this.problem = problem;
    this.changed();
    return problem === undefined;
  }

  private write(subject: unknown, write: () => void): void {
    this.unwritten.delete(subject);
    this.unwritten.set(subject, write);
    this.retry();
  }

  private isGone(id: string | undefined): boolean {
    return id !== undefined && !this.storage.has(id);
  }

  private gamesBeside({ category, game }: SavedGame): Iterable<FoundGame> {
    return this.gamesOn({ category, maze: game.maze });
  }

  /** The id of the save that a game replaces. Another window may have saved the game again, under a new id. */
  private earlierStateOf(slot: SaveSlot, save: SavedGame): string | undefined {
    if (!this.isGone(slot.id)) return slot.id;
    // A shorter game that begins with the same moves is another try, and stays.
    const isEarlier = ({ save: { game } }: FoundGame): boolean =>
      !isWon(game) && movesOf(game) >= slot.moves && carriesOn(save.game, game);
    return [...this.gamesBeside(save)].find(isEarlier)?.storedAs;
  }

  private moveSlot(slot: SaveSlot, id: string | undefined, earlier: string | undefined): void {
    // A save that cannot be removed is only clutter.
    if (earlier !== undefined) failureOf(() => this.storage.removeSave(earlier));
    slot.id = id;
    if (id === undefined) this.savedSlots.delete(slot);
    else this.savedSlots.add(slot);
  }
}

function failureOf(write: () => void): string | undefined {
  try {
    write();
    return undefined;
  } catch (error) {
    if (error instanceof BearingsError) return error.message;
    throw error;
  }
}
