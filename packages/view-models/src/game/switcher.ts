import { type Game, isSameMaze, newGame } from "@bearings/core/internal/game";
import { Observable } from "../observable.ts";
import type { FoundGame, GameArchive } from "./archive.ts";
import type { Course } from "./course.ts";
import { GameSession, isBegun } from "./session.ts";

/** What one tab has on screen, which storage cannot tell since all tabs share it. */
export interface TabGames {
  readonly current: FoundGame;
  readonly putAside: FoundGame | undefined;
  readonly replay: Game | undefined;
}

/** Carries a tab's games over a reload. */
export interface TabMemory {
  keep(games: TabGames): void;
  /** What was kept last, if it was on this maze. */
  recall(course: Course): TabGames | undefined;
}

/** Whether the player has done nothing on this maze that a game from another tab would hide. */
const isUntouched = ({ game, ghost, putAside }: GameSession): boolean => !isBegun(game) && !ghost && !putAside;

/**
 * The game on whichever maze is on screen, for an app in which mazes come and go at any moment. Turning away saves the
 * game, and turning back to its maze takes it up again.
 */
export class GameSwitcher extends Observable {
  session: GameSession | undefined = undefined;
  /** A recorded game that is shown over the session, which waits. */
  replay: Game | undefined = undefined;
  readonly archive: GameArchive;
  private readonly tab: TabMemory;
  /** Sessions that storage could not give back, since it was failing when they were left. The latest comes first. */
  private unsaved: GameSession[] = [];
  private stopListening: (() => void) | undefined = undefined;
  private rememberedAttempt: object | undefined = undefined;

  constructor(archive: GameArchive, tab: TabMemory) {
    super();
    this.archive = archive;
    this.tab = tab;
    archive.subscribe(() => this.remember());
  }

  /** A maze that has no game yet gets a new one, with fog if the game before had it. */
  turnTo(course: Course): GameSession {
    // Small mazes often have the same walls under another seed. A winner who asks for the next one still gets a new game.
    const isReplaced = ({ maze, result }: GameSession): boolean =>
      result !== undefined && maze.code !== undefined && (course.maze.code ?? maze.code) !== maze.code;
    const isOnCourse = (session: GameSession): boolean => isSameMaze(session.maze, course.maze) && !isReplaced(session);
    if (this.session === undefined) this.arrive(course);
    else if (!isOnCourse(this.session)) {
      const { hasFog } = this.session.game;
      this.leave();
      this.replay = undefined;
      this.show(this.unsaved.find(isOnCourse) ?? this.freshSession(course, hasFog));
    }
    this.catchUp();
    return this.session as GameSession;
  }

  /** Takes up a game that was chosen from the saves. */
  resume(chosen: FoundGame): void {
    this.showReplay(undefined);
    if (chosen.storedAs !== undefined && chosen.storedAs === this.session?.current.storedAs) return;
    this.leave();
    this.show(this.sessionOf(chosen));
  }

  showReplay(replay: Game | undefined): void {
    this.replay = replay;
    this.remember();
    this.changed();
  }

  /** Takes up what storage has gained: more moves of this game or, if none is begun here, the maze's latest game. */
  catchUp(): void {
    const { session } = this;
    if (session === undefined) return;
    const [latest] = isUntouched(session) ? this.archive.gamesOn(session) : [];
    if (latest === undefined) session.catchUp();
    else this.show(this.sessionOf(latest));
  }

  /** Saves what is unsaved. Call it whenever the tab may be about to close. */
  flush(): void {
    this.session?.flush();
    this.remember();
  }

  /** The first maze after the page has loaded. */
  private arrive(course: Course): void {
    const kept = this.tab.recall(course);
    this.replay = kept?.replay;
    this.show(kept === undefined ? this.freshSession(course, false) : this.sessionOf(kept.current, kept.putAside));
  }

  private freshSession({ category, maze }: Course, hasFog: boolean): GameSession {
    return new GameSession(this.archive, { category, game: newGame(maze, hasFog) });
  }

  private sessionOf(current: FoundGame, putAside?: FoundGame): GameSession {
    const { archive } = this;
    const { save, storedAs } = archive.upToDate(current);
    return new GameSession(archive, save, { storedAs, earlier: putAside && archive.upToDate(putAside) });
  }

  private leave(): void {
    const { session } = this;
    if (session === undefined) return;
    if (session.leave()) this.unsaved = [];
    else if (!isUntouched(session)) this.unsaved.unshift(session);
  }

  private show(session: GameSession): void {
    this.unsaved = this.unsaved.filter((other) => other !== session);
    this.session = session;
    this.stopListening?.();
    // The tab's copy follows each save, new try and win. Following every move would cost too much in a long game.
    this.stopListening = session.subscribe(() => {
      if (session.attemptKey !== this.rememberedAttempt || session.result !== undefined) this.remember();
    });
    this.remember();
    this.changed();
  }

  private remember(): void {
    const { session, replay } = this;
    if (session === undefined) return;
    this.rememberedAttempt = session.attemptKey;
    this.tab.keep({ current: session.current, putAside: session.putAside, replay });
  }
}
