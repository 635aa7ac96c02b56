import { BearingsError, type DiagonalRule } from "@bearings/core";
import { boardOf, DIAGONAL_RULES, movementOn } from "@bearings/core/internal/maze";
import { namesLayout, type Reading, type ReadOptions, readMaze } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import type { Command } from "commander";
import { say } from "../io/failure.ts";
import { prepareOutput } from "../io/maze-output.ts";
import { diagonalsFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { layoutOptions } from "../options/layout-flags.ts";
import { openReading } from "../options/maze-argument.ts";
import { type OutputFlags, outputFlags, withLayoutFormat } from "../options/output-flags.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";

export function addConvert(program: Command): void {
  const command = defineCommand(program, {
    name: "convert",
    summary: fileText.convert(),
    flags: {
      [mazeFlagText.readingHeading()]: readFlags(),
      [mazeFlagText.outputHeading()]: {
        ...outputFlags(),
        diagonals: diagonalsFlag(fileText.keepDiagonals({ choices: DIAGONAL_RULES })),
      },
    },
    examples: [
      "bearings convert maze.png -o maze.txt",
      "bearings convert level.csv --wall 0 --format c",
      "bearings convert maze.txt --exercise cses-1193 -o case.in",
    ],
  });
  command.argument("<maze>", fileText.maze()).action(async (source: string) => {
    const flags = withLayoutFormat(
      command.optsWithGlobals<ReadFlags & OutputFlags & GlobalFlags & { diagonals?: DiagonalRule }>(),
    );
    const output = await prepareOutput(flags);
    const read = output.format === "layout" && namesLayout(flags) ? readForLayout : readMaze;
    const { maze, diagonals, sandbox } = await openReading(source, flags, { check: output.check, read });
    // This refuses a rule that the maze cannot have.
    movementOn(boardOf(maze), diagonals);
    await output.save(maze, { diagonals, sandbox });
  });
}

/** When a layout is written, the flags describe the input too only if it is already in that layout. */
function readForLayout(bytes: Uint8Array, options: ReadOptions): Reading {
  if (options.inputFormat === "layout") return readMaze(bytes, options);
  try {
    const reading = readMaze(bytes, { ...options, inputFormat: options.inputFormat ?? "layout" });
    if (reading.format === "layout") {
      say(fileText.alreadyInLayout());
      return reading;
    }
  } catch (error) {
    if (!(error instanceof BearingsError)) throw error;
  }
  return readMaze(bytes, { ...options, ...layoutOptions({}) });
}
