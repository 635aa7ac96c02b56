import { setTimeout } from "node:timers/promises";
import { Army, type PathfinderMaker, percentile, queuedPathfinder, TILES } from "@bearings/view-models/army";
import { easystarPathfinder } from "../contenders/easystar-army.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const FRAMES = 1800;
const PRACTICE_FRAMES = 900;

const PATHFINDERS: Readonly<Record<string, PathfinderMaker>> = {
  "Bearings approximate": queuedPathfinder({ approximate: true }),
  "Bearings prepared": queuedPathfinder({}),
  "Bearings default": queuedPathfinder(null),
  EasyStar: easystarPathfinder,
};

/** Gives each frame's time. It lets timers run between frames, since EasyStar answers through one. */
async function play(scene: Army, frames: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < frames) {
    times.push(scene.play(() => performance.now()));
    await setTimeout();
  }
  return times;
}

export const army: Suite = async ({ maps }) => {
  for (const { name, terrain } of maps(["riverrun"])) {
    const tiles = terrain.map((row) => row.map((cost) => (cost === Infinity ? TILES.wall : cost)));
    const rows = [["", "answered", "median wait", "99 in 100", "median frame, ms", "99 in 100", "longest"]];
    for (const [contender, pathfinder] of Object.entries(PATHFINDERS)) {
      for (const hasDanger of [false, true]) {
        console.error(`army, ${name}: ${contender}`);
        await play(new Army(tiles, pathfinder, hasDanger, "practice"), PRACTICE_FRAMES);
        const scene = new Army(tiles, pathfinder, hasDanger);
        const times = await play(scene, FRAMES);
        rows.push([
          hasDanger ? `${contender}, with danger` : contender,
          `${scene.waits.length} of ${scene.orders}`,
          ...[0.5, 0.99].map((share) => figure(percentile(scene.waits, share))),
          ...[0.5, 0.99, 1].map((share) => figure(percentile(times, share))),
        ]);
      }
    }
    printTable(`An army on ${name}: waits are in frames, for the orders that were answered`, rows);
  }
  return [];
};
