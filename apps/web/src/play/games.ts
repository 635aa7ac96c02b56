import type { Maze } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import { looksLikeCode } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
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
import { inWorker } from "../worker/pool.ts";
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
let obstacle: PlayState["obstacle"];

/** A worker is still writing its name, before which none of its games can be stored. */
export const awaitsName = (maze: Maze): boolean => maze.code === undefined && !compressed.has(maze);

/** The file of a recording does not name its maze. */
const courseOn = ({ maze, origin, difficulty, recording }: Shown): Course =>
  courseOf(maze, { name: recording ? undefined : origin, difficulty, now: new Date() });

export const showReplay = (replay: Game | undefined): void => switcher.showReplay(replay);

/** On a phone the buttons that choose a game lie below it. */
const scrollToMaze = (): void => scrollTo({ top: 0 });

/** Plays a new maze of some kind. Nothing of the maze panel's present settings carries over. */
export function playNew(options: CourseOptions, seed: number | string = randomSeed()): void {
  scrollToMaze();
  const extras = { mask: undefined, weave: undefined, floors: undefined, keys: undefined, difficulty: undefined };
  changeSettings({ ...extras, from: undefined, to: undefined, ...options, seed });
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
    const { maze } = shown.value as Shown;
    // A maze that is on screen already keeps its rules and its file.
    if (name !== (maze.code ?? compressed.get(maze)))
      await openLink(link, "choice", "code" in link ? undefined : known);
    scrollToMaze();
    const course = courseOn(shown.value as Shown);
    const save = openBrowserGame(kept, course.maze, course.category);
    // Coming to the maze has taken up its latest game, which may be this one.
    if (kind === "save") switcher.resume({ save, storedAs: id });
    else showReplay(save.game);
  };
  open().catch((error) => reportFailure(playText.openFailed(), error));
}

function followMaze(): void {
  const current = shown.value;
  if (view.value.mode !== "play" || current === undefined || current === followed) return;
  followed = current;
  const { recording } = current;
  obstacle = obstacleToPlay(current.maze);
  if (obstacle === undefined) {
    // A replay that was on screen before a reload is shown again, but opening a maze ends it.
    if (switcher.replay !== undefined) showReplay(undefined);
    nameForStorage(switcher.turnTo(courseOn(current)).maze);
    if (recording !== undefined && !replayed.has(recording)) showReplay(recording);
    if (recording !== undefined) replayed.add(recording);
  }
  publish();
}

function publish(): void {
  playState.set(obstacle === undefined ? { session: switcher.session, replay: switcher.replay } : { obstacle });
}

function nameForStorage(maze: Maze): void {
  if (!awaitsName(maze)) return;
  nameOf(maze, new AbortController().signal).then(
    () => archive.retry(),
    (error) => reportFailure(pageText.addressFailed(), error),
  );
}

async function mazeNamed(name: string): Promise<Maze> {
  return unpackTrusted(await inWorker(new AbortController().signal, (jobs) => jobs.decompress(name)));
}

function followOtherTabs(): void {
  if (!document.hidden) switcher.catchUp();
}

switcher.subscribe(publish);
addEventListener("storage", followOtherTabs);
document.addEventListener("visibilitychange", () => {
  switcher.flush();
  followOtherTabs();
});
addEventListener("beforeunload", (event) => {
  switcher.flush();
  if (!archive.retry()) event.preventDefault();
});
void storage.migrate(mazeNamed).then(() => switcher.catchUp());

shown.subscribe(followMaze);
view.subscribe(followMaze);
followMaze();
