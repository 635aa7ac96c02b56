import type { Command } from "commander";
import { prepareOutput } from "../io/maze-output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { MAZE_HELP, openMaze, type ReadFlags, readFlags } from "../options/maze-argument.ts";
import { type OutputFlags, outputFlags } from "../options/output-flags.ts";

export function addConvert(program: Command): void {
  const command = defineCommand(program, {
    name: "convert",
    summary: "Write a maze in another format",
    flags: { Reading: readFlags(), Output: outputFlags() },
    examples: ["bearings convert maze.png -o maze.txt", "bearings convert level.csv --wall 0 --format c"],
  });
  command.argument("<maze>", MAZE_HELP).action(async (source: string) => {
    const flags = command.optsWithGlobals<ReadFlags & OutputFlags & GlobalFlags>();
    const output = await prepareOutput(flags);
    await output.save(await openMaze(source, flags, output.check));
  });
}
