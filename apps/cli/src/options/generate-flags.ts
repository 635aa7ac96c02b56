import { randomInt } from "node:crypto";
import type { EndsRule, GenerateOptions, GeneratorName, Maze, ShapeName } from "@bearings/core";
import { ENDS_RULES, GENERATOR_NAMES, SHAPE_NAMES, type Size, startGenerate } from "@bearings/core/internal";
import { Option } from "commander";
import { drain } from "../io/progress.ts";
import { choice, decimal, size } from "./parsers.ts";

export interface GenerateFlags {
  readonly size?: Size;
  readonly shape?: ShapeName;
  readonly generator?: GeneratorName;
  readonly seed?: string;
  readonly braid?: number;
  readonly ends?: EndsRule;
}

/** The flags of every command that can make its own maze, by name, so that a command can leave out or replace one. */
export function generateFlags(): Record<keyof GenerateFlags, Option> {
  return {
    size: new Option("--size <WxH>", "width and height, or one number for both; rings for a circle").argParser(size),
    shape: new Option("--shape <name>", SHAPE_NAMES.join(", ")).argParser(choice("shape", SHAPE_NAMES)),
    generator: new Option("--generator <name>", GENERATOR_NAMES.join(", ")).argParser(
      choice("generator", GENERATOR_NAMES),
    ),
    seed: new Option("--seed <text>", "a number or any text; the same seed gives the same maze (default: random)"),
    braid: new Option("--braid <share>", "share of dead ends to open into loops, 0 to 1").argParser(
      decimal("--braid", 0, 1),
    ),
    ends: new Option("--ends <rule>", ENDS_RULES.join(", ")).argParser(choice("ends", ENDS_RULES)),
  };
}

/** Six digits keep a code short enough to type. */
export const randomSeed = (): number => randomInt(1_000_000);

/** Core's options for these flags, with a seed drawn if none was given. */
export async function generateOptions(flags: GenerateFlags): Promise<GenerateOptions> {
  const { shape, generator, braid, ends, seed = randomSeed() } = flags;
  return { shape, ...flags.size, generator, seed, braid, ends };
}

export async function generateFromFlags(flags: GenerateFlags): Promise<Maze> {
  return drain("Generating", startGenerate(await generateOptions(flags)));
}
