import type { Difficulty, PackedMaze, PuzzleOptions } from "@bearings/core";
import { makesLevels, type Recipe, recipeFor, startGenerate } from "@bearings/core/internal/generate";
import { createGrid, unpackTrusted } from "@bearings/core/internal/maze";
import { startDifficulty, startPuzzlePick } from "@bearings/core/internal/puzzle";
import { TalliedTrace } from "@bearings/core/internal/run";
import { traceCarving } from "@bearings/view-models/watch";
import { transfer } from "comlink";
import type { TraceUpdate } from "./search.ts";
import { sendable } from "./sendable.ts";
import { type Listener, type Progress, runInSlices } from "./slices.ts";

/** Generates a maze, or with a difficulty first chooses one. `recipe` makes the same maze again. */
export async function make(
  { difficulty, ...options }: PuzzleOptions,
  listener: Listener<Progress>,
): Promise<{ packed: PackedMaze; recipe: Recipe }> {
  const [recipe] =
    difficulty === undefined
      ? [recipeFor(options)]
      : await runInSlices([startPuzzlePick({ ...options, difficulty })], () => listener({ unit: "candidates" }));
  const trace = new TalliedTrace(0);
  const [maze] = await runInSlices([startGenerate(recipe, trace)], () => listener(progressOf(recipe, trace)));
  const packed = sendable(maze);
  return transfer({ packed, recipe }, [packed.data.buffer]);
}

/** Generates a maze again, and streams its trace. */
export async function carve(recipe: Recipe, listener: Listener<TraceUpdate>): Promise<void> {
  const run = traceCarving(recipe, 1);
  await runInSlices([run], () => {
    const chunk = run.takeChunk();
    return listener(transfer({ chunks: [chunk], progress: progressOf(recipe, run) }, [chunk.events.buffer]));
  });
}

export async function rate(packed: PackedMaze): Promise<Difficulty | null> {
  const [difficulty] = await runInSlices([startDifficulty(unpackTrusted(packed))]);
  return difficulty;
}

/** A generator opens or builds about one wall for each cell, and four tiles make a cell. A level changes about each tile. */
function progressOf({ shape, width, height, generator }: Recipe, { work }: { work: number }): Progress {
  const cells = createGrid(shape, width, height).size / (shape === "blocks" && !makesLevels(generator) ? 4 : 1);
  return { done: work, total: cells, unit: "cells" };
}
