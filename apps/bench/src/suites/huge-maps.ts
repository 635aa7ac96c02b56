import { connected, createRandom, fromCosts, type Maze, type Point, prepare } from "@bearings/core";
import type { Terrain } from "../course.ts";
import { liveMegabytes, timed } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import { TERRAIN_MAPS } from "./living-maps.ts";
import type { Suite } from "./suite.ts";

const SIDES = [512, 4096];

/** This much of a map's rim is left out, since it would wall the copies off from each other. */
const RIM = 72;

const MORE_TRIPS = 5;

/** Copies of a map, each the mirror image of those beside it. */
function tiled(terrain: Terrain, side: number): Maze {
  const mirrored = (at: number, length: number): number => {
    const period = 2 * (length - 2 * RIM);
    return RIM + Math.min(at % period, period - 1 - (at % period));
  };
  const rows = terrain.map((row) => Float32Array.from({ length: side }, (_, x) => row[mirrored(x, row.length)]));
  return fromCosts(Array.from({ length: side }, (_, y) => rows[mirrored(y, rows.length)]));
}

function measure(terrain: Terrain, side: number, count: number): number[] {
  const before = liveMegabytes();
  const maze = tiled(terrain, side);
  const { value: planner, milliseconds } = timed(() => prepare(maze, { diagonals: "no-corners", approximate: true }));
  const megabytes = liveMegabytes() - before;
  const random = createRandom("trips");
  const trip = (): { from: Point; to: Point } => {
    const [from, to] = [0, 1].map(() => ({ x: random.int(side), y: random.int(side) }));
    return connected(maze, from, to) ? { from, to } : trip();
  };
  const [practice, trips] = [0, 1].map(() => Array.from({ length: count }, trip));
  for (const query of practice) planner.solve(query);
  const total = timed(() => trips.reduce((moves, query) => moves + planner.solve(query).moves, 0));
  return [milliseconds / 1000, megabytes, total.value / count, (1000 * total.milliseconds) / count];
}

export const hugeMaps: Suite = async ({ maps, trips }) => {
  const rows = maps(TERRAIN_MAPS).flatMap(({ name, terrain }) =>
    SIDES.map((side) => {
      console.error(`huge: ${name} at ${side}`);
      return [`${name}, ${side}x${side}`, ...measure(terrain, side, MORE_TRIPS * trips).map(figure)];
    }),
  );
  printTable("An approximate planner on tiled maps", [
    ["", "seconds to prepare", "MB with the map", "steps in a route", "microseconds a query"],
    ...rows,
  ]);
  return [];
};
