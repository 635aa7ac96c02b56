import type { Command } from "commander";
import { say } from "../io/failure.ts";
import { prepareOutput } from "../io/maze-output.ts";
import { isStandardOutput } from "../io/output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateFromFlags } from "../options/generate-flags.ts";
import { type OutputFlags, outputFlags } from "../options/output-flags.ts";

export function addGenerate(program: Command): void {
  const command = defineCommand(program, {
    name: "generate",
    summary: "Make a maze, and report its code",
    flags: { Maze: generateFlags(), Output: outputFlags() },
    examples: [
      "bearings generate --size 31x21 --seed 7",
      "bearings generate --size 41 --generator prim --braid 0.2 -o maze.png",
      "bearings generate --shape hex --size 20 -o maze.svg",
    ],
  });
  command.action(async () => {
    const flags = command.optsWithGlobals<GenerateFlags & OutputFlags & GlobalFlags>();
    const output = await prepareOutput(flags);
    const maze = await generateFromFlags(flags, output.check);
    const report = (): void => {
      if (maze.code !== undefined) say(`Code: ${maze.code}`);
    };
    // A pipe may close before the maze is out, so there the code comes first. Elsewhere it follows a write that worked.
    const isPiped = isStandardOutput(flags.output) && !process.stdout.isTTY;
    if (isPiped) report();
    await output.save(maze);
    if (!isPiped) report();
  });
}
