import {
  createRandom,
  type DiagonalRule,
  distanceField,
  type Maze,
  type Point,
  type Random,
  regions,
  type Seed,
} from "@bearings/core";

export interface Trip {
  readonly at: Point;
  readonly to: Point;
}

export interface TripOptions {
  readonly seed?: Seed;
  readonly diagonals?: DiagonalRule;
  /** The units start as near to this as they can. Default: anywhere in the largest region. */
  readonly from?: Point;
  /** The units are sent to these in turn. Default: each to a tile of its own in the largest region. */
  readonly to?: readonly Point[];
}

/** Trips with different starts. There are fewer than `count` only if there is no room for more. */
export function randomTrips(map: Maze, count: number, { seed = 0, diagonals, from, to }: TripOptions = {}): Trip[] {
  const random = createRandom(seed);
  const [floor = []] = regions(map, { diagonals });
  const starts = from
    ? distanceField(map, { from, diagonals }).reachable().slice(0, count)
    : some(floor, count, random);
  const goals = to?.length ? to : some(floor, count, random);
  return starts.map((at, index) => ({ at, to: goals[index % goals.length] }));
}

/** The first steps of a Fisher-Yates shuffle, in place. */
function some(points: Point[], count: number, random: Random): Point[] {
  for (let index = 0; index < Math.min(count, points.length); index++) {
    const other = index + random.int(points.length - index);
    [points[index], points[other]] = [points[other], points[index]];
  }
  return points.slice(0, count);
}
