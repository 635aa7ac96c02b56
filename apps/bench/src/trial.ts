import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Point } from "@bearings/core";
import type { Trip } from "./check-route.ts";
import type { Rule, Terrain } from "./contenders/contender.ts";
import type { ContenderName } from "./contenders/registry.ts";

/** Doors to set, and then trips to find. `terrain` is the map as those doors leave it. */
export interface Stage {
  readonly doors: readonly { readonly at: Point; readonly isShut: boolean }[];
  readonly terrain: Terrain;
  readonly trips: readonly Trip[];
}

/** One contender on one map. */
export interface Trial {
  readonly contender: ContenderName;
  readonly terrain: Terrain;
  readonly rule: Rule;
  readonly stages: readonly Stage[];
}

export interface Measurement {
  /** For each trip. */
  readonly microseconds: number;
  readonly setUpMilliseconds: number;
  readonly megabytes: number;
  /** How many routes were not shortest. */
  readonly wrong: number;
}

/** Each trial has a thread of its own, so that none inherits another's garbage or compiled code. Run one at a time. */
export async function runTrial(trial: Trial): Promise<Measurement> {
  const worker = new Worker(new URL("./trial-worker.js", import.meta.url), { workerData: trial });
  const [measurement] = await once(worker, "message");
  await worker.terminate();
  return measurement;
}
