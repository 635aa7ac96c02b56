import { createRandom, fromCosts, type Point } from "@bearings/core";
import { isRightRoute, type Trip } from "../check-route.ts";
import { bearings } from "../contenders/bearings.ts";
import type { Contender, Finder, Terrain } from "../contenders/contender.ts";
import { easystar } from "../contenders/easystar.ts";
import { javascriptAstar } from "../contenders/javascript-astar.ts";
import { randomTrips, tripOn } from "../maps.ts";
import { bestRound, timed } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import { timeTrips } from "./queries.ts";
import type { Suite } from "./suite.ts";

const SIDE = 256;
const ROOM = 32;
const UNITS = 200;
const ROUNDS = 3;
const SWAMP_COST = 5;
const SHARE_SHUT = 0.25;

/** The map between two changes of its doors, and where each unit wants to go. */
interface Round {
  readonly doors: readonly { readonly at: Point; readonly isShut: boolean }[];
  readonly terrain: Terrain;
  readonly trips: readonly Trip[];
}

/** A game's load: every unit finds its own route over swamp, then doors open and shut, and they all ask again. */
export const crowd: Suite = () => {
  const { terrain, doors } = swampyRooms();
  const rounds = planRounds(terrain, doors);
  const results = [bearings(), easystar, javascriptAstar].map((contender) => measure(contender, terrain, rounds));
  printTable(`${UNITS} units on ${SIDE}x${SIDE} tiles with swamp and doors`, [
    ["", "milliseconds a round"],
    ...results.map(({ name, milliseconds }) => [name, figure(milliseconds)]),
  ]);
  const [ours, ...peers] = results.map(({ milliseconds }) => milliseconds);
  const work = `${UNITS} units, swamp, doors toggling`;
  return {
    ratios: [{ work, against: "faster of EasyStar and javascript-astar", ratios: [Math.min(...peers) / ours] }],
    wrong: new Map(results.map(({ name, wrong }) => [name, wrong])),
  };
};

function measure(
  { name, build }: Contender,
  terrain: Terrain,
  rounds: readonly Round[],
): { name: string; milliseconds: number; wrong: number } {
  console.error(`crowd: ${name}`);
  const finder = build(terrain, "never");
  let wrong = 0;
  for (const round of rounds) {
    setDoors(finder, round);
    for (const trip of round.trips) {
      wrong += Number(!isRightRoute(round.terrain, trip, finder.points(finder.find(trip.from, trip.to), trip.from)));
    }
  }
  const play = (total: number, round: Round): number =>
    total + timed(() => setDoors(finder, round)).milliseconds + timeTrips(finder, round.trips);
  return { name, milliseconds: bestRound(() => rounds.reduce(play, 0)) / rounds.length, wrong };
}

function setDoors(finder: Finder, { doors }: Round): void {
  for (const { at, isShut } of doors) finder.setDoor?.(at, isShut);
}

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

function planRounds(open: Terrain, doorways: readonly Point[]): Round[] {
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
