import { createAgents, fromCosts, type Point } from "@bearings/core";
import { randomTrips, type Trip } from "@bearings/view-models/crowd";
import { Crowd, init } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import type { Terrain } from "../course.ts";
import { timed } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const MAPS = ["8room_000@256", "random512-10-0@256", "Paris_1_512@256"];
const AGENTS = 1000;
const RADIUS = 0.4;
const FRAMES_A_SECOND = 60;

/** In seconds of game time. The libraries take turns, a second each. The first seconds warm the compiler up. */
const WARM_UP = 3;
const MEASURED = 20;

const speedOf = (index: number): number => 3 + (index % 3);

interface Walkers {
  update(seconds: number): void;
  places(): Point[];
}

function bearings(terrain: Terrain, trips: readonly Trip[]): Walkers {
  const agents = createAgents(fromCosts(terrain));
  for (const [index, trip] of trips.entries()) agents.add({ ...trip, radius: RADIUS, speed: speedOf(index) });
  return { update: agents.update, places: (): Point[] => agents.agents.map(({ at }) => at) };
}

/**
 * Agents of recast-navigation, on a mesh with a square for each floor tile. Its crowd keeps the default settings, which
 * avoid other agents.
 */
function recast(terrain: Terrain, trips: readonly Trip[]): Walkers {
  const floor = terrain.flatMap((row, y) => row.flatMap((cost, x) => (cost < Infinity ? { x, y } : [])));
  const corners = floor.flatMap(({ x, y }) => [x, 0, y, x, 0, y + 1, x + 1, 0, y + 1, x + 1, 0, y]);
  const triangles = floor.flatMap((_, tile) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * tile + corner));
  // One cell is lost at every ledge, and one to `walkableRadius`, which makes the agents' radius.
  const { navMesh } = generateSoloNavMesh(corners, triangles, { cs: RADIUS / 2, walkableRadius: 1, minRegionArea: 0 });
  if (navMesh === undefined) throw new Error("recast-navigation built no mesh");
  const crowd = new Crowd(navMesh, { maxAgents: trips.length, maxAgentRadius: RADIUS });
  const inMesh = ({ x, y }: Point): { x: number; y: number; z: number } => ({ x: x + 0.5, y: 0, z: y + 0.5 });
  const agents = trips.map(({ at }, index) => crowd.addAgent(inMesh(at), { radius: RADIUS, maxSpeed: speedOf(index) }));
  for (const [index, agent] of agents.entries()) agent.requestMoveTarget(inMesh(trips[index].to));
  return {
    update: (seconds: number): void => crowd.update(seconds),
    places: (): Point[] => agents.map((agent) => agent.position()).map(({ x, z }) => ({ x: x - 0.5, y: z - 0.5 })),
  };
}

/** The deepest overlap of any two agents, as a share of their summed radii. */
function overlapOf(places: readonly Point[]): number {
  let least = 2 * RADIUS;
  for (const [index, a] of places.entries()) {
    for (const b of places.slice(0, index))
      if (Math.abs(a.x - b.x) < least) least = Math.min(least, Math.hypot(a.x - b.x, a.y - b.y));
  }
  return 1 - least / (2 * RADIUS);
}

function race(terrain: Terrain): { mean: number; cells: string[] }[] {
  const trips = randomTrips(fromCosts(terrain), AGENTS);
  const runs = [bearings, recast].map((library) => ({
    ...timed(() => library(terrain, trips)),
    times: [] as number[],
    overlap: 0,
  }));
  for (let second = 0; second < WARM_UP + MEASURED; second++) {
    for (const run of runs) {
      const times = Array.from(
        { length: FRAMES_A_SECOND },
        () => timed(() => run.value.update(1 / FRAMES_A_SECOND)).milliseconds,
      );
      if (second >= WARM_UP) run.times.push(...times);
      run.overlap = Math.max(run.overlap, overlapOf(run.value.places()));
    }
  }
  return runs.map(({ value, milliseconds, times, overlap }) => {
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    const slow = times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
    const walked = value
      .places()
      .reduce((sum, { x, y }, index) => sum + Math.hypot(x - trips[index].at.x, y - trips[index].at.y), 0);
    return {
      mean,
      cells: [...[milliseconds, mean, slow, walked / trips.length].map(figure), `${Math.round(100 * overlap)}%`],
    };
  });
}

export const agents: Suite = async ({ maps }) => {
  await init();
  const races = maps(MAPS).map(({ name, terrain }) => {
    console.error(`agents: ${name}`);
    return { name, runs: race(terrain) };
  });
  printTable("1,000 agents, 60 updates a second", [
    ["", "set-up, ms", "an update, mean ms", "95th percentile", "tiles from the start", "deepest overlap"],
    ...races.flatMap(({ name, runs }) =>
      ["Bearings", "recast-navigation"].map((library, index) => [`${name}, ${library}`, ...runs[index].cells]),
    ),
  ]);
  const ratios = races.map(({ runs }) => runs[1].mean / runs[0].mean);
  return [{ work: "an update of 1,000 agents", against: "recast-navigation's crowd", ratios }];
};
