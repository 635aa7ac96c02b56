import type { Win } from "@bearings/core/internal/game";
import * as v from "valibot";
import { parseDocument } from "../parse-document.ts";
import { CategorySchema, Count, Fingerprint, withCategory } from "./category.ts";

const HEADER = { format: "bearings-score", version: 3 };

const ScoreSchema = v.object({
  category: CategorySchema,
  fingerprint: v.optional(Fingerprint),
  fog: v.boolean(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  points: Count,
  stars: v.picklist([1, 2, 3]),
  moves: Count,
  time: Count,
  hints: Count,
});

export const toScoreDocument = (win: Win): object => ({ ...HEADER, ...win });

export const fromScoreDocument = (data: unknown): Win => parseDocument(withCategory(data), HEADER, ScoreSchema);
