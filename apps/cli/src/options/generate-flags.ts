import { randomInt } from "node:crypto";
import type { DifficultyLevel, EndsRule, GenerateOptions, Maze, Point, ShapeName } from "@bearings/core";
import {
  ALL_GENERATOR_NAMES,
  type AnyGeneratorName,
  ENDS_RULES,
  recipeFor,
  shapeFor,
  startGenerate,
  wholeSize,
} from "@bearings/core/internal/generate";
import { MAX_FLOORS, MAX_KEYS, SHAPE_NAMES, type Size } from "@bearings/core/internal/maze";
import { DIFFICULTY_LEVELS, sizeForMask, startPuzzlePick } from "@bearings/core/internal/puzzle";
import { type Dimensions, readMask } from "@bearings/formats";
import { formatList } from "@bearings/messages";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { progressText } from "@bearings/messages/progress";
import { Option } from "commander";
import { readInput } from "../io/files.ts";
import { drain } from "../io/progress.ts";
import { choice, decimal, size, whole } from "./parsers.ts";

export interface GenerateFlags {
  readonly size?: Size;
  readonly shape?: ShapeName;
  readonly generator?: AnyGeneratorName;
  readonly seed?: string;
  readonly braid?: number;
  readonly weave?: number;
  readonly floors?: number;
  readonly keys?: number;
  readonly ends?: EndsRule;
  readonly mask?: string;
  readonly difficulty?: DifficultyLevel;
}

export interface GivenEnds {
  readonly from?: Point;
  readonly to?: Point;
}

/** Throws if a maze of this shape and size would be of no use, which saves making it. */
export type SizeCheck = (maze: Dimensions) => void;

/** The flags of every command that can make its own maze, by name, so that a command can leave out or replace one. */
export function generateFlags(): Record<keyof GenerateFlags, Option> {
  return {
    size: new Option("--size <WxH>", mazeFlagText.size()).argParser((text) => size(text)),
    shape: new Option("--shape <name>", formatList(SHAPE_NAMES)).argParser(choice("shape", SHAPE_NAMES)),
    generator: new Option("--generator <name>", formatList(ALL_GENERATOR_NAMES)).argParser(
      choice("generator", ALL_GENERATOR_NAMES),
    ),
    seed: new Option("--seed <text>", mazeFlagText.seed()),
    braid: new Option("--braid <share>", mazeFlagText.braid()).argParser(decimal("--braid", 0, 1)),
    weave: new Option("--weave <share>", mazeFlagText.weave()).argParser(decimal("--weave", 0, 1)),
    floors: new Option("--floors <n>", mazeFlagText.floors({ most: MAX_FLOORS })).argParser(
      whole("--floors", 1, MAX_FLOORS),
    ),
    keys: new Option("--keys <n>", mazeFlagText.keys({ most: MAX_KEYS })).argParser(whole("--keys", 0, MAX_KEYS)),
    ends: new Option("--ends <rule>", mazeFlagText.ends()).argParser(choice("ends", ENDS_RULES)),
    mask: new Option("--mask <file>", mazeFlagText.mask()),
    difficulty: new Option("--difficulty <level>", mazeFlagText.difficulty({ choices: DIFFICULTY_LEVELS })).argParser(
      choice("difficulty", DIFFICULTY_LEVELS),
    ),
  };
}

/** Six digits keep a code short enough to type. */
export const randomSeed = (): number => randomInt(1_000_000);

/** The flags under core's names, with the mask read, and a seed drawn if none was given. */
export async function givenOptions(flags: Omit<GenerateFlags, "difficulty">): Promise<GenerateOptions> {
  const { shape, generator, braid, weave, floors, keys, ends, seed = randomSeed() } = flags;
  const mask = flags.mask === undefined ? undefined : await readInput(flags.mask, readMask);
  return { shape, ...flags.size, generator, seed, braid, weave, floors, keys, ends, mask };
}

/** The options from which `generate` makes the maze of these flags. With a difficulty, the seed is the chosen maze's. */
export async function generateOptions(flags: GenerateFlags): Promise<GenerateOptions> {
  return withDifficulty(await sizedOptions(flags), flags.difficulty);
}

export async function generateFromFlags(flags: GenerateFlags, check?: SizeCheck, ends?: GivenEnds): Promise<Maze> {
  const options = { ...(await sizedOptions(flags)), ...ends };
  check?.(wholeSize(recipeFor(options)));
  return drain(progressText.generating(), startGenerate(withDifficulty(options, flags.difficulty)));
}

/** Without `--size`, a mask decides the size. */
async function sizedOptions(flags: GenerateFlags): Promise<GenerateOptions> {
  const given = await givenOptions(flags);
  const { mask } = given;
  return mask === undefined || flags.size !== undefined ? given : { ...given, ...sizeForMask(shapeFor(given), mask) };
}

function withDifficulty(options: GenerateOptions, difficulty: DifficultyLevel | undefined): GenerateOptions {
  return difficulty === undefined
    ? options
    : drain(progressText.choosing(), startPuzzlePick({ ...options, difficulty }));
}
