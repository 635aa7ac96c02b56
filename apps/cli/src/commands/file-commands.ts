import type { Command } from "commander";
import { addGenerate } from "./generate.ts";

export function addFileCommands(program: Command): void {
  addGenerate(program);
}
