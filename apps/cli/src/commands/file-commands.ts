import type { Command } from "commander";
import { addConvert } from "./convert.ts";
import { addGenerate } from "./generate.ts";
import { addSolve } from "./solve.ts";

export function addFileCommands(program: Command): void {
  addGenerate(program);
  addSolve(program);
  addConvert(program);
}
