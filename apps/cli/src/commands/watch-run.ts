import { type Reading, type ReadOptions, readingOfMaze, readMaze } from "@bearings/formats";
import { isRunFile, readRun, type SavedRun } from "@bearings/judge/steps";
import { runPlan } from "@bearings/view-models/watch";
import { type Opened, openReading } from "../options/maze-argument.ts";
import type { Plan } from "../screens/watch/plan.ts";
import type { WatchFlags } from "./watch.ts";

/** The rivals that the flags name replace those that were saved. */
export const runPlanOf = (saved: SavedRun, { solver, generator }: WatchFlags): Plan =>
  runPlan({ ...saved, solvers: solver ?? saved.solvers, generators: generator ?? saved.generators });

/** Opens the MAZE argument of `watch`, which may also be a program's saved run. */
export async function openMazeOrRun(source: string, flags: WatchFlags): Promise<Opened & { runPlan?: Plan }> {
  let saved: SavedRun | undefined;
  const read = (bytes: Uint8Array, options: ReadOptions): Reading => {
    if (!isRunFile(bytes)) return readMaze(bytes, options);
    saved = readRun(bytes);
    return readingOfMaze(saved.maze, "json", {});
  };
  const opened = await openReading(source, flags, { read });
  return { ...opened, runPlan: saved && runPlanOf(saved, flags) };
}
