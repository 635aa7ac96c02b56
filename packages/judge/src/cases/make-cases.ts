import { createRandom, type Point, type Random, type Seed } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { DEFAULT_CASES } from "../choices.ts";
import type { Task } from "../task.ts";
import { type Case, caseOf } from "./case.ts";
import {
  cutOff,
  looped,
  openRoom,
  type Pattern,
  perfect,
  scattered,
  snakeAcross,
  snakeDown,
  winding,
} from "./patterns.ts";
import { areaOf, cornersOf, type Ends, fitsTask, gapBetween, type Plan, withOneShortestRoute } from "./plan.ts";

/** A tiny task has few mazes. After this many repeats in a row, it is assumed to have no more. */
const MOST_REPEATS = 200;

/** Different inputs that the task allows, smallest first. A seed always gives the same ones. */
export function makeCases(task: Task, count: number = DEFAULT_CASES, seed: Seed = 1): Case[] {
  const cases = new Map<string, Case>();
  let repeats = 0;
  for (const plan of plans(task, createRandom(seed))) {
    const made = fitsTask(plan, task) ? caseOf(task.hasOneRoute ? withOneShortestRoute(plan) : plan, task) : undefined;
    repeats = made === undefined || cases.has(made.input) ? repeats + 1 : 0;
    if (made !== undefined) cases.set(made.input, made);
    if (cases.size === count || repeats === MOST_REPEATS) break;
  }
  return [...cases.values()].sort((a, b) => areaOf(a.maze) - areaOf(b.maze));
}

const MIXED: readonly Pattern[] = [scattered, winding, scattered, looped, scattered, winding, perfect, openRoom];

/** An endless sequence of plans. The most important come first, so that even a few cases are varied. */
function* plans(task: Task, random: Random): Generator<Plan> {
  const { least, most } = task.sizes;
  const hasNoRoute = task.none !== undefined;
  const within = (side: number, key: keyof Size): number => Math.min(Math.max(side, least[key]), most[key]);
  const sized = (width: number, height: number): Size => ({
    width: within(width, "width"),
    height: within(task.isSquare ? width : height, "height"),
  });
  const cornered = (pattern: Pattern, size: Size): Plan => pattern(size, cornersOf(size), random);
  const placed = (pattern: Pattern, size: Size): Plan =>
    pattern(size, task.hasFreeEnds ? randomEnds(size, random) : cornersOf(size), random);

  yield cornered(openRoom, sized(4, 3));
  yield cornered(openRoom, least);
  yield cornered(snakeAcross, sized(5, 5));
  yield cornered(snakeDown, sized(5, 5));
  if (hasNoRoute) yield cutOff(cornered(openRoom, sized(3, 3)), 1);
  yield cornered(openRoom, most);
  for (const side of [2, 5]) {
    yield cornered(openRoom, sized(side, 1));
    if (!task.isSquare) yield cornered(openRoom, sized(1, side));
  }
  yield placed(scattered, sized(6, 4));
  yield placed(looped, sized(7, 9));
  yield cornered(snakeAcross, most);
  if (task.hasFreeEnds) {
    const size = sized(3, 3);
    const { start, goal } = cornersOf(size);
    yield openRoom(size, { start: goal, goal: start }, random);
  }
  yield cornered(scattered, most);
  if (hasNoRoute) yield cutOff(cornered(openRoom, sized(3, 1)), 1);
  if (hasNoRoute) yield cutOff(cornered(openRoom, most), 1);
  if (!task.isSquare) yield* [sized(most.width, 1), sized(1, most.height)].map((size) => cornered(openRoom, size));
  yield cornered(openRoom, sized(most.width >> 2, most.height >> 2));

  for (let index = 0; ; index++) {
    // Most mistakes show on a small maze, which is also quick to run and to shrink.
    const spread = random.pick([3, 4, 5, 6, 6, 8, 12, 30]);
    const side = (key: keyof Size): number => Math.max(least[key], 2) + random.int(spread);
    const plan = placed(MIXED[index % MIXED.length], sized(side("width"), side("height")));
    const gap = gapBetween(plan.start, plan.goal);
    yield hasNoRoute && index % 7 === 6 && gap > 1 ? cutOff(plan, 1 + random.int(gap - 1)) : plan;
  }
}

function randomEnds({ width, height }: Size, random: Random): Ends {
  const point = (): Point => ({ x: random.int(width), y: random.int(height) });
  const start = point();
  const [a, b] = [point(), point()];
  return { start, goal: gapBetween(start, a) > gapBetween(start, b) ? a : b };
}
