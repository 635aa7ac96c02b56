import { DisjointSets } from "../../collections/disjoint-sets.ts";
import { IntQueue } from "../../collections/int-queue.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { STAGE_POCKETS, STAGE_SCATTER, STAGE_SMOOTH, STAGE_TUNNELS } from "../../run/trace.ts";
import type { Digger, LevelPlan } from "../digger.ts";

const FLOOR_PERCENT = 51;
const GENERATIONS = 4;
/** A tile becomes floor if at least this many of the 3x3 tiles around it are floor, counting itself. */
const MAJORITY = 5;
/** A cave with fewer tiles than this is filled in. */
const LEAST_CAVE = 8;
/** On a side shorter than this, the rock border is not counted as a neighbour, because it would fill the whole map. */
const LEAST_SIDE_WITH_RIM = 12;

/**
 * Caves by cellular automaton: scatter floor at random, then set every tile to the majority of the 3x3 tiles around it,
 * and repeat that a few times. Tiny caves are filled in, and the rest are joined by the shortest tunnels between them.
 *
 * Gives one region, with rounded chambers. `loopPercent` is the chance of digging each tunnel that is not needed.
 * Linear time.
 */
export function* caves(digger: Digger, loopPercent: number): Steps<LevelPlan> {
  digger.stage = STAGE_SCATTER;
  yield* eachInside(digger, (tile) => digger.setFloor(tile, digger.chance(FLOOR_PERCENT)));
  digger.stage = STAGE_SMOOTH;
  for (let generation = 0; generation < GENERATIONS; generation++) yield* smooth(digger);

  const joined = new DisjointSets(digger.width * digger.height);
  yield* eachInside(digger, (tile) => {
    if (digger.isFloor(tile) && digger.isFloor(tile + 1)) joined.join(tile, tile + 1);
    if (digger.isFloor(tile) && digger.isFloor(tile + digger.width)) joined.join(tile, tile + digger.width);
  });
  digger.stage = STAGE_POCKETS;
  let hasCave = false;
  yield* eachInside(digger, (tile) => {
    if (joined.sizeOf(tile) < LEAST_CAVE) digger.setFloor(tile, false);
    else hasCave = true;
  });

  digger.stage = STAGE_TUNNELS;
  // Only a tiny map can have no cave left. All of its inside then becomes floor.
  yield* hasCave ? tunnel(digger, joined, loopPercent) : eachInside(digger, (tile) => digger.setFloor(tile));
  return { rooms: [] };
}

function* eachInside({ width, height, budget }: Digger, visit: (tile: number, x: number, y: number) => void): Steps {
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      visit(y * width + x, x, y);
      if (budget.spend()) yield;
    }
  }
}

/** Runs one generation of the automaton. Every tile is decided from the previous generation. */
function* smooth(digger: Digger): Steps {
  const { width, height } = digger;
  const before = new Uint8Array(width * height);
  yield* eachInside(digger, (tile) => {
    before[tile] = Number(digger.isFloor(tile));
  });
  const voter = (at: number, side: number): number =>
    side < LEAST_SIDE_WITH_RIM ? Math.max(1, Math.min(at, side - 2)) : at;
  yield* eachInside(digger, (tile, x, y) => {
    let floors = 0;
    for (let down = -1; down <= 1; down++) {
      const row = voter(y + down, height) * width;
      floors += before[row + voter(x - 1, width)] + before[row + x] + before[row + voter(x + 1, width)];
    }
    digger.setFloor(tile, floors >= MAJORITY);
  });
}

/**
 * Joins the caves by a breadth-first search through the rock, from all caves at once. Where the searches from two caves
 * first meet, their paths form the shortest tunnel between them. As in Kruskal's algorithm, the tunnel is dug unless
 * the two caves are already joined.
 */
function* tunnel(digger: Digger, joined: DisjointSets, loopPercent: number): Steps {
  const { width, height, budget } = digger;
  const nearestCave = new Int32Array(width * height).fill(NONE);
  const wayBack = new Int32Array(width * height).fill(NONE);
  const queue = new IntQueue();
  yield* eachInside(digger, (tile) => {
    if (!digger.isFloor(tile)) return;
    nearestCave[tile] = joined.find(tile);
    queue.push(tile);
  });

  const haveMet = new Set<string>();
  const digBetween = (a: number, b: number): void => {
    const pair = `${Math.min(nearestCave[a], nearestCave[b])} ${Math.max(nearestCave[a], nearestCave[b])}`;
    if (haveMet.has(pair)) return;
    haveMet.add(pair);
    if (!joined.join(nearestCave[a], nearestCave[b]) && !digger.chance(loopPercent)) return;
    for (const end of [a, b]) for (let tile = end; tile !== NONE; tile = wayBack[tile]) digger.setFloor(tile);
  };
  const steps = [-width, 1, width, -1];
  while (queue.length > 0) {
    const tile = queue.shift();
    for (const step of steps) {
      const next = tile + step;
      if (nearestCave[next] === NONE && digger.isInside(next)) {
        nearestCave[next] = nearestCave[tile];
        wayBack[next] = tile;
        queue.push(next);
      } else if (nearestCave[next] !== NONE && nearestCave[next] !== nearestCave[tile]) {
        digBetween(tile, next);
      }
    }
    if (budget.spend()) yield;
  }
}
