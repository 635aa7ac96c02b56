import type { Command } from "commander";
import { addPrint } from "./print.ts";

export function addPuzzleCommands(program: Command): void {
  addPrint(program);
}
