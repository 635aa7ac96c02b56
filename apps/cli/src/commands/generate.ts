import type { Command } from "commander";
import { say } from "../io/failure.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateFromFlags } from "../options/generate-flags.ts";
import { printMaze } from "../terminal/print-maze.ts";

export function addGenerate(program: Command): void {
  const command = defineCommand(program, {
    name: "generate",
    summary: "Make a maze, and report its code",
    flags: { Maze: generateFlags() },
    examples: ["bearings generate --size 31x21 --seed 7"],
  });
  command.action(async () => {
    const flags = command.optsWithGlobals<GenerateFlags & GlobalFlags>();
    const maze = await generateFromFlags(flags);
    await printMaze(maze, flags.charset);
    if (maze.code !== undefined) say(`Code: ${maze.code}`);
  });
}
