import { parentPort, workerData } from "node:worker_threads";
import { isRightRoute, type Trip } from "./check-route.ts";
import { CONTENDERS } from "./contenders/registry.ts";
import { liveMegabytes, medianRound, timed, warmUp } from "./measure.ts";
import type { Measurement, Trial } from "./trial.ts";

const { contender, terrain, rule, stages }: Trial = workerData;
const trips = stages.flatMap((stage) => stage.trips);
const wrong = new Set<Trip>();

const megabytesBefore = liveMegabytes();
const { value: finder, milliseconds: setUpMilliseconds } = timed(() => CONTENDERS[contender](terrain, rule));

function timeTrip({ from, to }: Trip): { value: unknown; milliseconds: number } {
  finder.reset?.();
  return timed(() => finder.find(from, to));
}

let isChecked = false;

/** The first round also checks every answer, outside the timing. */
function round(): number {
  let total = 0;
  for (const stage of stages) {
    for (const { at, isShut } of stage.doors) total += timed(() => finder.setDoor?.(at, isShut)).milliseconds;
    for (const trip of stage.trips) {
      const { value, milliseconds } = timeTrip(trip);
      total += milliseconds;
      if (!isChecked && !isRightRoute(stage.terrain, trip, finder.points(value, trip.from))) wrong.add(trip);
    }
  }
  isChecked = true;
  return total;
}

warmUp((turn) => timeTrip(trips[turn % trips.length]));
const microseconds = (1000 * medianRound(round, 1)) / trips.length;
const megabytes = liveMegabytes() - megabytesBefore;
parentPort?.postMessage({ microseconds, setUpMilliseconds, megabytes, wrong: wrong.size } satisfies Measurement);
