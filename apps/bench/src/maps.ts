import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, fromCosts, fromMatrix, type Maze, type Point, solve, toMatrix } from "@bearings/core";
import { readMovingAi, readScenarios } from "@bearings/formats";
import type { Trip } from "./check-route.ts";
import type { Rule, Terrain } from "./contenders/contender.ts";
import { STAND_INS } from "./stand-in-maps.ts";

export interface BenchMap {
  readonly name: string;
  readonly terrain: Terrain;
  readonly trips: Readonly<Record<Rule, readonly Trip[]>>;
}

const terrainOf = (maze: Maze): Terrain => toMatrix(maze).map((row) => row.map((wall) => (wall ? Infinity : 1)));

/** The least cost by Dijkstra's algorithm, which the benchmark does not time and the peers' answers confirm. */
export function tripOn(maze: Maze, from: Point, to: Point, diagonals: Rule = "never"): Trip {
  return { from, to, cost: solve(maze, { from, to, diagonals, solver: "dijkstra", path: "none" }).cost };
}

/** `folder` holds NAME.map and NAME.map.scen. Without them, one of the seven usual names gives its stand-in. */
export function loadMap(name: string, folder: string | undefined, tripCount: number): BenchMap {
  const file = folder === undefined ? undefined : join(folder, `${name}.map`);
  if (file !== undefined && existsSync(file)) return publishedMap(name, file, tripCount);
  if (!Object.hasOwn(STAND_INS, name)) throw new Error(`there is no ${file ?? `folder in which to look for ${name}`}`);
  const maze = fromMatrix(STAND_INS[name].draw());
  const terrain = terrainOf(maze);
  const trips = randomTrips(terrain, tripCount);
  const withDiagonals = trips.map(({ from, to }) => tripOn(maze, from, to, "no-corners"));
  return { name: STAND_INS[name].name, terrain, trips: { never: trips, "no-corners": withDiagonals } };
}

/** Takes trips at even intervals from the shortest scenario to the longest. */
function publishedMap(name: string, file: string, tripCount: number): BenchMap {
  const maze = readMovingAi(readFileSync(file, "utf8"));
  const all = readScenarios(readFileSync(`${file}.scen`, "utf8")).sort((a, b) => a.length - b.length);
  const chosen = Array.from({ length: tripCount }, (_, n) => all[Math.floor(((n + 0.5) * all.length) / tripCount)]);
  const trips = {
    never: chosen.map(({ from, to }) => tripOn(maze, from, to)),
    "no-corners": chosen.map(({ from, to, length }) => ({ from, to, cost: length })),
  };
  return { name, terrain: terrainOf(maze), trips };
}

/** Seeded trips between different tiles that are joined. */
export function randomTrips(terrain: Terrain, count: number): Trip[] {
  const maze = fromCosts(terrain);
  const random = createRandom("trips");
  const point = (): Point => ({ x: random.int(maze.width), y: random.int(maze.height) });
  const trips: Trip[] = [];
  while (trips.length < count) {
    const trip = tripOn(maze, point(), point());
    if (trip.cost > 0 && trip.cost < Infinity) trips.push(trip);
  }
  return trips;
}
