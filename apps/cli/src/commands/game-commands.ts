import type { Command } from "commander";

export function addGameCommands(_program: Command): void {}
