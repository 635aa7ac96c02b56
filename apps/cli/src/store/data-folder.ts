import { join, resolve } from "node:path";
import type { Maze } from "@bearings/core";
import { fingerprintOf, type Game, isSameMaze, type SavedGame, type Win } from "@bearings/core/internal/game";
import {
  fromRecordingDocument,
  fromSaveDocument,
  fromScoreDocument,
  gameOf,
  labelOfSaveDocument,
  toRecordingDocument,
  toSaveDocument,
  toScoreDocument,
} from "@bearings/formats";
import type { Course, FoundGame, GameStorage, Stored } from "@bearings/view-models/game";
import envPaths from "env-paths";
import { ItemFolder } from "./item-folder.ts";

/** The player's data folder. A win's score and its replay have the same id. */
export class DataFolder implements GameStorage {
  readonly saves: ItemFolder<SavedGame>;
  readonly wins: ItemFolder<Win>;
  readonly replays: ItemFolder<Game>;
  private readonly oldFingerprints: Map<string, string | undefined> = new Map();

  constructor(folder: string = resolve(process.env.BEARINGS_HOME || envPaths("bearings", { suffix: "" }).data)) {
    this.saves = new ItemFolder(join(folder, "saves"), { encode: toSaveDocument, decode: fromSaveDocument });
    this.wins = new ItemFolder(join(folder, "scores"), { encode: toScoreDocument, decode: fromScoreDocument });
    this.replays = new ItemFolder(join(folder, "replays"), {
      encode: toRecordingDocument,
      decode: (data: unknown): Game => gameOf(fromRecordingDocument(data)),
    });
  }

  addSave(id: string, save: SavedGame): void {
    this.saves.add(id, save);
  }

  removeSave(id: string): void {
    this.saves.remove(id);
  }

  addWin(id: string, win: Win, game: Game): void {
    this.replays.add(id, game);
    this.wins.add(id, win);
  }

  scores(): Stored<Win>[] {
    return this.wins
      .readAll()
      .map((score) => (score.item ? { id: score.id, item: this.migrated(score.id, score.item) } : score));
  }

  has(id: string): boolean {
    return this.saves.has(id) || this.wins.has(id);
  }

  *gamesOn({ maze }: Course): Generator<FoundGame> {
    const saves = this.saves.list((id) => ({
      id,
      item: () => this.saves.readAs(id, (data) => saveOn(maze, data)).item,
    }));
    const wins = this.scores().map(({ id, item: win }) => ({
      id,
      item: (): SavedGame | undefined => {
        const game = win?.fingerprint === fingerprintOf(maze) ? this.replays.read(id).item : undefined;
        return win && game && { category: win.category, game };
      },
    }));
    for (const { id, item: read } of [...saves, ...wins].sort((a, b) => (a.id < b.id ? 1 : -1))) {
      const save = read?.();
      if (save !== undefined && isSameMaze(save.game.maze, maze)) yield { save, storedAs: id };
    }
  }

  /** Before version 3, a score on a maze without a code did not identify that maze. Its replay does, if it is still there. */
  private migrated(id: string, win: Win): Win {
    const { fingerprint, category } = win;
    if (fingerprint !== undefined || category.kind === "generated" || category.kind === "daily") return win;
    if (!this.oldFingerprints.has(id)) {
      this.oldFingerprints.set(
        id,
        this.replays.readAs(id, (data) => fingerprintOf(fromRecordingDocument(data).maze)).item,
      );
    }
    return { ...win, fingerprint: this.oldFingerprints.get(id) };
  }
}

/** Opens a save only if its size and code allow it to be on this maze, since opening a large one takes seconds. */
function saveOn(maze: Maze, data: unknown): SavedGame | undefined {
  const { width, height, code = maze.code } = labelOfSaveDocument(data).maze;
  const mayBeOn = width === maze.width && height === maze.height && code === (maze.code ?? code);
  return mayBeOn ? fromSaveDocument(data) : undefined;
}
