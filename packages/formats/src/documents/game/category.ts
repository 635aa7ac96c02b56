import { type Category, LEVELS } from "@bearings/core/internal/game";
import { ALL_GENERATOR_NAMES, ENDS_RULES } from "@bearings/core/internal/generate";
import { SHAPE_NAMES } from "@bearings/core/internal/maze";
import { DIFFICULTY_LEVELS } from "@bearings/core/internal/puzzle";
import * as v from "valibot";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const Fingerprint = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

const Name = v.pipe(v.string(), v.maxLength(300));

export const CategorySchema: v.GenericSchema<unknown, Category> = v.variant("kind", [
  v.object({
    kind: v.literal("generated"),
    shape: v.picklist(SHAPE_NAMES),
    width: Count,
    height: Count,
    generator: v.picklist(ALL_GENERATOR_NAMES),
    braided: v.boolean(),
    woven: v.optional(v.boolean()),
    floors: v.optional(Count),
    keys: v.optional(Count),
    ends: v.picklist(ENDS_RULES),
    difficulty: v.optional(v.picklist(DIFFICULTY_LEVELS)),
  }),
  v.object({ kind: v.literal("daily"), date: v.pipe(v.string(), v.isoDate()) }),
  v.object({ kind: v.literal("file"), name: Name }),
  v.object({ kind: v.literal("unnamed"), width: Count, height: Count }),
]);

/** Version 1 named a generated maze by its level or size, and then by each trait that was not the default. */
const GENERATED_TITLE =
  /^(?:Level (?<level>[1-3])|(?<width>\d+)x(?<height>\d+))(?: (?<shape>square|hex|triangle|circle))?(?: (?!(?:braided|farthest|easy|medium|hard)\b)(?<generator>[a-z-]+))?(?<braided> braided)?(?: (?<ends>farthest))?(?: (?<difficulty>easy|medium|hard))?$/;

/** The category that an English title of version 1 stood for. A title of no known form was a file's name. */
function categoryOfTitle(title: string): Category {
  const read = v.safeParse(CategorySchema, fieldsOfTitle(title));
  return read.success ? read.output : { kind: "file", name: title };
}

function fieldsOfTitle(title: string): object | undefined {
  const [, date] = /^Daily (.+)$/.exec(title) ?? [];
  if (date !== undefined) return { kind: "daily", date };
  const unnamed = /^(\d+)x(\d+) maze$/.exec(title);
  if (unnamed !== null) return { kind: "unnamed", width: Number(unnamed[1]), height: Number(unnamed[2]) };

  const traits = GENERATED_TITLE.exec(title)?.groups;
  if (traits === undefined) return undefined;
  const {
    level,
    width,
    height,
    shape = "blocks",
    generator = "backtracker",
    braided,
    ends = "corners",
    difficulty,
  } = traits;
  const size = level === undefined ? { width: Number(width), height: Number(height) } : LEVELS[Number(level) - 1];
  return {
    kind: "generated",
    shape,
    ...size,
    generator,
    braided: braided !== undefined,
    ends,
    ...(difficulty && { difficulty }),
  };
}

const Version1Schema = v.looseObject({ version: v.literal(1), title: Name });

/** Migrates a save or a score of version 1, which had a title in place of its category. Other data stays as it is. */
export function withCategory(data: unknown): unknown {
  const old = v.safeParse(Version1Schema, data);
  return old.success ? { ...old.output, category: categoryOfTitle(old.output.title) } : data;
}
