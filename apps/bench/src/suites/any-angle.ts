import { fromCosts, type Point, solveAnyAngle } from "@bearings/core";
import PF from "pathfinding";
import { wallsOf } from "../contenders/contender.ts";
import { pathfinding } from "../contenders/pathfinding.ts";
import type { Course, Trip } from "../course.ts";
import { timed, warmUp } from "../measure.ts";
import { stillCourse } from "../plan-courses.ts";
import { figure, printTable } from "../table.ts";
import { LARGE_MAPS } from "./still-maps.ts";
import type { Suite } from "./suite.ts";

const ROUNDS = 3;

/** The published lengths are rounded. */
const ROUNDING = 0.006;

/** Sets up a map from scratch, and returns a query that gives a route's length and the milliseconds that it took. */
type Liner = (course: Course) => (trip: Trip) => { value: number; milliseconds: number };

const lengthOf = (path: readonly Point[]): number =>
  path.slice(1).reduce((sum, { x, y }, index) => sum + Math.hypot(x - path[index].x, y - path[index].y), 0);

const bearings =
  (radius: number): Liner =>
  ({ terrain }) => {
    const map = fromCosts(terrain);
    return ({ from, to, cost }) => {
      const { value, milliseconds } = timed(() => solveAnyAngle(map, { from, to, radius }));
      if (value.cost > cost + ROUNDING)
        throw new Error(`the line to ${to.x},${to.y} is longer than the route over tiles`);
      return { value: lengthOf(value.path), milliseconds };
    };
  };

const smoothened =
  (algorithm: "AStarFinder" | "JumpPointFinder"): Liner =>
  ({ terrain, rule }) => {
    const finder = pathfinding(algorithm)(terrain, rule);
    const grid = new PF.Grid(wallsOf(terrain));
    return ({ from, to }) => {
      finder.reset?.();
      const { value, milliseconds } = timed(() => PF.Util.smoothenPath(grid, finder.find(from, to) as number[][]));
      return { value: lengthOf(finder.points(value, from)), milliseconds };
    };
  };

const LINERS: Readonly<Record<string, Liner>> = {
  Bearings: bearings(0),
  "Bearings, radius 0.4": bearings(0.4),
  "PathFinding.js A*, smoothenPath": smoothened("AStarFinder"),
  "PathFinding.js JPS, smoothenPath": smoothened("JumpPointFinder"),
};

/** For each library: the mean length, and the mean time in its best round. The libraries take turns. */
function measure(course: Course): { length: number; microseconds: number }[] {
  console.error(`any-angle: ${course.name}`);
  const { trips, practice } = course;
  const liners = Object.values(LINERS);
  for (const query of liners.map((liner) => liner(course))) warmUp((turn) => query(practice[turn % practice.length]));
  const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  const rounds = Array.from({ length: ROUNDS }, () => liners.map((liner) => trips.map(liner(course))));
  return liners.map((_, index) => ({
    length: mean(rounds[0][index].map(({ value }) => value)),
    microseconds: 1000 * Math.min(...rounds.map((round) => mean(round[index].map(({ milliseconds }) => milliseconds)))),
  }));
}

export const anyAngle: Suite = async ({ maps, trips }) => {
  const courses = maps(LARGE_MAPS).map((map) => stillCourse(map, "no-corners", trips));
  const results = courses.map(measure);
  const table = (cell: (result: (typeof results)[0][0]) => string): string[][] => [
    ["", ...courses.map(({ name }) => name)],
    ...Object.keys(LINERS).map((name, index) => [name, ...results.map((result) => cell(result[index]))]),
  ];
  printTable(
    "Any angle: microseconds a query",
    table(({ microseconds }) => figure(microseconds)),
  );
  printTable(
    "Any angle: mean length",
    table(({ length }) => length.toFixed(1)),
  );
  return ["the shortest line at any angle", "a line for a radius of 0.4"].map((work, index) => ({
    work,
    against: "PathFinding.js, faster of JPS and A*, with smoothenPath",
    ratios: results.map(
      (result) => Math.min(result[2].microseconds, result[3].microseconds) / result[index].microseconds,
    ),
  }));
};
