import { parentPort, workerData } from "node:worker_threads";
import { excessOf } from "./check-route.ts";
import type { Finder } from "./contenders/contender.ts";
import { CONTENDERS } from "./contenders/registry.ts";
import type { Trip } from "./course.ts";
import { liveMegabytes, medianRound, type Timed, timed, warmUp } from "./measure.ts";
import type { Measurement, Trial } from "./trial.ts";

const { contender, course }: Trial = workerData;
const { terrain, rule, practice, trips } = course;

const setUp = (): Finder => CONTENDERS[contender](terrain, rule);

function travel(finder: Finder, { edits, from, to }: Trip): Timed<unknown> {
  finder.reset?.();
  return timed(() => {
    for (const { at, cost } of edits) finder.setTile?.(at, cost);
    return finder.find(from, to);
  });
}

function practise(): Omit<Measurement, "microseconds" | "excesses"> {
  const megabytesBefore = liveMegabytes();
  const { value: finder, milliseconds: setUpMilliseconds } = timed(setUp);
  const firstQueryMilliseconds = travel(finder, practice[0]).milliseconds;
  warmUp((turn) => travel(finder, practice[turn % practice.length]));
  const megabytes = liveMegabytes() - megabytesBefore;
  // Use the finder once more, so that it is not garbage-collected before its memory is measured.
  finder.reset?.();
  return { setUpMilliseconds, firstQueryMilliseconds, megabytes };
}

let excesses: number[] = [];

/** Each round sets the map up afresh, so no cache has seen its queries. */
function round(): number {
  const finder = setUp();
  const edited = terrain.map((row) => [...row]);
  let total = 0;
  excesses = [];
  for (const trip of trips) {
    const { value, milliseconds } = travel(finder, trip);
    total += milliseconds;
    for (const { at, cost } of trip.edits) edited[at.y][at.x] = cost;
    const excess = excessOf(edited, trip, finder.points(value, trip.from));
    if (excess > 0) excesses.push(excess);
  }
  return total;
}

const beginning = practise();
const microseconds = (1000 * medianRound(round)) / trips.length;
parentPort?.postMessage({ ...beginning, microseconds, excesses } satisfies Measurement);
