import { generate } from "@bearings/core";
import { Map as RotMaps } from "rot-js";
import { medianRound, timed, warmUp } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const SIDE = 2001;
const PEER = "rot-js EllerMaze";

function timeOf(name: string, make: () => unknown): number {
  console.error(`generating: ${name}`);
  warmUp(make);
  return medianRound(() => timed(make).milliseconds);
}

/** Both libraries end with the tiles in a typed array. Bearings also computes their exits, ready for a search. */
export const generation: Suite = async () => {
  const peer = timeOf(PEER, () => {
    const tiles = new Uint8Array(SIDE * SIDE);
    new RotMaps.EllerMaze(SIDE, SIDE).create((x, y, wall) => {
      tiles[y * SIDE + x] = wall;
    });
    return tiles;
  });
  const ours = (["backtracker", "eller"] as const).map((generator) => ({
    generator,
    time: timeOf(generator, () => generate({ width: SIDE, generator })),
  }));
  printTable(`Generating ${SIDE}x${SIDE} tiles`, [
    ["", "milliseconds"],
    ...ours.map(({ generator, time }) => [`Bearings ${generator}`, figure(time)]),
    [PEER, figure(peer)],
  ]);
  return ours.map(({ generator, time }) => ({
    work: `generating, ${generator}`,
    against: PEER,
    ratios: [peer / time],
  }));
};
