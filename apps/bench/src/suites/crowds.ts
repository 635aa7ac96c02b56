import { distanceField, fromCosts, fromMatrix, type Maze } from "@bearings/core";
import { CrowdTrial, randomTrips, type Trip } from "@bearings/view-models/crowd";
import { liveMegabytes, timed, warmUp } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const LARGE_MAPS = ["8room_000@256", "random512-10-0@256", "Paris_1_512@256"];
const MOST_STEPS = 5000;
/** Only this many steps are timed. After them, so many units have arrived that a step is cheaper. */
const BUSY_STEPS = 100;

interface Scene {
  readonly name: string;
  readonly map: Maze;
  readonly trips: readonly Trip[];
}

/** Two blocks of 100 units, which swap sides through one door. */
function door(): Scene {
  const rows = Array.from({ length: 21 }, (_, y) => Array.from({ length: 41 }, (_, x) => x === 20 && y !== 10));
  const trips = Array.from({ length: 100 }, (_, index) => {
    const [x, y] = [index % 10, 5 + Math.floor(index / 10)];
    return [x, 40 - x].map((side) => ({ at: { x: side, y }, to: { x: 40 - side, y } }));
  });
  return { name: "one door", map: fromMatrix(rows), trips: trips.flat() };
}

const trialOf = ({ map, trips }: Scene): CrowdTrial => new CrowdTrial(map, trips, { maxSteps: MOST_STEPS });

function timeSteps(scene: Scene): { row: string[]; gain: number } {
  const { name, map, trips } = scene;
  console.error(`crowd: ${name}`);
  const sample = trips.slice(0, 50);
  const flood = timed(() => sample.map(({ to }) => distanceField(map, { to }))).milliseconds / sample.length;
  const trial = trialOf(scene);
  const [first, ...later] = Array.from({ length: 1 + BUSY_STEPS }, () => timed(() => trial.step()).milliseconds);
  const mean = later.reduce((sum, time) => sum + time) / BUSY_STEPS;
  const median = later.sort((a, b) => a - b)[BUSY_STEPS / 2];
  while (!trial.isOver) trial.step();
  const { units, arrived, steps, unitSteps, loneSteps } = trial.figures();
  const figures = [unitSteps / loneSteps, first, median, mean].map(figure);
  return { row: [name, `${arrived} of ${units}`, String(steps), ...figures], gain: (flood * units) / first };
}

/** Memory is measured separately from time, since a forced garbage collection also throws compiled code away. */
function megabytesOf(scene: Scene): number {
  const before = liveMegabytes();
  const trial = trialOf(scene);
  trial.step();
  const megabytes = liveMegabytes() - before;
  // Use the trial once more, so that it is not garbage-collected before the measurement.
  trial.step();
  return megabytes;
}

export const crowds: Suite = async ({ maps }) => {
  const scenesOn = (names: readonly string[], units: number): Scene[] =>
    maps(names).map(({ name, terrain }) => {
      const map = fromCosts(terrain);
      return { name, map, trips: randomTrips(map, units) };
    });
  const small = [door(), ...scenesOn(["warehouse-10-20-10-2-1"], 400), ...scenesOn(["8room_000@64"], 200)];
  warmUp((turn) => {
    for (const trial = trialOf(small[turn % small.length]); !trial.isOver; ) trial.step();
  });
  const scenes = [...small, ...scenesOn(LARGE_MAPS, 1000)];
  const runs = scenes.map(timeSteps);
  printTable("Crowds", [
    ["", "arrived", "steps", "over lone routes", "first step, ms", "next 100, median", "next 100, mean", "MB"],
    ...runs.map(({ row }, index) => [...row, figure(megabytesOf(scenes[index]))]),
  ]);
  const ratios = runs.slice(small.length).map(({ gain }) => gain);
  return [{ work: "the first step of 1,000 units", against: "a field for each goal", ratios }];
};
