import type { Maze } from "@bearings/core";
import { newGame, type SavedGame } from "@bearings/core/internal/game";
import { Observable } from "../observable.ts";
import type { GameArchive } from "./archive.ts";
import type { Course } from "./course.ts";
import { GameSession, isBegun } from "./session.ts";

/** A game from storage, with the id of its save or, if it is won, of its score. */
export interface FoundGame {
  readonly save: SavedGame;
  readonly storedAs: string | undefined;
}

/** How an app finds its way back to the games on a maze. */
export interface GameFinder {
  isSameMaze(one: Maze, other: Maze): boolean;
  /** The game that was played on it last, won or not. */
  latestOn(course: Course): FoundGame | undefined;
}

/**
 * The game on whichever maze is on screen, for an app in which mazes come and go at any moment. Turning away saves the
 * game, and turning back to its maze takes it up again.
 */
export class GameSwitcher extends Observable {
  session: GameSession | undefined = undefined;
  readonly archive: GameArchive;
  private readonly finder: GameFinder;
  /** Sessions that storage could not give back, since it was failing when they were left. The latest comes first. */
  private unsaved: GameSession[] = [];

  constructor(archive: GameArchive, finder: GameFinder) {
    super();
    this.archive = archive;
    this.finder = finder;
  }

  /** A maze that has no game yet gets a new one, with fog if the game before had it. */
  turnTo(course: Course): GameSession {
    const { session: before, finder } = this;
    const isOnCourse = ({ maze }: GameSession): boolean => finder.isSameMaze(maze, course.maze);
    if (before !== undefined && isOnCourse(before)) return before;
    this.leave();
    const held = this.unsaved.find(isOnCourse);
    if (held !== undefined) return this.show(held);
    const fresh = { category: course.category, game: newGame(course.maze, before?.game.hasFog) };
    const { save = fresh, storedAs } = finder.latestOn(course) ?? {};
    return this.show(new GameSession(this.archive, save, { storedAs }));
  }

  /** Takes up a game that was chosen from the saves. */
  resume({ save, storedAs }: FoundGame): void {
    if (storedAs !== undefined && storedAs === this.session?.storedAs) return;
    this.leave();
    this.show(new GameSession(this.archive, save, { storedAs }));
  }

  private leave(): void {
    const { session } = this;
    if (session === undefined) return;
    if (session.leave()) this.unsaved = [];
    else if (isBegun(session.game) || session.earlierGame !== undefined) this.unsaved.unshift(session);
  }

  private show(session: GameSession): GameSession {
    this.unsaved = this.unsaved.filter((other) => other !== session);
    this.session = session;
    this.changed();
    return session;
  }
}
