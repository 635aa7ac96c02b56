import type { Maze } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import { looksLikeCode } from "@bearings/core/internal/generate";
import { type BrowserGame, openBrowserGame } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { playText } from "@bearings/messages/play";
import {
  type Course,
  type CourseOptions,
  courseOf,
  GameArchive,
  type GameSession,
  GameSwitcher,
  obstacleToPlay,
} from "@bearings/view-models/game";
import { compressed, nameOf } from "../state/address.ts";
import { type Shown, settings, shown, view } from "../state/current.ts";
import { reportFailure } from "../state/notices.ts";
import { changeSettings, openLink } from "../state/playground.ts";
import { randomSeed } from "../state/settings.ts";
import { Store } from "../state/store.ts";
import { BrowserStorage } from "./browser-storage.ts";

/** What Play has in front of it. */
export interface PlayState {
  /** Absent if the maze on screen cannot be played. */
  readonly session?: GameSession;
  readonly obstacle?: ReturnType<typeof obstacleToPlay>;
  /** A recorded game that is shown over the session, which waits. */
  readonly replay?: Game;
}

export const storage = new BrowserStorage((maze) => maze.code ?? compressed.get(maze));
export const archive = new GameArchive(storage, () => new Date());
export const playState = new Store<PlayState>({});

const switcher = new GameSwitcher(archive, storage);
/** The recordings that have been shown. Undo or Back may bring their maze back, and then it is for playing. */
const replayed = new WeakSet<Game>();
let followed: Shown | undefined;

/** A worker is still writing its name, before which none of its games can be stored. */
export const awaitsName = (maze: Maze): boolean => maze.code === undefined && !compressed.has(maze);

const courseOn = ({ maze, origin, difficulty }: Shown): Course =>
  courseOf(maze, { name: origin, difficulty, now: new Date() });

export const showReplay = (replay: Game | undefined): void => playState.set({ session: switcher.session, replay });

/** On a phone the buttons that choose a game lie below it. */
const scrollToMaze = (): void => scrollTo({ top: 0 });

/** Plays a new maze of some kind. Nothing of the maze panel's present settings carries over. */
export function playNew(options: CourseOptions, seed: number | string = randomSeed()): void {
  scrollToMaze();
  changeSettings({ mask: undefined, weave: undefined, difficulty: undefined, ...options, seed });
}

/** Brings a stored game's maze on screen, and then resumes the game or shows its replay. */
export function openStored(kind: "save" | "replay", id: string, kept: BrowserGame): void {
  const open = async (): Promise<void> => {
    const { name, category } = kept;
    const link = { ...view.value, ...(looksLikeCode(name) ? { code: name } : { maze: name }) };
    const known = {
      version: 1,
      settings: settings.value,
      shown: { origin: category?.kind === "file" ? category.name : undefined },
    } as const;
    await openLink(link, "choice", "code" in link ? undefined : known);
    scrollToMaze();
    const course = courseOn(shown.value as Shown);
    const save = openBrowserGame(kept, course.maze, course.category);
    // Coming to the maze has taken up its latest game, which may be this one.
    if (kind === "save") switcher.resume({ save, storedAs: id });
    showReplay(kind === "replay" ? save.game : undefined);
  };
  open().catch((error) => reportFailure(playText.openFailed(), error));
}

function followMaze(): void {
  const current = shown.value;
  if (view.value.mode !== "play" || current === undefined || current === followed) return;
  followed = current;
  const { maze, recording } = current;
  const obstacle = obstacleToPlay(maze);
  if (obstacle !== undefined) {
    playState.set({ obstacle });
    return;
  }
  switcher.turnTo(courseOn(current));
  showReplay(recording && !replayed.has(recording) ? recording : undefined);
  if (recording !== undefined) replayed.add(recording);
  if (!awaitsName(maze)) return;
  nameOf(maze, new AbortController().signal).then(
    () => archive.retry(),
    (error) => reportFailure(pageText.addressFailed(), error),
  );
}

/** The tab's copy follows each save, and each new try. */
let copied: { attempt?: object; storedAs?: string } = {};

function copyForTab(): void {
  const { session } = switcher;
  if (session === undefined) return;
  storage.keepForTab(session);
  copied = { attempt: session.attemptKey, storedAs: session.storedAs };
}

function copyIfChanged(): void {
  const { session } = switcher;
  if (session?.attemptKey !== copied.attempt || session?.storedAs !== copied.storedAs) copyForTab();
}

function saveNow(): void {
  switcher.session?.flush();
  copyForTab();
}

let stopListening: (() => void) | undefined;
switcher.subscribe(() => {
  stopListening?.();
  stopListening = switcher.session?.subscribe(copyIfChanged);
  copyForTab();
});
archive.subscribe(copyIfChanged);
document.addEventListener("visibilitychange", saveNow);
addEventListener("beforeunload", (event) => {
  saveNow();
  if (!archive.retry()) event.preventDefault();
});

shown.subscribe(followMaze);
view.subscribe(followMaze);
followMaze();
