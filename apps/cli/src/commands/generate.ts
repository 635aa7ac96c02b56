import type { Command } from "commander";
import { say } from "../io/failure.ts";
import { saveMaze } from "../io/save-maze.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateFromFlags } from "../options/generate-flags.ts";
import { formatOf, type OutputFlags, outputFlags } from "../options/output-flags.ts";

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
    formatOf(flags, flags.shape);
    const maze = await generateFromFlags(flags);
    const report = (): void => {
      if (maze.code !== undefined) say(`Code: ${maze.code}`);
    };
    // On a terminal the code belongs under the picture. A pipe may close before the end, so there it comes first.
    if (!process.stdout.isTTY) report();
    await saveMaze(maze, flags);
    if (process.stdout.isTTY) report();
  });
}
