import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ContenderName } from "./contenders/registry.ts";
import type { Course } from "./course.ts";

export interface Trial {
  readonly contender: ContenderName;
  readonly course: Course;
}

export interface Measurement {
  /** The mean time of a course's trips, including their edits and any set-up that the first trip does. */
  readonly microseconds: number;
  /** The next two times are taken before the compiler is warm, as they would be in a game. */
  readonly setUpMilliseconds: number;
  readonly firstQueryMilliseconds: number;
  readonly megabytes: number;
  /** For each route that was not the cheapest, how much more it cost, as a share. */
  readonly excesses: readonly number[];
}

/** Each trial has a thread of its own, so that none inherits another's garbage or compiled code. Run one at a time. */
export async function runTrial(trial: Trial): Promise<Measurement> {
  const worker = new Worker(new URL("./trial-worker.js", import.meta.url), { workerData: trial });
  const [measurement] = await once(worker, "message");
  await worker.terminate();
  return measurement;
}
