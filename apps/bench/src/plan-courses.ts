import {
  costAt,
  createRandom,
  fromCosts,
  type Maze,
  type Point,
  type Random,
  type SolveResult,
  setCost,
  solve,
} from "@bearings/core";
import type { Course, Edit, Rule, Terrain, Trip } from "./course.ts";
import type { BenchMap } from "./maps.ts";

const PRACTICE_TRIPS = 30;
const DOORS = 32;
const DOORS_A_QUERY = 4;
const WIDEST_CELL = 4;
const QUERIES_A_BUILDING = 10;
const BUILDING_SIDE = 3;

/**
 * Makes seeded random trips on a map that it edits as it goes. Their costs come from plain A*, and the peers' answers
 * confirm them.
 */
class TripMaker {
  readonly maze: Maze;
  readonly random: Random;
  private readonly rule: Rule;

  constructor(terrain: Terrain, rule: Rule, seed: string) {
    this.maze = fromCosts(terrain);
    this.random = createRandom(seed);
    this.rule = rule;
  }

  route(from: Point, to: Point): SolveResult {
    return solve(this.maze, { from, to, diagonals: this.rule, solver: "astar" });
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const drawn = items.map((item) => ({ item, lot: this.random.next() }));
    return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
  }

  edit(edits: readonly Edit[]): void {
    for (const { at, cost } of edits) setCost(this.maze, at, cost);
  }

  /** A trip between two tiles that are connected once the edits are made. */
  trip(edits: readonly Edit[] = []): Trip {
    const { maze, random } = this;
    this.edit(edits);
    for (;;) {
      const [from, to] = [0, 1].map(() => ({ x: random.int(maze.width), y: random.int(maze.height) }));
      const { cost } = this.route(from, to);
      if (cost > 0 && cost < Infinity) return { edits, from, to, cost };
    }
  }
}

/** `plan` gives a function that makes one trip after another. */
function courseOf(map: BenchMap, rule: Rule, count: number, plan: (maker: TripMaker) => () => Trip): Course {
  const tripsFor = (seed: string, length: number): Trip[] =>
    Array.from({ length }, plan(new TripMaker(map.terrain, rule, seed)));
  const [practice, trips] = [tripsFor("practice", PRACTICE_TRIPS), tripsFor("trips", count)];
  return { name: map.name, terrain: map.terrain, rule, practice, trips };
}

/** Where a map has scenarios, they are taken at even intervals from the shortest to the longest, and shuffled. */
export function stillCourse(map: BenchMap, rule: Rule, count: number): Course {
  const hasScenarios = map.scenarios.length >= count;
  const course = courseOf(map, rule, hasScenarios ? 0 : count, (maker) => (): Trip => maker.trip());
  if (!hasScenarios) return course;
  const maker = new TripMaker(map.terrain, rule, "order");
  const all = [...map.scenarios].sort((a, b) => a.length - b.length);
  const trips = Array.from({ length: count }, (_, index) => {
    const { from, to, length } = all[Math.floor(((index + 0.5) * all.length) / count)];
    return { edits: [], from, to, cost: rule === "never" ? maker.route(from, to).cost : length };
  });
  return { ...course, trips: maker.shuffled(trips) };
}

/**
 * A course with doors, each at the narrowest place of a cheapest route. A door that starts closed makes a new way when
 * it opens.
 */
export function doorCourse(map: BenchMap, rule: Rule, count: number, shareShut: number = 0): Course {
  const doors = doorsOn(map.terrain, rule);
  const terrain = map.terrain.map((row) => [...row]);
  for (const { x, y } of doors.slice(0, shareShut * DOORS)) terrain[y][x] = Infinity;
  return courseOf({ ...map, terrain }, rule, count, (maker) => (): Trip => {
    const toggle = (at: Point): Edit => ({
      at,
      cost: costAt(maker.maze, at) === Infinity ? map.terrain[at.y][at.x] : Infinity,
    });
    return maker.trip(maker.shuffled(doors).slice(0, DOORS_A_QUERY).map(toggle));
  });
}

export function doorsOn(terrain: Terrain, rule: Rule): Point[] {
  const maker = new TripMaker(terrain, rule, "doors");
  const floorsAround = (at: Point): number =>
    [1, 2].flatMap((radius) => ringAround(at, radius)).filter((near) => costAt(maker.maze, near) < Infinity).length;
  const doors = new Map<string, Point>();
  while (doors.size < DOORS) {
    const { from, to } = maker.trip();
    const places = maker.shuffled(maker.route(from, to).path).filter(({ x, y }) => !doors.has(`${x},${y}`));
    const [door] = places.sort((a, b) => floorsAround(a) - floorsAround(b));
    if (door !== undefined) doors.set(`${door.x},${door.y}`, door);
  }
  return [...doors.values()];
}

/**
 * A course where, before every tenth query, a building is put across a cheapest route or, one time in three, an earlier
 * one is removed.
 */
export function buildingCourse(map: BenchMap, rule: Rule, count: number): Course {
  return courseOf(map, rule, count, (maker) => {
    const standing: Point[][] = [];
    const change = (): Edit[] => {
      const isRazed = standing.length > 0 && maker.random.int(3) === 0;
      if (isRazed) return (standing.shift() as Point[]).map((at) => ({ at, cost: map.terrain[at.y][at.x] }));
      const { from, to } = maker.trip();
      const { x, y } = maker.random.pick(maker.route(from, to).path);
      const tiles = Array.from({ length: BUILDING_SIDE ** 2 }, (_, tile) => ({
        x: x + (tile % BUILDING_SIDE),
        y: y + Math.floor(tile / BUILDING_SIDE),
      })).filter((at) => costAt(maker.maze, at) < Infinity);
      standing.push(tiles);
      return tiles.map((at) => ({ at, cost: Infinity }));
    };
    let made = 0;
    return (): Trip => maker.trip(made++ % QUERIES_A_BUILDING === 0 ? change() : []);
  });
}

/** A course where, before each query, the last wall is removed and a new one is built around the goal. */
export function walledInCourse(map: BenchMap, rule: Rule, count: number): Course {
  return courseOf(map, rule, count, (maker) => {
    let undoing: Edit[] = [];
    return (): Trip => {
      const { from, to, edits } = maker.trip(undoing);
      const ring = ringAround(to, 1 + maker.random.int(WIDEST_CELL)).filter((at) => costAt(maker.maze, at) < Infinity);
      const walls = ring.map((at) => ({ at, cost: Infinity }));
      undoing = ring.map((at) => ({ at, cost: costAt(maker.maze, at) }));
      maker.edit(walls);
      return { edits: [...edits, ...walls], from, to, cost: maker.route(from, to).cost };
    };
  });
}

export function ringAround({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: 2 * radius }, (_, step) => step - radius).flatMap((along) => [
    { x: x + along, y: y - radius },
    { x: x + radius, y: y + along },
    { x: x - along, y: y + radius },
    { x: x - radius, y: y - along },
  ]);
}
