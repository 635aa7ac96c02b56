import type { Category, Game, SavedGame } from "@bearings/core/internal/game";
import * as v from "valibot";
import { parseDocument } from "../parse-document.ts";
import { fromRecordingDocument, gameOf, toRecordingDocument } from "../recording/index.ts";
import { CategorySchema, Count, withCategory } from "./category.ts";

const HEADER = { format: "bearings-save", version: 3 };

const SaveSchema = v.object({ category: CategorySchema, game: v.unknown(), ghost: v.optional(v.unknown()) });

const LabelSchema = v.object({
  category: CategorySchema,
  game: v.object({
    maze: v.object({ width: Count, height: Count, code: v.optional(v.string()) }),
    moves: v.array(v.unknown()),
    time: Count,
  }),
});

/** What a list shows of a save. */
export interface SaveLabel {
  readonly category: Category;
  readonly maze: { readonly width: number; readonly height: number; readonly code?: string };
  readonly moves: number;
  readonly time: number;
}

export function toSaveDocument({ category, game, ghost }: SavedGame): object {
  return { ...HEADER, category, game: toRecordingDocument(game), ghost: ghost && toRecordingDocument(ghost) };
}

export function fromSaveDocument(data: unknown): SavedGame {
  const { category, game, ghost } = parseDocument(withCategory(data), HEADER, SaveSchema);
  const read = (recording: unknown): Game => gameOf(fromRecordingDocument(recording));
  return { category, game: read(game), ghost: ghost === undefined ? undefined : read(ghost) };
}

/** Builds no maze and checks no move, which for a large maze takes seconds. */
export function labelOfSaveDocument(data: unknown): SaveLabel {
  const { category, game } = parseDocument(withCategory(data), HEADER, LabelSchema);
  return { category, maze: game.maze, moves: game.moves.length, time: game.time };
}
