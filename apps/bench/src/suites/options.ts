import {
  connected,
  createObstacles,
  createRandom,
  fromCosts,
  type Maze,
  type Point,
  prepare,
  type QueryOptions,
  type SolveResult,
  solve,
} from "@bearings/core";
import type { BenchMap } from "../maps.ts";
import { geometricMean, timed } from "../measure.ts";
import { ringAround, stillCourse } from "../plan-courses.ts";
import { figure, printTable } from "../table.ts";
import { TERRAIN_MAPS } from "./living-maps.ts";
import { LARGE_MAPS } from "./still-maps.ts";
import type { Suite } from "./suite.ts";

const UNITS = 300;
const CORNER_CUTTING = "corner cutting";

type Ask = (query: QueryOptions) => SolveResult;

/** What each row adds to the plain query, for a trip on one map. */
function variantsOn(maze: Maze, units: readonly Point[]): Record<string, (from: Point, to: Point) => QueryOptions> {
  const blocked = createObstacles(maze, units);
  const random = createRandom("clicks");
  const nearMiss = (from: Point, to: Point): Point => {
    for (let radius = 1; ; radius++) {
      const near = random.pick(ringAround(to, radius));
      const isOnMap = near.x >= 0 && near.y >= 0 && near.x < maze.width && near.y < maze.height;
      if (!isOnMap || !connected(maze, from, near)) return near;
    }
  };
  return {
    plain: () => ({}),
    "partial, with a goal in reach": () => ({ partial: true }),
    "maxCost that does not bind": () => ({ maxCost: 1e6 }),
    "within: 1.5": () => ({ within: 1.5 }),
    [`${UNITS} scattered units blocked`]: () => ({ blocked }),
    "partial to a wall or an island": (from, to) => ({ to: nearMiss(from, to), partial: true }),
    [CORNER_CUTTING]: () => ({ diagonals: "always" }),
    "tolerance, partial, within and blocked": () => ({ tolerance: 0.05, partial: true, within: 1.5, blocked }),
  };
}

const MEANS: Readonly<Record<string, (maze: Maze, diagonals: "no-corners" | "always") => Ask>> = {
  solve: (maze) => (query) => solve(maze, query),
  "a planner": (maze, diagonals) => prepare(maze, { diagonals }).solve,
  "an approximate planner": (maze, diagonals) => prepare(maze, { diagonals, approximate: true }).solve,
};

/** Every row makes every trip once. They take turns to go first, since a trip leaves caches warm for the next. */
function timesOn(map: BenchMap, means: string, count: number): Map<string, number> {
  const { practice, trips } = stillCourse(map, "no-corners", count);
  const maze = fromCosts(map.terrain);
  const [ask, askCutting] = (["no-corners", "always"] as const).map((rule) => MEANS[means](maze, rule));
  const variants = Object.entries(variantsOn(maze, unitsOn(map)));
  const times = new Map<string, number>();
  for (const course of [practice, practice, practice, trips]) {
    times.clear();
    for (const [name] of variants) times.set(name, 0);
    for (const [index, { from, to }] of course.entries()) {
      for (let turn = 0; turn < variants.length; turn++) {
        const [name, optionsFor] = variants[(index + turn) % variants.length];
        const query: QueryOptions = { from, to, diagonals: "no-corners", ...optionsFor(from, to) };
        const { milliseconds } = timed(() => (name === CORNER_CUTTING ? askCutting : ask)(query));
        times.set(name, (times.get(name) as number) + milliseconds / course.length);
      }
    }
  }
  return times;
}

function unitsOn({ terrain }: BenchMap): Point[] {
  const floor = terrain.flatMap((row, y) => row.flatMap((cost, x) => (cost < Infinity ? { x, y } : [])));
  const random = createRandom("units");
  return Array.from({ length: UNITS }, () => random.pick(floor));
}

export const queryOptions: Suite = async ({ maps, trips }) => {
  const loaded = maps([...TERRAIN_MAPS, ...LARGE_MAPS]);
  for (const means of Object.keys(MEANS)) {
    const columns = loaded.map((map) => {
      console.error(`options, ${map.name}: ${means}`);
      return timesOn(map, means, trips);
    });
    const plain = columns.map((times) => times.get("plain") as number);
    const rows = [...columns[0].keys()].slice(1).map((name) => {
      const ratios = columns.map((times, map) => (times.get(name) as number) / plain[map]);
      return [name, ...[geometricMean(ratios), ...ratios].map((ratio) => `${figure(ratio)}x`)];
    });
    printTable(`Options, with ${means}: times as long as the plain query`, [
      ["", "geometric mean", ...loaded.map(({ name }) => name)],
      ["plain, microseconds", ...[geometricMean(plain), ...plain].map((time) => figure(1000 * time))],
      ...rows,
    ]);
  }
  return [];
};
