import type { Command } from "commander";
import { addCompare } from "./compare.ts";
import { addMenu } from "./menu.ts";
import { addPlay } from "./play.ts";
import { addReplay } from "./replay.ts";
import { addStats } from "./stats.ts";
import { addWatch } from "./watch.ts";

export function addGameCommands(program: Command): void {
  for (const add of [addMenu, addPlay, addWatch, addReplay, addStats, addCompare]) add(program);
}
