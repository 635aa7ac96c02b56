import type { Command } from "commander";

export function addPuzzleCommands(_program: Command): void {}
