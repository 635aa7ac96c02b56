import { createRandom, fromCosts, type Point } from "@bearings/core";
import type { Terrain } from "../contenders/contender.ts";
import { randomTrips, tripOn } from "../maps.ts";
import { figure, printTable } from "../table.ts";
import { runTrial, type Stage } from "../trial.ts";
import type { Suite } from "./suite.ts";

const SIDE = 256;
const ROOM = 32;
const UNITS = 200;
const ROUNDS = 3;
const SWAMP_COST = 5;
const SHARE_SHUT = 0.25;

/** A game's load: every unit finds its own route over swamp, then doors open and shut, and they all ask again. */
export const crowd: Suite = async () => {
  const { terrain, doors } = swampyRooms();
  const stages = planRounds(terrain, doors);
  const times = new Map<string, number>();
  const wrong = new Map<string, number>();
  for (const contender of ["Bearings default", "EasyStar", "javascript-astar"] as const) {
    console.error(`crowd: ${contender}`);
    const measurement = await runTrial({ contender, terrain, rule: "never", stages });
    times.set(contender, (UNITS * measurement.microseconds) / 1000);
    wrong.set(contender, measurement.wrong);
  }
  printTable(`${UNITS} units on ${SIDE}x${SIDE} tiles with swamp and doors`, [
    ["", "milliseconds a round"],
    ...[...times].map(([name, milliseconds]) => [name, figure(milliseconds)]),
  ]);
  const [ours, ...peers] = times.values();
  const against = "faster of EasyStar and javascript-astar";
  return {
    ratios: [{ work: `${UNITS} units, swamp, doors toggling`, against, ratios: [Math.min(...peers) / ours] }],
    wrong,
  };
};

function swampyRooms(): { terrain: Terrain; doors: Point[] } {
  const random = createRandom("swamp");
  const swamps = Array.from({ length: 90 }, () => ({
    x: random.int(SIDE),
    y: random.int(SIDE),
    radius: random.int(14),
  }));
  const doors: Point[] = [];
  const costAt = (x: number, y: number): number => {
    const isOnWall = (x > 0 && x % ROOM === 0) || (y > 0 && y % ROOM === 0);
    if (!isOnWall) return swamps.some((swamp) => Math.hypot(swamp.x - x, swamp.y - y) < swamp.radius) ? SWAMP_COST : 1;
    if (x % ROOM !== ROOM / 2 && y % ROOM !== ROOM / 2) return Infinity;
    doors.push({ x, y });
    return 1;
  };
  return {
    terrain: Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => costAt(x, y))),
    doors,
  };
}

function planRounds(open: Terrain, doorways: readonly Point[]): Stage[] {
  const random = createRandom("doors");
  const isInDoorway = ({ x, y }: Point): boolean => x % ROOM === 0 || y % ROOM === 0;
  const units = randomTrips(open, 2 * UNITS).filter(({ from, to }) => !isInDoorway(from) && !isInDoorway(to));
  return Array.from({ length: ROUNDS }, () => {
    const doors = doorways.map((at) => ({ at, isShut: random.next() < SHARE_SHUT }));
    const terrain = open.map((row) => [...row]);
    for (const { at, isShut } of doors) if (isShut) terrain[at.y][at.x] = Infinity;
    const maze = fromCosts(terrain);
    return { doors, terrain, trips: units.slice(0, UNITS).map(({ from, to }) => tripOn(maze, from, to)) };
  });
}
