import { join, resolve } from "node:path";
import type { DifficultyLevel } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import { DIFFICULTY_LEVELS } from "@bearings/core/internal/puzzle";
import { fromRecordingDocument, gameOf, parseDocument, toRecordingDocument } from "@bearings/formats";
import envPaths from "env-paths";
import * as v from "valibot";
import { type Codec, Shelf } from "./shelf.ts";

export interface Save {
  readonly title: string;
  readonly difficulty?: DifficultyLevel;
  readonly game: Game;
  readonly ghost?: Game;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Title = v.pipe(v.string(), v.maxLength(300));

const SAVE_HEADER = { format: "bearings-save", version: 1 };
const SaveSchema = v.object({
  title: Title,
  difficulty: v.optional(v.picklist(DIFFICULTY_LEVELS)),
  game: v.unknown(),
  ghost: v.optional(v.unknown()),
});

const SaveLabelSchema = v.object({
  title: Title,
  game: v.object({ maze: v.object({ code: v.optional(v.string()) }), moves: v.array(v.unknown()), time: Count }),
});

/** What a list shows of a save. */
export interface SaveLabel {
  readonly title: string;
  readonly code: string | undefined;
  readonly moves: number;
  readonly time: number;
}

/** Builds no maze and checks no move, which for a large maze takes seconds. */
export function labelOfSave(data: unknown): SaveLabel {
  const { title, game } = parseDocument(data, SAVE_HEADER, SaveLabelSchema);
  return { title, code: game.maze.code, moves: game.moves.length, time: game.time };
}

const WIN_HEADER = { format: "bearings-score", version: 1 };
const WinSchema = v.object({
  title: Title,
  fog: v.boolean(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  points: Count,
  stars: v.picklist([1, 2, 3]),
  moves: Count,
  time: Count,
  hints: Count,
});

export type Win = v.InferOutput<typeof WinSchema>;

const GAMES: Codec<Game> = {
  encode: toRecordingDocument,
  decode: (data: unknown): Game => gameOf(fromRecordingDocument(data)),
};

const SAVES: Codec<Save> = {
  encode: ({ title, difficulty, game, ghost }: Save): object => ({
    ...SAVE_HEADER,
    title,
    difficulty,
    game: GAMES.encode(game),
    ghost: ghost && GAMES.encode(ghost),
  }),
  decode(data: unknown): Save {
    const { title, difficulty, game, ghost } = parseDocument(data, SAVE_HEADER, SaveSchema);
    return {
      title,
      difficulty,
      game: GAMES.decode(game),
      ghost: ghost === undefined ? undefined : GAMES.decode(ghost),
    };
  },
};

const WINS: Codec<Win> = {
  encode: (win: Win): object => ({ ...WIN_HEADER, ...win }),
  decode: (data: unknown): Win => parseDocument(data, WIN_HEADER, WinSchema),
};

/** The player's data folder. A win's score and its replay have the same id. */
export class Store {
  readonly saves: Shelf<Save>;
  readonly scores: Shelf<Win>;
  readonly replays: Shelf<Game>;

  constructor(folder: string = resolve(process.env.BEARINGS_HOME || envPaths("bearings", { suffix: "" }).data)) {
    this.saves = new Shelf(join(folder, "saves"), SAVES);
    this.scores = new Shelf(join(folder, "scores"), WINS);
    this.replays = new Shelf(join(folder, "replays"), GAMES);
  }
}

/** Sorts the best first. Of two equal wins, the earlier stays ahead. */
export const byRank = (a: Win, b: Win): number => b.points - a.points || a.time - b.time || (a.date < b.date ? -1 : 1);

/** Wins with the same table are ranked together. */
export const tableOf = ({ title, fog }: Pick<Win, "title" | "fog">): string => (fog ? `${title}, fog` : title);
