import { fieldOfView, fromCosts, type Point } from "@bearings/core";
import { randomTrips } from "@bearings/view-models/crowd";
import { FOV } from "rot-js";
import type { BenchMap } from "../maps.ts";
import { medianRound, timed, warmUp } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const MAPS = ["den312d", "8room_000@128", "random512-10-0@128", "Paris_1_512@256"];
const RADII = [10, 30];
const VIEWERS = 200;
const PEERS = ["PreciseShadowcasting", "RecursiveShadowcasting"] as const;

/** Microseconds for a view: by Bearings, and then by each peer. Each ends with the tiles in a list. */
function timeViews({ name, terrain }: BenchMap, radius: number): number[] {
  console.error(`sight: ${name}, radius ${radius}`);
  const map = fromCosts(terrain);
  const { width, height } = map;
  const viewers = randomTrips(map, VIEWERS).map(({ at }) => at);
  const isClear = Uint8Array.from(terrain.flat(), (cost) => Number(cost < Infinity));
  const passes = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && isClear[y * width + x] === 1;
  const peers = PEERS.map((peer) => {
    const caster = new FOV[peer](passes);
    return (at: Point): Point[] => {
      const seen: Point[] = [];
      caster.compute(at.x, at.y, radius, (x, y) => seen.push({ x, y }));
      return seen;
    };
  });
  return [(at: Point): Point[] => fieldOfView(map, at, { radius }), ...peers].map((view) => {
    const round = (): number => timed(() => viewers.reduce((tiles, at) => tiles + view(at).length, 0)).milliseconds;
    warmUp(round);
    return (1000 * medianRound(round)) / viewers.length;
  });
}

export const sight: Suite = async ({ maps }) => {
  const runs = maps(MAPS).flatMap((map) =>
    RADII.map((radius) => ({ name: `${map.name}, radius ${radius}`, times: timeViews(map, radius) })),
  );
  printTable("A field of view: microseconds", [
    ["", "Bearings", ...PEERS],
    ...runs.map(({ name, times }) => [name, ...times.map(figure)]),
  ]);
  return PEERS.map((peer, index) => ({
    work: "a field of view",
    against: `rot-js ${peer}`,
    ratios: runs.map(({ times }) => times[index + 1] / times[0]),
  }));
};
