import { BearingsError, type Maze } from "@bearings/core";
import type { Game, SavedGame, Win } from "@bearings/core/internal/game";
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
import type { Course, FoundGame, GameFinder, GameSession, GameStorage, Stored } from "@bearings/view-models/game";
import { withStorage } from "../state/storage.ts";

/** A win's score and its replay have the same id. */
type Kind = "save" | "replay" | "score";

const prefixOf = (kind: Kind): string => `bearings-${kind}:`;

const TAB_KEY = "bearings-game";
const VERSION_1_TAB_KEY = "bearings-game-1";

/**
 * Games in the browser's storage, an entry for each, as the terminal has a file for each. Every tab also has a copy of
 * its own game, begun or not, so that a reload returns to that one whatever other tabs have played.
 */
export class BrowserStorage implements GameStorage, GameFinder {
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

  isSameMaze(one: Maze, other: Maze): boolean {
    return one === other || (this.nameOf(one) !== undefined && this.nameOf(one) === this.nameOf(other));
  }

  /** A game that cannot be read is passed over, and left as it is. */
  latestOn({ maze, category }: Course): FoundGame | undefined {
    const name = this.nameOf(maze);
    if (name === undefined) return undefined;
    // Looking for the name in the text spares parsing the games on all other mazes.
    const stored = (["save", "replay"] as const)
      .flatMap((kind) => idsOf(kind).map((id) => ({ id, text: textOf(kind, id) })))
      .filter(({ text }) => text?.includes(name))
      .sort((a, b) => (a.id < b.id ? 1 : -1));
    for (const { id, text } of [{ id: undefined, text: tabText() }, ...stored]) {
      const { item } = decoded("", text, (data): FoundGame | undefined => {
        const kept = fromBrowserGameDocument(data);
        if (kept.name !== name) return undefined;
        return { save: openBrowserGame(kept, maze, category), storedAs: id ?? ifStored(kept.storedAs) };
      });
      if (item !== undefined) return item;
    }
    return undefined;
  }

  keepForTab(session: GameSession): void {
    const name = this.nameOf(session.maze);
    withStorage("sessionStorage", (storage) => {
      for (const key of [TAB_KEY, VERSION_1_TAB_KEY]) storage.removeItem(key);
      if (name === undefined) return;
      storage.setItem(TAB_KEY, JSON.stringify(toBrowserGameDocument(name, session, session.storedAs)));
    });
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

const tabText = (): string | null | undefined =>
  withStorage("sessionStorage", (storage) => storage.getItem(TAB_KEY) ?? storage.getItem(VERSION_1_TAB_KEY));

/** A game whose save or score is gone, or was never written, has to be stored anew. */
const ifStored = (id: string | undefined): string | undefined =>
  id !== undefined && (textOf("save", id) || textOf("score", id)) ? id : undefined;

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
