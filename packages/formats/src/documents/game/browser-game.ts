import type { Maze } from "@bearings/core";
import { type Category, fingerprintOf, type Game, recordingOf, type SavedGame } from "@bearings/core/internal/game";
import * as v from "valibot";
import { parseDocument } from "../parse-document.ts";
import { gameOf } from "../recording/index.ts";
import { CategorySchema, Count, Fingerprint } from "./category.ts";

/*
 * A game as the playground stores it. A browser has little room, so the maze is only named, as a link names it: by its
 * code, or by its text from `compressMaze`. One maze can have several names, so games are looked up by its fingerprint.
 */
const HEADER = { format: "bearings-browser-game", version: 3 };

const MovesSchema = v.object({
  hasFog: v.boolean(),
  moves: v.array(v.object({ x: Count, y: Count, time: Count })),
  hints: v.array(v.object({ move: Count, time: Count })),
  time: Count,
});

const BrowserGameSchema = v.object({
  name: v.string(),
  fingerprint: v.optional(Fingerprint),
  category: v.optional(CategorySchema),
  game: MovesSchema,
  ghost: v.optional(MovesSchema),
  /** In a tab's copy of its game: the id of the save or the win that holds the same game. */
  storedAs: v.optional(v.string()),
});

export type BrowserGame = v.InferOutput<typeof BrowserGameSchema>;

export function toBrowserGameDocument(name: string, { category, game, ghost }: SavedGame, storedAs?: string): object {
  const withoutMaze = (played: Game): object => ({ ...recordingOf(played), maze: undefined });
  const fingerprint = fingerprintOf(game.maze);
  return {
    ...HEADER,
    name,
    fingerprint,
    category,
    game: withoutMaze(game),
    ghost: ghost && withoutMaze(ghost),
    storedAs,
  };
}

/** Version 1 had neither a header nor a category, and version 2 had no fingerprint. */
export function fromBrowserGameDocument(data: unknown): BrowserGame {
  return parseDocument({ ...HEADER, version: 1, ...Object(data) }, HEADER, BrowserGameSchema);
}

/** Plays the moves on the maze that they name, and refuses any that is not possible. `usual` stands in for a missing category. */
export function openBrowserGame({ category, game, ghost }: BrowserGame, maze: Maze, usual: Category): SavedGame {
  return { category: category ?? usual, game: gameOf({ ...game, maze }), ghost: ghost && gameOf({ ...ghost, maze }) };
}
