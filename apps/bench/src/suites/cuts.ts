import { distanceField, fromCosts, type Maze, type Point, regions, setWall, solve, wouldCut } from "@bearings/core";
import type { BenchMap } from "../maps.ts";
import { medianRound, timed, warmUp } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const MAPS = ["8room_000@64", "random512-10-0@64", "den312d@64"];

function timeOf(work: () => unknown): number {
  warmUp(work);
  return medianRound(() => timed(work).milliseconds);
}

/** Milliseconds for: every floor tile by `wouldCut`, one flood, and every floor tile by walling it and solving. */
function timeOverlay({ name, terrain }: BenchMap): number[] {
  console.error(`cuts: ${name}`);
  const map: Maze = fromCosts(terrain);
  const [floor] = regions(map);
  const ends = { from: floor[0], to: floor[floor.length - 1] };
  const bySolving = (tile: Point): boolean => {
    setWall(map, tile);
    const { status } = solve(map, { ...ends, path: "none" });
    setWall(map, tile, false);
    return status !== "found";
  };
  const overlay = (): Point[] => {
    // An edit clears the cache of `wouldCut` from the last round.
    for (const isWall of [true, false]) setWall(map, ends.from, isWall);
    return floor.filter((tile) => wouldCut(map, tile, ends));
  };
  if (JSON.stringify(overlay()) !== JSON.stringify(floor.filter(bySolving)))
    throw new Error(`wouldCut differs from solve on ${name}`);
  return [overlay, () => distanceField(map, { to: ends.to }), () => floor.filter(bySolving)].map(timeOf);
}

export const cuts: Suite = async ({ maps }) => {
  const runs = maps(MAPS).map((map) => ({ name: map.name, times: timeOverlay(map) }));
  printTable("Where a tower would cut: milliseconds", [
    ["", "wouldCut of every tile", "one distance field", "solve for every tile"],
    ...runs.map(({ name, times }) => [name, ...times.map(figure)]),
  ]);
  const ratios = runs.map(({ times }) => times[2] / times[0]);
  return [{ work: "wouldCut of every tile", against: "a wall and a solve for each", ratios }];
};
