import type { PackedMaze, ShapeName } from "@bearings/core";
import { blankMaze, type Recipe } from "@bearings/core/internal/generate";
import { emptyMaze } from "@bearings/core/internal/maze";
import { carve, make, rate } from "./make.ts";
import { search, searchAtOnce } from "./search.ts";
import { sendable } from "./sendable.ts";
import { cancel } from "./slices.ts";

/** A job whose code, with the libraries behind it, is fetched when it is first asked for. */
function onDemand<Args extends unknown[], Result>(load: () => Promise<(...args: Args) => Result>) {
  return async (...args: Args): Promise<Awaited<Result>> => await (await load())(...args);
}

/** All that the page can ask of a worker. A worker keeps nothing between jobs, so any can take any. */
export const jobs = {
  cancel,
  make,
  carve,
  rate,
  search,
  searchAtOnce,
  blank: (recipe: Recipe): PackedMaze => sendable(blankMaze(recipe)),
  empty: (shape: ShapeName, width: number, height: number): PackedMaze => sendable(emptyMaze(shape, width, height)),
  heat: onDemand(async () => (await import("./heat.ts")).heat),
  sizeForMask: onDemand(async () => (await import("./read.ts")).sizeForMask),
  compress: onDemand(async () => (await import("./links.ts")).compress),
  decompress: onDemand(async () => (await import("./links.ts")).decompress),
  compressRecipe: onDemand(async () => (await import("./links.ts")).compressRecipe),
  decompressRecipe: onDemand(async () => (await import("./links.ts")).decompressRecipe),
  read: onDemand(async () => (await import("./read.ts")).read),
  readOutline: onDemand(async () => (await import("./read.ts")).readOutline),
  openPreviewer: onDemand(async () => (await import("./preview.ts")).openPreviewer),
  write: onDemand(async () => (await import("./write.ts")).write),
  foresee: onDemand(async () => (await import("./write.ts")).foresee),
  writeGame: onDemand(async () => (await import("./write.ts")).writeGame),
  animate: onDemand(async () => (await import("./animate.ts")).animate),
  inspect: onDemand(async () => (await import("./sandbox.ts")).inspect),
  walk: onDemand(async () => (await import("./sandbox.ts")).walk),
  sandboxCode: onDemand(async () => (await import("./sandbox.ts")).sandboxCode),
  march: onDemand(async () => (await import("./army.ts")).march),
  runCode: onDemand(async () => (await import("./code.ts")).runCode),
  printBooklet: onDemand(async () => (await import("./print.ts")).printBooklet),
};

export type Jobs = typeof jobs;
