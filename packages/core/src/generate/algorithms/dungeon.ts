import { DisjointSets } from "../../collections/disjoint-sets.ts";
import { IntList } from "../../collections/int-list.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { Steps } from "../../run/run.ts";
import { STAGE_CORRIDORS, STAGE_ROOMS } from "../../run/trace.ts";
import type { Digger, LevelPlan } from "../digger.ts";
import type { Room } from "../rooms.ts";

/** The tiles from `first` to `last`, along one axis. */
interface Span {
  readonly first: number;
  readonly last: number;
}

/**
 * The number of tiles between plots. Corridors turn in the middle of this gap, so they never run along a room or each
 * other.
 */
const GAP = 3;
/** The approximate distance from the start of one plot to the start of the next. */
const PITCH = { across: 13, down: 9 };
const LEAST_ROOM = { across: 4, down: 3 };
/** At least this share of the corridors that are not needed is dug anyway, so that the dungeon has loops. */
const LEAST_LOOP_PERCENT = 20;
/** Of the plots where corridors meet, this share has a bare junction in place of a room. */
const JUNCTION_PERCENT = 20;

/**
 * Rooms and corridors, as in Rogue: divide the map into plots, put a room of random size in each, and join neighbouring
 * rooms by a random spanning tree of corridors and a few more.
 *
 * Gives one region, whose rooms are rectangles that never touch. `loopPercent` adds corridors. Linear time.
 */
export function* dungeon(digger: Digger, loopPercent: number): Steps<LevelPlan> {
  const columns = divide(digger.width, PITCH.across);
  const rows = divide(digger.height, PITCH.down);
  const plots = columns.length * rows.length;
  const corridors = yield* chooseCorridors(digger, columns.length, plots, loopPercent);
  const doors = new Uint8Array(plots);
  for (const plot of corridors.flat()) doors[plot]++;

  digger.stage = STAGE_ROOMS;
  const places: Room[] = [];
  for (let plot = 0; plot < plots; plot++) {
    const isJunction = doors[plot] > 1 && plot > 0 && plot < plots - 1 && digger.chance(JUNCTION_PERCENT);
    const [x, width] = placeIn(digger, columns[plot % columns.length], isJunction ? undefined : LEAST_ROOM.across);
    const [y, height] = placeIn(
      digger,
      rows[Math.floor(plot / columns.length)],
      isJunction ? undefined : LEAST_ROOM.down,
    );
    places.push({ x, y, width, height });
    for (let row = y; row < y + height; row++)
      yield* dig(digger, [
        { x, y: row },
        { x: x + width - 1, y: row },
      ]);
  }

  digger.stage = STAGE_CORRIDORS;
  const pointIn = ({ x, y, width, height }: Room): Point => ({
    x: digger.between(x, x + width - 1),
    y: digger.between(y, y + height - 1),
  });
  for (const [a, b] of corridors) {
    const [from, to] = [pointIn(places[a]), pointIn(places[b])];
    const x = columns[a % columns.length].last + (GAP + 1) / 2;
    const y = rows[Math.floor(a / columns.length)].last + (GAP + 1) / 2;
    const turns =
      b - a < columns.length
        ? [
            { x, y: from.y },
            { x, y: to.y },
          ]
        : [
            { x: from.x, y },
            { x: to.x, y },
          ];
    yield* dig(digger, [from, ...turns, to]);
  }

  const middleOf = ({ x, y, width, height }: Room): number => (y + (height >> 1)) * digger.width + x + (width >> 1);
  return {
    rooms: places.filter(({ width, height }) => width > 1 && height > 1),
    ends: plots > 1 ? { start: middleOf(places[0]), goals: [middleOf(places[plots - 1])] } : undefined,
  };
}

/** Divides a side, without its border, into spans of equal length with gaps between them. */
function divide(side: number, pitch: number): Span[] {
  const length = side - 2 + GAP;
  const count = Math.max(1, Math.round(length / pitch));
  const firstOf = (index: number): number => 1 + Math.floor((index * length) / count);
  return Array.from({ length: count }, (_, index) => ({ first: firstOf(index), last: firstOf(index + 1) - GAP - 1 }));
}

/** Returns a room's random start and length in a span. Without a `least` length it is a junction, one tile long. */
function placeIn(digger: Digger, { first, last }: Span, least: number | undefined): [number, number] {
  const most = last - first + 1;
  const length = least === undefined ? 1 : digger.between(Math.min(least, most), most);
  return [digger.between(first, last - length + 1), length];
}

/** Chooses the pairs of neighbouring plots to join, by Kruskal's algorithm. */
function* chooseCorridors(digger: Digger, across: number, plots: number, loopPercent: number): Steps<number[][]> {
  // 2 * plot stands for a plot and its right neighbour, and 2 * plot + 1 for a plot and the one below it.
  const pairs = new IntList();
  for (let plot = 0; plot < plots; plot++) {
    if (plot % across < across - 1) pairs.push(2 * plot);
    if (plot + across < plots) pairs.push(2 * plot + 1);
  }
  const joined = new DisjointSets(plots);
  const corridors: number[][] = [];
  const spare = LEAST_LOOP_PERCENT + ((100 - LEAST_LOOP_PERCENT) * loopPercent) / 100;
  while (pairs.length > 0) {
    const pair = pairs.take(digger.random.below(pairs.length));
    const [a, b] = [pair >> 1, (pair >> 1) + (pair & 1 ? across : 1)];
    if (joined.join(a, b) || digger.chance(spare)) corridors.push([a, b]);
    if (digger.budget.spend()) yield;
  }
  return corridors;
}

/** Digs from each point to the next, along a row or a column. */
function* dig(digger: Digger, [first, ...rest]: readonly Point[]): Steps {
  let { x, y } = first;
  digger.setFloor(y * digger.width + x);
  for (const to of rest) {
    while (x !== to.x || y !== to.y) {
      x += Math.sign(to.x - x);
      y += Math.sign(to.y - y);
      digger.setFloor(y * digger.width + x);
      if (digger.budget.spend()) yield;
    }
  }
}
