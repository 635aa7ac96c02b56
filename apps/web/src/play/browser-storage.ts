import { BearingsError, type Maze } from "@bearings/core";
import { fingerprintOf, type Game, isWon, type SavedGame, type Win } from "@bearings/core/internal/game";
import { looksLikeCode } from "@bearings/core/internal/generate";
import {
  type BrowserGame,
  fromBrowserGameDocument,
  fromScoreDocument,
  openBrowserGame,
  parseJson,
  toBrowserGameDocument,
  toScoreDocument,
} from "@bearings/formats";
import { playText } from "@bearings/messages/play";
import { wordError } from "@bearings/messages/refusals";
import {
  type Course,
  courseOf,
  type FoundGame,
  type GameStorage,
  type Stored,
  type TabGames,
  type TabMemory,
} from "@bearings/view-models/game";
import { withStorage } from "../state/storage.ts";

/** A win's score and its replay have the same id. */
type Kind = "save" | "replay" | "score";

const GAME_KINDS = ["save", "replay"] as const;

const prefixOf = (kind: Kind): string => `bearings-${kind}:`;

type TabPart = keyof TabGames;

const TAB_KEYS: Readonly<Record<TabPart, string>> = {
  current: "bearings-game",
  putAside: "bearings-game-put-aside",
  replay: "bearings-game-replay",
};
const VERSION_1_TAB_KEY = "bearings-game-1";

/**
 * Games in the browser's storage, an entry for each, as the terminal has a file for each. Every tab also has a copy of
 * its own games, begun or not, so that a reload returns to those whatever else other tabs have played.
 */
export class BrowserStorage implements GameStorage, TabMemory {
  private readonly nameOf: (maze: Maze) => string | undefined;

  /** `nameOf` gives what a link calls a maze. The games on a maze without a name cannot be stored. */
  constructor(nameOf: (maze: Maze) => string | undefined) {
    this.nameOf = nameOf;
  }

  addSave(id: string, save: SavedGame): void {
    write("save", id, this.documentOf(save));
  }

  removeSave(id: string): void {
    this.remove("save", id);
  }

  /** The score comes first: it is small, and is kept even where the replay cannot be. */
  addWin(id: string, win: Win, game: Game): void {
    write("score", id, toScoreDocument(win));
    write("replay", id, this.documentOf({ category: win.category, game }));
  }

  scores(): Stored<Win>[] {
    return idsOf("score").map((id) => read("score", id, fromScoreDocument));
  }

  /** Newest first. */
  games(kind: "save" | "replay"): Stored<BrowserGame>[] {
    return idsOf(kind).map((id) => read(kind, id, fromBrowserGameDocument));
  }

  remove(kind: "save" | "replay", id: string): void {
    withStorage("localStorage", (storage) => storage.removeItem(prefixOf(kind) + id));
  }

  has(id: string): boolean {
    return Boolean(textOf("save", id) || textOf("score", id));
  }

  *gamesOn(course: Course): Generator<FoundGame> {
    const entries = GAME_KINDS.flatMap((kind) => idsOf(kind).map((id) => ({ kind, id })));
    for (const { kind, id } of entries.sort((a, b) => (a.id < b.id ? 1 : -1))) {
      const found = this.gameIn(textOf(kind, id), course);
      if (found !== undefined) yield { save: found.save, storedAs: id };
    }
  }

  keep({ current, putAside, replay }: TabGames): void {
    const { category, game } = current.save;
    const name = this.nameOf(game.maze) ?? "";
    const parts = { current, putAside, replay: replay && { save: { category, game: replay }, storedAs: undefined } };
    withStorage("sessionStorage", (storage) => {
      for (const key of [...Object.values(TAB_KEYS), VERSION_1_TAB_KEY]) storage.removeItem(key);
      for (const part of Object.keys(parts) as TabPart[]) {
        const found = parts[part];
        if (found)
          storage.setItem(TAB_KEYS[part], JSON.stringify(toBrowserGameDocument(name, found.save, found.storedAs)));
      }
    });
  }

  recall(course: Course): TabGames | undefined {
    const under = (key: string): FoundGame | undefined =>
      this.gameIn(
        withStorage("sessionStorage", (storage) => storage.getItem(key)),
        course,
      );
    const current = under(TAB_KEYS.current) ?? under(VERSION_1_TAB_KEY);
    return current && { current, putAside: under(TAB_KEYS.putAside), replay: under(TAB_KEYS.replay)?.save.game };
  }

  /**
   * Adds fingerprints to the games of version 2 whose maze has no code, and to their scores. `open` gives the maze of a
   * name. An entry that cannot be opened or written stays as it is, and is tried again on the next visit.
   */
  async migrate(open: (name: string) => Promise<Maze>): Promise<void> {
    for (const kind of GAME_KINDS) {
      for (const id of idsOf(kind).filter((id) => !textOf(kind, id)?.includes('"fingerprint":'))) {
        const { item: kept } = read(kind, id, fromBrowserGameDocument);
        if (kept === undefined || looksLikeCode(kept.name)) continue;
        await open(kept.name)
          .then((maze) => addFingerprint(kind, id, kept, maze))
          .catch(() => {});
      }
    }
  }

  /** The game that a text holds, if it is on this maze and can be read. */
  private gameIn(text: string | null | undefined, { maze, category }: Course): FoundGame | undefined {
    const [fingerprint, name] = [fingerprintOf(maze), this.nameOf(maze)];
    // Searching the text spares parsing the games on all other mazes.
    if (![fingerprint, name].some((mark) => mark && text?.includes(mark))) return undefined;
    return decoded("", text, (data): FoundGame | undefined => {
      const kept = fromBrowserGameDocument(data);
      const isOnMaze = kept.fingerprint === undefined ? kept.name === name : kept.fingerprint === fingerprint;
      if (!isOnMaze) return undefined;
      const save = openBrowserGame(kept, maze, category);
      // Another seed can give the same walls. A win there must not stand in for a new game here.
      const hasOtherSeed = looksLikeCode(kept.name) && (maze.code ?? kept.name) !== kept.name;
      return hasOtherSeed && isWon(save.game) ? undefined : { save, storedAs: kept.storedAs };
    }).item;
  }

  private documentOf(save: SavedGame): object {
    const name = this.nameOf(save.game.maze);
    if (name === undefined) throw new BearingsError("too-large", playText.tooLargeToKeep());
    return toBrowserGameDocument(name, save);
  }
}

function idsOf(kind: Kind): string[] {
  const prefix = prefixOf(kind);
  const keys = withStorage("localStorage", Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort()
    .reverse();
}

const textOf = (kind: Kind, id: string): string | null | undefined =>
  withStorage("localStorage", (storage) => storage.getItem(prefixOf(kind) + id));

function addFingerprint(kind: Kind, id: string, kept: BrowserGame, maze: Maze): void {
  const save = openBrowserGame(kept, maze, courseOf(maze).category);
  const { item: win } = read("score", id, fromScoreDocument);
  if (win !== undefined) write("score", id, toScoreDocument({ ...win, fingerprint: fingerprintOf(maze) }));
  // It may have been replaced or deleted while its maze was being opened.
  if (textOf(kind, id)) write(kind, id, toBrowserGameDocument(kept.name, save));
}

const read = <Item>(kind: Kind, id: string, decode: (data: unknown) => Item): Stored<Item> =>
  decoded(id, textOf(kind, id), decode);

function decoded<Item>(id: string, text: string | null | undefined, decode: (data: unknown) => Item): Stored<Item> {
  try {
    return { id, item: decode(parseJson(text ?? "")) };
  } catch (error) {
    if (error instanceof BearingsError) return { id, problem: wordError(error) };
    throw error;
  }
}

function write(kind: Kind, id: string, document: object): void {
  try {
    localStorage.setItem(prefixOf(kind) + id, JSON.stringify(document));
  } catch {
    throw new BearingsError("bad-file", playText.noRoom());
  }
}
