import { join, resolve } from "node:path";
import type { Game, SavedGame, Win } from "@bearings/core/internal/game";
import {
  fromRecordingDocument,
  fromSaveDocument,
  fromScoreDocument,
  gameOf,
  toRecordingDocument,
  toSaveDocument,
  toScoreDocument,
} from "@bearings/formats";
import type { GameStorage, Stored } from "@bearings/view-models/game";
import envPaths from "env-paths";
import { ItemFolder } from "./item-folder.ts";

/** The player's data folder. A win's score and its replay have the same id. */
export class DataFolder implements GameStorage {
  readonly saves: ItemFolder<SavedGame>;
  readonly wins: ItemFolder<Win>;
  readonly replays: ItemFolder<Game>;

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
    return this.wins.readAll();
  }
}
