import { existsSync } from "node:fs";
import type { Maze, Point } from "@bearings/core";
import { looksLikeCode, recipeOfCode, startGenerate } from "@bearings/core/internal/generate";
import { INPUT_FORMATS, type InputFormat, moveEnds, type Reading, readMaze } from "@bearings/formats";
import { Option } from "commander";
import { say } from "../io/failure.ts";
import { nameOf, readInput } from "../io/files.ts";
import { drain } from "../io/progress.ts";
import type { SizeCheck } from "./generate-flags.ts";
import { choice, point } from "./parsers.ts";

export const MAZE_HELP = "a file (text, matrix, Moving AI, PNG or JSON), - for standard input, or a maze code";

export interface ReadFlags {
  readonly from?: Point;
  readonly to?: readonly Point[];
  readonly wall?: string;
  readonly costs?: boolean;
  readonly inputFormat?: InputFormat;
}

/** The flags of every command that takes a MAZE. */
export function readFlags(): Record<keyof ReadFlags, Option> {
  return {
    from: new Option("--from <x,y>", "the start: column and row, from 0").argParser(point("--from")),
    to: new Option("--to <x,y>", "a goal; repeat it for the nearest of several").argParser(
      (text: string, earlier: Point[] = []): Point[] => [...earlier, point("--to")(text)],
    ),
    wall: new Option("--wall <chars>", "the wall characters (or fields, or colour); all else is floor or a mark"),
    costs: new Option("--costs", "a matrix holds the cost of entering each tile, and 0 is a wall"),
    inputFormat: new Option("--input-format <name>", `the reader to use: ${INPUT_FORMATS.join(", ")}`).argParser(
      choice("input format", INPUT_FORMATS),
    ),
  };
}

/** Opens a command's MAZE argument, with the ends that the flags give, and says what was assumed. */
export async function openMaze(source: string, flags: ReadFlags, check?: SizeCheck): Promise<Maze> {
  return (await openReading(source, flags, check)).maze;
}

/** `openMaze`, with what else the file held. */
export async function openReading(
  source: string,
  flags: ReadFlags,
  check?: SizeCheck,
): Promise<Omit<Reading, "format" | "notices">> {
  const { from, to, wall, costs, inputFormat } = flags;
  if (looksLikeCode(source) && !existsSync(source)) {
    const recipe = recipeOfCode(source);
    check?.(recipe);
    return { maze: moveEnds(drain("Generating", startGenerate(recipe)), { from, to }) };
  }
  const reading = await readInput(source, (bytes) => readMaze(bytes, { from, to, wall, costs, inputFormat }));
  check?.(reading.maze);
  for (const notice of reading.notices) say(`${nameOf(source)}: ${notice}`);
  return reading;
}
